#include <new>

#include "core/support/error.hpp"
#include "core/text/format.hpp"
#include "solver/play/answer.hpp"
#include "tools/front/open_table.hpp"
#include "tools/input/move_list.hpp"

// Last, because the public types, which are in teeko::v1, have the same names as the project's own.
#include <teeko/teeko.hpp>
#include "core/platform/parallel.hpp"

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

}  // namespace

class Tablebase::Inner : public OpenTable {
 public:
  using OpenTable::OpenTable;

  static std::shared_ptr<const Inner> open(std::string_view rules,
                                           const std::filesystem::path& folder,
                                           std::optional<std::uint64_t> cache_bytes) {
    run_as_a_guest();
    const TableStore store(folder.empty() ? std::nullopt : std::optional(folder), {}, cache_bytes);
    std::shared_ptr<const Inner> table;
    with_public_errors([&] {
      on_own_thread([&] {
        table = std::make_shared<const Inner>(SpelledRules(rules), store);
      }).get();
    });
    return table;
  }

  teeko::Position checked(const Position& given) const {
    return with_public_errors([&] {
      return OpenTable::checked(
          {CellSet(given.black), CellSet(given.white),
           given.to_move == Side::black ? teeko::Side::black : teeko::Side::white, given.clock});
    });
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

std::string Tablebase::rules() const { return inner_->rules_and_score(); }
int Tablebase::files() const { return inner_->board().files(); }
int Tablebase::ranks() const { return inner_->board().ranks(); }
int Tablebase::pieces_each() const { return inner_->board().pieces_each(); }

int Tablebase::board_size() const {
  if (files() != ranks()) throw InputError("the board is oblong; ask for its files and ranks");
  return files();
}

Position Tablebase::parse_position(std::string_view text) const {
  return with_public_errors([&] { return outward(inner_->read_position(text)); });
}

Move Tablebase::parse_move(const Position& position, std::string_view text) const {
  return with_public_errors(
      [&] { return outward(inner_->read_move(inner_->checked(position), text)); });
}

std::string Tablebase::to_string(const Position& position) const {
  return format_position(inner_->board(), inner_->checked(position));
}
std::string Tablebase::to_string(Move move) const {
  return format_move(inner_->board(), inner_->checked(move), inner_->notation());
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
  with_public_errors([&] { require_legal(inner_->game(), before, played, inner_->notation()); });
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
