#include "core/platform/parallel.hpp"
#include "solver/jobs/plan.hpp"
#include "solver/kernel/movement.hpp"
#include "solver/kernel/read_out.hpp"
#include "solver/proof/verify.hpp"
#include "tests/oracle/clock_solver.hpp"
#include "tests/oracle/plain_solver.hpp"
#include "tests/tampering.hpp"

namespace teeko::test {
namespace {

Position position_after(Board board, int plies, oracle::Mask mover, oracle::Mask other) {
  return {CellSet(mover), CellSet(other), plies % 2 == 0 ? Side::black : Side::white,
          std::max(0, plies - board.all_pieces())};
}

/// Compares every position, and every 37th by the reader's other route too.
void check_against_plain_solver(const std::string& rules) {
  INFO(rules);
  const oracle::PlainGame plain(rules);
  const auto table = solve_table(parse_rules(rules)).in_memory();
  table->unpack();
  for (const GoalPlace goal : table->game().goal_places()) {
    const oracle::PlainSolver expected(plain, number(table->game().points_of(goal)));
    std::uint64_t compared = 0;
    std::uint64_t wrong = 0;
    for (int pieces = 0; pieces <= plain.all; ++pieces) {
      plain.for_each_legal(pieces, [&](oracle::Mask mover, oracle::Mask other) {
        const Position position = position_after(table->game().board(), pieces, mover, other);
        const int plies = expected.plies(mover, other);
        wrong += table->probe(position, goal).plies() != plies;
        if (++compared % 37 == 0) wrong += table->derive(position, goal).plies() != plies;
      });
    }
    CHECK(compared > 100);
    CHECK(wrong == 0);
    // The proof counts by the game's own idea of what is legal.
    if (plain.cells <= 20 && goal == GoalPlace::first) CHECK(verify(*table).positions == compared);
  }
}

/// Some pieces and up to two holes in a grid of 4×4 or less, with any blank edges left on.
std::string random_picture(std::size_t pieces, std::mt19937_64& random) {
  const std::size_t width = 2 + random() % 3;
  std::string cells = std::string(pieces, 'x') + std::string(random() % 3, 'o');
  cells.resize(width * (3 + random() % 2), '.');
  for (std::size_t i = 1; i < cells.size(); ++i) std::swap(cells[i], cells[random() % (i + 1)]);
  for (std::size_t end = cells.size() - width; end > 0; end -= width) cells.insert(end, "/");
  return cells;
}

/// They may make no game.
std::string random_rules(Board board, std::mt19937_64& random) {
  const auto one_of = [&](std::initializer_list<const char*> words) {
    return std::string(words.begin()[random() % words.size()]);
  };
  const auto some_steps = [&] {
    return one_of({"king", "orthogonal", "diagonal", "knight", "0:2", "2:2", "3:0", "1:3", "3:3"});
  };
  const auto some_picture = [&] {
    return random_picture(kFewestEach + random() % (board.pieces_each() - kFewestEach + 1), random);
  };
  const std::string scored = some_picture();
  std::string rules = fmt::format("--board {} --pieces-each {} --figures {}", board.size_text(),
                                  board.pieces_each(), scored);
  for (auto more = random() % 4; more > 0; --more) rules += ',' + some_picture();
  if (random() % 3 == 0) rules += " --points " + scored + ":2";
  rules += " --steps " + some_steps();
  if (random() % 2 == 0) rules += '+' + some_steps();
  rules += " --blocked " + one_of({"pass", "loss", "draw"});
  rules += " --drop-wins " + one_of({"allow", "forbid"});
  if (board.centre()) rules += " --centre " + one_of({"allow", "forbid"});
  rules += " --drops ";
  for (int i = 0; i < board.pieces_each(); ++i) rules += one_of({"s", "a"});
  return rules;
}

}  // namespace

TEST_CASE("every position of 4x4 matches the plain solver") {
  check_against_plain_solver(GENERATE(
      as<std::string>{}, "base --board 4",
      "torneo --board 4 --steps orthogonal --blocked draw --drops sasa",
      "--board 4 --figures square2,xox/x.x,x.x/x.x --points xox/x.x:2 --steps orthogonal"));
}

TEST_CASE("other boards and pieces match the plain solver") {
  check_against_plain_solver(GENERATE(from_range(kFamilyRules)));
}

TEST_CASE("random rules match the plain solver on every board up to 4x4", "[slow]") {
  std::mt19937_64 random(11);
  const auto [files, ranks] = GENERATE(table<int, int>({{3, 3}, {3, 4}, {4, 3}, {4, 4}}));
  for (int each = kFewestEach; each <= std::min(kMostEach, (files * ranks - 1) / 2); ++each) {
    for (int left = files * ranks < 16 || each == kFewestEach ? 25 : 8; left > 0;) {
      const std::string rules = random_rules({files, ranks, each}, random);
      if (refusal([&] { parse_rules(rules); }) != "not refused") continue;
      check_against_plain_solver(rules);
      --left;
    }
  }
}

TEST_CASE("every position of 4x4 matches the plain solver under all kinds of rules", "[slow]") {
  int turn = 0;
  for (const char* steps : {"king", "orthogonal", "diagonal", "knight"}) {
    for (const char* blocked : {"pass", "loss", "draw"}) {
      const std::array figures{"line,square2", "line,squares,diamonds,skew",
                               "square3,skew --points skew:2", "diamonds", "squares"};
      const std::array drops{"ssss", "aaaa", "saaa", "asss", "sssa", "aaas", "asas"};
      check_against_plain_solver(fmt::format(
          "--board 4 --steps {} --blocked {} --figures {} --drops {} --drop-wins {}", steps,
          blocked, figures[turn % 5], drops[turn % 7], turn % 4 < 2 ? "allow" : "forbid"));
      ++turn;
    }
  }
}

TEST_CASE("every position of a 5x5 game matches the plain solver", "[slow]") {
  check_against_plain_solver(
      "--figures diamonds,skew --steps diagonal --centre forbid --drops sasa");
}

TEST_CASE("every position and clock of 4x4 matches a solver that keeps the clock", "[slow]") {
  const std::string rules = GENERATE(
      as<std::string>{}, "base --limit-plies 9", "junior --blocked loss --limit 3 --drops saas",
      "avanzata --limit 0", "torneo --limit-plies 11", "torneo --steps orthogonal --limit 5",
      "--figures line,xox/x.x --steps orthogonal --blocked loss --limit 4");
  INFO(rules);
  const Solution solution = solved(rules + " --board 4");
  const oracle::PlainGame plain(rules + " --board 4");
  const auto outcomes = oracle::solve_with_clock(plain);
  std::uint64_t wrong = 0;
  std::uint64_t too_late = 0;
  for (int ply = 0; ply < std::ssize(outcomes); ++ply) {
    const int pieces = std::min(ply, kAllPieces);
    plain.for_each_legal(pieces, [&](oracle::Mask mover, oracle::Mask other) {
      const auto expected = outcomes[ply][plain.slot(mover, other, pieces)];
      const Verdict found = solution.verdict(position_after(solution.board(), ply, mover, other));
      too_late += found.too_late();
      wrong += found.value.points != expected.points;
      // With points, the plies are those of the longest defence, which may concede more.
      wrong += solution.rules().scored() ? found.value.plies < expected.plies
                                         : found.value.plies != expected.plies;
    });
  }
  CHECK(wrong == 0);
  CHECK(too_late > 0);
}

TEST_CASE("a win on the last ply stands, and one ply later it is a draw") {
  const auto value = [](const char* rules, const char* turn) {
    const Solution solution = solved(rules);
    return format_value(
        solution.rules(),
        solution.value(
            parse_position(solution.game(), std::string("...../...../..bwb/.bww./..bw. ") + turn)));
  };
  CHECK(value("scarne-standard", "b 40") == "win in 9");
  CHECK(value("scarne-standard", "b 42") == "draw");
  CHECK(value("scarne-standard --limit-plies 9", "b 0") == "win in 9");
  CHECK(value("scarne-standard --limit-plies 8", "b 0") == "draw");
  CHECK(value("scarne-standard --limit none", "b 1000") == "win in 9");
  CHECK(solved("base --limit-plies 3").value({}).plies == 11);
  CHECK_FALSE(solved("base --limit-plies 2").value({}).decided());
}

TEST_CASE("symmetric positions agree") {
  const Solution solution = solved("base");
  const Symmetries symmetries(solution.board());
  std::mt19937_64 random(4);
  for (int i = 0; i < 1800; ++i) {
    const Position position = random_position(solution.game(), i % 9, random);
    for (int symmetry = 1; symmetry < kSymmetries; ++symmetry) {
      Position image = position;
      image.mover = symmetries.apply(symmetry, position.mover);
      image.waiting = symmetries.apply(symmetry, position.waiting);
      REQUIRE(solution.value(image) == solution.value(position));
    }
  }
}

TEST_CASE("the bytes are the same on any threads and any vector width", "[slow]") {
  const Rules rules = parse_rules(GENERATE("junior", "junior --board 4x5"));
  const std::string expected = solve_table(rules).bytes();
  for (const VectorKernel* kernel : vector_kernels()) {
    for (const int threads : {1, 3}) {
      INFO(kernel->name << " on " << threads);
      set_thread_count(threads);
      SolveOptions options;
      options.kernel = kernel;
      CHECK(checksum(solve_table(rules, options).bytes()) == checksum(expected));
    }
  }
  set_thread_count(0);
}

TEST_CASE("one matrix gives the bytes of two") {
  auto games = awkward_games();
  games.insert(games.end(), {"junior", "base --board 4x6 --drop-wins forbid"});
  const Rules rules = parse_rules(GENERATE_COPY(from_range(games)));
  SolveOptions tight;
  tight.spare_matrix_bytes = 0;
  CHECK(checksum(solve_table(rules, tight).bytes()) == checksum(solve_table(rules).bytes()));
}

TEST_CASE("distances far past one byte do not wrap") {
  // No known rules take so long, so the count of plies starts late. Only what needs no ply of the
  // kernel stays.
  const int head_start = GENERATE(246, 30'000);
  const Solution usual = solved("base --board 4 --limit none");
  SolveOptions options;
  options.kernel = vector_kernels().front();
  PlyLog log(MatrixShape(usual.board()).bands);
  MovementSolver(usual.game(), Points::one, *options.kernel, *options.exchange, log).start();
  MovementSolver solver(usual.game(), Points::one, *options.kernel, *options.exchange, log);
  solver.resume(head_start);
  while (solver.advance()) {
  }
  const MeritLayer six_pieces =
      read_out_placement(usual.game(), Points::one, log, *options.kernel, *options.exchange);
  using Blocks = const std::vector<std::string>;
  const auto movement = SolvedTable::all_blocks_of([&](const ByteSink& sink) {
    read_out_losses(usual.board(), log, *options.kernel, *options.exchange, 1, {}, sink);
  });
  const auto placement = std::make_shared<Blocks>(
      solve_placement(usual.game(), Points::one, six_pieces, *options.kernel, 1));
  const SolvedTable solved_late{usual.rules(), {{placement, movement}}};
  const auto late = solved_late.in_memory();

  // The jump in the count breaks some equations. The proof must see one more among the long ones.
  const auto stored = late->layer(GoalPlace::first, kAllPieces);
  const auto victim = std::ranges::max_element(
      stored, {}, [](Distance distance) { return distance.if_loss().code(); });
  const SolvedTable wrong = tampered(solved_late, GoalPlace::first, kAllPieces,
                                     victim - stored.begin(), victim->before().before());
  CHECK(verify(*wrong.in_memory()).fault_count > verify(*late).fault_count);

  std::mt19937_64 random(10);
  int longest = 0;
  for (int i = 0; i < 5000; ++i) {
    const Position position = random_position(usual.game(), i % 2 == 0 ? 6 : 8, random);
    const int plies = usual.table().probe(position, GoalPlace::first).plies();
    const bool ends_at_once = plies <= 1;
    const int found = late->probe(position, GoalPlace::first).plies();
    REQUIRE(found == (ends_at_once ? plies : plies + head_start));
    longest = std::max(longest, found);
  }
  CHECK(longest > std::max(255, head_start));

  late->unpack();
  for (int i = 0; i < 5000; ++i) {
    const Position position = random_position(usual.game(), 7 + i % 2, random);
    REQUIRE(late->probe(position, GoalPlace::first) == late->derive(position, GoalPlace::first));
  }
}

TEST_CASE("what shares a movement phase follows from what the rules mean") {
  const auto phases = [](const char* one, const char* other) {
    return plan_jobs(games_to_solve(std::array{parse_rules(one), parse_rules(other)})).size();
  };
  CHECK(phases("base", "base --centre forbid --drops aaas --limit 0") == 1);
  CHECK(phases("base", "avanzata") == 2);
  CHECK(phases("base", "base --drops sssa") == 2);
  CHECK(phases("base", "base --blocked loss") == 1);  // nobody can block four kings
  CHECK(phases("junior", "junior --blocked loss") == 2);
  CHECK(phases("junior --blocked draw", "junior") == 2);
  CHECK(phases("base", "base --figures line,squares,diamonds,.x./xox/.x.") == 1);
  CHECK(phases("hollow-diamond", "--figures line,diamond3") == 2);
  CHECK(phases("senza-rombi", "torneo") == 5);
  CHECK(phases("base", "base --steps king+0:4") == 2);
}

TEST_CASE("sharing a movement phase changes no byte") {
  std::vector<Rules> all;
  for (const char* rules : {"base", "avanzata", "torneo", "senza-rombi",
                            "scarne-advanced-alternate", "base --drops aass", "hollow-square",
                            "hollow-square --drop-wins forbid", "base --blocked draw"}) {
    all.push_back(parse_rules(std::string(rules) + " --board 4"));
  }
  std::size_t done = 0;
  solve_tables(all, {}, [&](std::size_t i, const SolvedTable& table) {
    ++done;
    CHECK(checksum(table.bytes()) == checksum(solve_table(all[i]).bytes()));
  });
  CHECK(done == all.size());
}

}  // namespace teeko::test
