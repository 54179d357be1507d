// libFuzzer targets for every parser. $TEEKO_FUZZ picks one; see scripts/sanitize.sh.
// Refusing is always right. What is accepted must hold up.
#include <algorithm>
#include <cstdlib>
#include <map>

#include "core/support/text.hpp"
#include "core/text/format.hpp"
#include "core/text/variants.hpp"
#include "solver/jobs/solve.hpp"
#include "solver/play/answer.hpp"
#include "tools/features/claims/claim.hpp"
#include "tools/features/match/match.hpp"
#include "tools/front/encoding.hpp"
#include "tools/input/game_reader.hpp"
#include "tools/input/match_tags.hpp"
#include "tools/input/move_list.hpp"
#include "tools/input/parse_position.hpp"
#include "tools/input/position_list.hpp"
#include "tools/input/saved_position.hpp"
#include "tools/report/record_text.hpp"

namespace teeko::fuzz {
namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

const Game& game_for(std::string_view input) {
  static const std::array games{
      Game(parse_rules("base")),
      Game(parse_rules("avanzata --board 4 --steps knight+0:1 --figures xox/x.x")),
      Game(parse_rules("junior --board 8")),
      Game(parse_rules("--board 3x4 --pieces-each 3 --figures line3"))};
  return games[input.size() % 4 % games.size()];
}

void position(std::string_view input) {
  const Game& game = game_for(input);
  const ListedPosition saved = unwrap_position(Decoder().decode(input), no_notes);
  const Position read = parse_position(game, saved.text, {}, saved.turn);
  require(game.legal(read) && parse_position(game, format_position(game.board(), read)) == read);
}

void moves(std::string_view input) {
  const Game& game = game_for(input);
  const Notation notation{kAllCellNames[input.size() / 4 % 4]};
  const auto read = parse_moves(game, {}, input, notation);
  require(parse_moves(game, {}, join(move_names(game.board(), read, notation), " "), notation) ==
          read);
}

void batch(std::string_view input) {
  PositionList list(LineReader::of_text(Decoder().decode(input)));
  for (auto chunk = list.next_chunk(); !chunk.empty(); chunk = list.next_chunk()) {
    for (ListedPosition& row : chunk) {
      unwrap_row(row, no_notes);
      require(row.line_number <= input.size());
    }
  }
}

void games(std::string_view input) {
  const Rules& rules = game_for("").rules();
  GameReader reader(LineReader::of_text(Decoder().decode(input)), rules,
                    {kAllCellNames[input.size() % 4]});
  while (const auto game = reader.next()) {
    if (!game->whole) continue;
    GameReader again(LineReader::of_text(format_record(game->record)), rules);
    const auto back = again.next();
    require(back && back->error.empty() && !again.next());
    require(back->record.start == game->record.start && back->record.moves == game->record.moves);
  }
}

void rules(std::string_view input) {
  const Rules read = parse_rules(input);
  require(all_settings(parse_rules(rules_label(read))) == all_settings(read));
  require(!Game(read).figures().empty());
}

void numbers(std::string_view input) {
  if (input.size() % 2 == 0) {
    require(std::ranges::min(parse_score(input)) >= 0);
  } else {
    const auto [first, last] = parse_range(input, 0, 99, "range");
    require(first >= 0 && first <= last && last <= 99);
  }
}

void claims(std::string_view input) {
  for (const Claim& claim : parse_claims(input, game_for("").rules()))
    require(!claim.statement.empty());
}

/// The checksums would turn almost any input away, so they are made good. The input changes the
/// rules in the header, or a block as it is packed, or the entries within a block.
std::string table_from(std::string_view input) {
  static const SolvedTable good = solve_table(parse_rules("junior --board 4"));
  const auto mode = take_number(input, 1) % 3;
  std::vector<std::string> blocks = *good.goals[0].placement;
  blocks.insert(blocks.end(), good.goals[0].movement->begin(), good.goals[0].movement->end());
  std::string& block = blocks[take_number(input, 1) % blocks.size()];
  if (mode == 1) block.replace(take_number(input, 1) % block.size(), input.size(), input);
  for (std::size_t count = 1; mode == 2 && count < 1 << 16; ++count) {
    const auto plain = PlainBlock::unpack(block, count);
    if (!plain) continue;
    std::vector<Distance> entries(count);
    plain->copy_to(entries);
    while (input.size() >= 4) {
      const std::size_t place = take_number(input, 2) % count;
      entries[place] = Distance::from_code(static_cast<int>(take_number(input, 2)));
    }
    block = pack_block(entries, 1);
    break;
  }
  std::string bytes = mode == 0 ? table_header(input) : table_header(rules_text(good.rules));
  std::string index;
  const std::string header = bytes;
  for (const std::string& packed : blocks) {
    append_number(index, packed.size(), 4);
    append_number(index, checksum(packed), 8);
    bytes += packed;
  }
  append_number(index, checksum(header + index), 8);
  return bytes + index + std::string(kTableEndMark);
}

void table(std::string_view input) {
  if (input.size() < 3) return;
  const auto opened =
      std::make_shared<const Table>(TableFile(ByteSource::memory(table_from(input))));
  const Solution solution(share_game(opened->game().rules()), opened);
  best_line(solution, {});
  opened->unpack();
  for (int pieces = 0; pieces <= opened->all_pieces(); ++pieces) {
    const LayerIndex& index = opened->index(pieces);
    for (std::uint64_t entry = input.size() % 97; entry < index.size(); entry += 397) {
      const Position at = index.unrank(entry);
      if (pieces != opened->all_pieces() - 1 && solution.game().legal(at))
        require(opened->derive(at, GoalPlace::first).is_loss() ==
                opened->probe(at, GoalPlace::first).is_loss());
    }
  }
}

}  // namespace
}  // namespace teeko::fuzz

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace teeko::fuzz;
  static const std::map<std::string, void (*)(std::string_view)> targets{
      {"position", position}, {"moves", moves},     {"batch", batch},   {"games", games},
      {"rules", rules},       {"numbers", numbers}, {"claims", claims}, {"table", table}};
  static const auto target = targets.at(std::getenv("TEEKO_FUZZ"));
  try {
    target({data, size});
  } catch (const teeko::InputError&) {
  } catch (const teeko::TableError&) {
  }
  return 0;
}
