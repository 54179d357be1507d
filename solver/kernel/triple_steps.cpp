#include "solver/kernel/triple_steps.hpp"

#include <algorithm>
#include <set>

#include "core/index/layer_index.hpp"

namespace teeko {
namespace {

/// The board with its margin. One margin between two ranks serves both.
class SmallBoard {
 public:
  explicit SmallBoard(const Game& game) : board_(game.board()) {
    for (const Cell from : board_.cells()) {
      for (const Cell to : game.steps_from(from))
        margin_ = std::max(margin_, Leap::between(board_, from, to).longer());
    }
  }

  std::size_t lines() const { return (board_.size() + 2 * margin_) * width() + margin_; }
  std::uint16_t offset(Cell cell) const {
    return ((board_.rank(cell) + margin_) * width() + margin_ + board_.file(cell)) * sizeof(Line);
  }

 private:
  int width() const { return board_.size() + margin_; }

  Board board_;
  int margin_ = 0;
};

std::vector<TripleSteps::Leaps> leaps_on(const SmallBoard& small, const Game& game) {
  std::set<std::ptrdiff_t> offsets;
  for (const Cell from : game.board().cells()) {
    for (const Cell to : game.steps_from(from))
      offsets.insert(small.offset(to) - small.offset(from));
  }
  std::vector<TripleSteps::Leaps> groups;
  std::size_t count = 0;
  for (const std::ptrdiff_t offset : offsets) {
    const std::size_t place = count++ % TripleSteps::Leaps().size();
    if (place == 0) groups.emplace_back().fill(offset);
    groups.back()[place] = offset;
  }
  return groups;
}

}  // namespace

TripleSteps::TripleSteps(const Game& game) {
  const SetClasses& fours = LayerIndex::of(game.board(), kAllPieces).rows();
  const SetClasses& threes = LayerIndex::of(game.board(), kAllPieces - 1).column_classes();
  const SmallBoard small(game);
  board_lines = small.lines();
  leaps = leaps_on(small, game);
  const auto fourth_piece = [&](std::size_t set_class, int turn, Cell cell) {
    return FourthPiece{static_cast<std::uint32_t>(set_class * sizeof(Line)), small.offset(cell),
                       static_cast<std::uint16_t>(turn * sizeof(Line) / Line::kGroups)};
  };

  std::vector<std::vector<FourthPiece>> movers_of(threes.count());
  std::vector<CellSet> in_reach(threes.count());
  for (std::size_t mover = 0; mover < fours.count(); ++mover) {
    const CellSet set = fours.representative(mover);
    for (const Cell fourth : set) {
      const auto rest = threes.member(set.without(fourth));
      const Cell cell = apply_symmetry(rest.first_symmetry(), game.board(), fourth);
      movers_of[rest.set_class].push_back(fourth_piece(mover, rest.first_symmetry(), cell));
      in_reach[rest.set_class] = in_reach[rest.set_class] | game.steps_from(cell);
    }
  }
  for (std::size_t triple = 0; triple < threes.count(); ++triple) {
    const CellSet rest = threes.representative(triple);
    for (const Cell cell : in_reach[triple] - rest) {
      const auto child = fours.member(rest.with(cell));
      children.push_back(fourth_piece(child.set_class, inverse(child.first_symmetry()), cell));
    }
    movers.insert(movers.end(), movers_of[triple].begin(), movers_of[triple].end());
    auto* taken = triples.emplace_back(Triple{{}, children.size(), movers.size()}).cells.begin();
    for (const Cell cell : rest) *taken++ = small.offset(cell);
  }
  children.resize(children.size() + kLookAhead);
  movers.resize(movers.size() + kLookAhead);
}

}  // namespace teeko
