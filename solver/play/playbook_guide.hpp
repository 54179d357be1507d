// A playbook to look positions up in, however their board is turned.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "core/game/twins.hpp"
#include "solver/play/playbook_tree.hpp"

namespace teeko {

class PlaybookGuide {
 public:
  struct Advice {
    Position entry;             ///< the twin that the playbook's tree shows
    std::vector<Move> answers;  ///< its move, in each turn that fits
  };

  PlaybookGuide(const Game& game, const Playbook& playbook);

  /// None where the playbook has no entry. The clock does not count.
  std::optional<Advice> advice(const Position& position) const;

 private:
  struct Entry {
    Position shown;
    Move move;  ///< of the least twin
  };

  Board board_;
  Symmetries symmetries_;
  Twins twins_;
  std::map<Position, Entry> entries_;  ///< by least twin
};

/// A strategy or a repertoire, with its guide.
template <class Book>
struct Guided {
  Book book;
  PlaybookGuide guide;

  Guided(const Game& game, Book made) : book(std::move(made)), guide(game, book) {}
};

}  // namespace teeko
