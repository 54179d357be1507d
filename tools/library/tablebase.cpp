#include <new>

#include "core/notation/format.hpp"
#include "core/notation/parse_move.hpp"
#include "core/notation/parse_position.hpp"
#include "core/notation/variants.hpp"
#include "tools/api/workshop.hpp"
#include "tools/query/answer.hpp"
#include "tools/query/saved_position.hpp"

// Last, because the public types, which are in teeko::v1, have the same names as the project's own.
#include "core/support/fork_guard.hpp"
#include "teeko/teeko.hpp"

namespace teeko::v1 {
namespace {

template <class Action>
auto with_public_errors(Action action) {
  try {
    return action();
  } catch (const teeko::InputError& error) {
    throw InputError(error.what());
  } catch (const teeko::TableError& error) {
    throw TableError(error.what());
  } catch (const std::system_error& error) {
    throw TableError(error.what());
  } catch (const ResourceError& error) {
    throw Error(error.what());
  }
}

Side outward(teeko::Side side) { return side == teeko::Side::black ? Side::black : Side::white; }
Value outward(teeko::Value value) {
  return {static_cast<Result>(value.result), value.plies, value.points};
}

Position outward(const teeko::Position& position) {
  return {position.cells_of(teeko::Side::black).bits(),
          position.cells_of(teeko::Side::white).bits(), outward(position.to_move), position.clock};
}

Move outward(teeko::Move move) {
  using Kind = teeko::Move::Kind;
  return {move.kind == Kind::step ? number(move.from) : Move::none,
          move.kind == Kind::pass ? Move::none : number(move.to)};
}

Notation take_notation(Settings& settings) {
  Request::Values values;
  std::erase_if(settings, [&](const auto& setting) {
    return std::ranges::count(notation_parameters(), setting.first, &Parameter::name) > 0 &&
           values.insert(setting).second;
  });
  return Request(values, "--").notation();
}

}  // namespace

class Tablebase::Inner : public Solution {
 public:
  Inner(Solution solution, Notation given) : Solution(std::move(solution)), notation(given) {}

  const Notation notation;

  /// A caller may fill in a Position by hand, and a wrong one would index past the table.
  teeko::Position checked(const Position& given) const {
    const CellSet black(given.black);
    const CellSet white(given.white);
    if (black.overlaps(white) || !((black | white) - board().cells()).empty()) {
      throw InputError("the position has two pieces on a cell, or a piece off the board");
    }
    const bool blacks_turn = given.to_move == Side::black;
    const teeko::Position position{blacks_turn ? black : white, blacks_turn ? white : black,
                                   blacks_turn ? teeko::Side::black : teeko::Side::white,
                                   given.clock};
    const int lead = black.size() - white.size();
    const int turn = blacks_turn ? 0 : 1;
    const bool in_turn = white.size() == kPiecesEach
                             ? lead == 0 && given.clock % 2 == turn && given.clock >= 0 &&
                                   given.clock <= kLongestClock
                             : black.size() <= kPiecesEach && lead == turn && given.clock == 0;
    if (!in_turn || !game().legal(position)) refuse_position(position);
    return position;
  }

  static std::shared_ptr<const Inner> open(std::string_view rules,
                                           const std::filesystem::path& folder,
                                           std::optional<std::uint64_t> cache_bytes) {
    return with_public_errors([&] {
      const ForkGuard guard;  // the first call sets up what all share
      Workshop workshop(
          TableStore(folder.empty() ? std::nullopt : std::optional(folder), {}, cache_bytes));
      Settings settings = parse_settings(rules);
      const Notation chosen = take_notation(settings);
      return std::make_shared<const Inner>(workshop.solution(make_rules(settings)), chosen);
    });
  }

  /// The parser knows how to say what is wrong.
  [[noreturn, gnu::noinline]] void refuse_position(teeko::Position position) const {
    with_public_errors([&] { teeko::parse_position(game(), format_position(board(), position)); });
    throw InputError("the position is illegal");
  }

  teeko::Move checked(Move move) const {
    const auto cell = [&](int given) {
      if (given < 0 || given >= board().cell_count())
        throw InputError("the move has a cell that is not on the board");
      return cell_numbered(given);
    };
    if (move == Move{}) return teeko::Move::pass();
    return move.from == Move::none ? teeko::Move::drop(cell(move.to))
                                   : teeko::Move::step(cell(move.from), cell(move.to));
  }
};

Tablebase::Tablebase(std::string_view rules, const std::filesystem::path& folder)
    : inner_(Inner::open(rules, folder, std::nullopt)) {}

Tablebase::Tablebase(std::string_view rules, const std::filesystem::path& folder,
                     std::uint64_t cache_bytes)
    : inner_(Inner::open(rules, folder, cache_bytes)) {}

std::string Tablebase::rules() const { return inner_->label(); }
int Tablebase::board_size() const { return inner_->board().size(); }

Position Tablebase::parse_position(std::string_view text) const {
  return with_public_errors([&] {
    const ListedPosition saved = unwrap_position(std::string(text), no_notes);
    return outward(teeko::parse_position(inner_->game(), saved.text, inner_->notation, saved.turn));
  });
}

Move Tablebase::parse_move(const Position& position, std::string_view text) const {
  const auto found = with_public_errors([&] {
    return parse_moves(inner_->game(), inner_->checked(position), text, inner_->notation, false);
  });
  if (found.size() != 1) throw InputError("the text is not one move");
  return outward(found.front());
}

std::string Tablebase::to_string(const Position& position) const {
  return format_position(inner_->board(), inner_->checked(position));
}
std::string Tablebase::to_string(Move move) const {
  return format_move(inner_->board(), inner_->checked(move), inner_->notation);
}

std::vector<Move> Tablebase::moves(const Position& position) const {
  std::vector<Move> list;
  for (const teeko::Move move : inner_->game().moves(inner_->checked(position)))
    list.push_back(outward(move));
  return list;
}

Position Tablebase::play(const Position& position, Move move) const {
  const teeko::Position before = inner_->checked(position);
  const teeko::Move played = inner_->checked(move);
  with_public_errors([&] { require_legal(inner_->game(), before, played, inner_->notation); });
  return outward(before.after(played));
}

Side Tablebase::chooser(const Position& position) const {
  return outward(inner_->game().chooser(inner_->checked(position)));
}

// In one short piece, the cache miss of a probe overlaps that of the next.
[[gnu::flatten]] Value Tablebase::probe(const Position& position) const {
  return with_public_errors([&] { return outward(inner_->value(inner_->checked(position))); });
}

Value Tablebase::probe_unlimited(const Position& position) const {
  return with_public_errors(
      [&] { return outward(inner_->within(inner_->checked(position), std::nullopt)); });
}

std::vector<RankedMove> Tablebase::ranked_moves(const Position& position) const {
  std::vector<RankedMove> list;
  for (const auto& move : with_public_errors(
           [&] { return teeko::ranked_moves(*inner_, inner_->checked(position)); })) {
    list.push_back({outward(move.move), outward(move.verdict.value), move.best});
  }
  return list;
}

void Tablebase::warm_up() const {
  with_public_errors([&] { inner_->table().unpack(); });
}

}  // namespace teeko::v1
