// The solver's inner loops, compiled once for each instruction set and chosen at run time.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/game/merit.hpp"
#include "solver/kernel/bit_matrix.hpp"
#include "solver/kernel/changes.hpp"
#include "solver/kernel/links.hpp"
#include "solver/kernel/matrix_rows.hpp"

namespace teeko {

/// The merits of the positions of one class under each symmetry.
struct alignas(16) Merits {
  std::array<Merit, kSymmetries> by_symmetry;
};

inline std::span<Merit> flat(std::span<Merits> merits) {
  return {reinterpret_cast<Merit*>(merits.data()), merits.size() * kSymmetries};
}

inline std::span<const Merit> flat(std::span<const Merits> merits) {
  return {reinterpret_cast<const Merit*>(merits.data()), merits.size() * kSymmetries};
}

/// The masks of one mover, where the usual one of its strip is wrong.
struct SpecialLine {
  Line in_play;
  Line passing;  ///< the positions whose only move is a pass
  std::size_t mover = 0;
};

/// Which positions of a strip are games that go on. For illegal ones either answer will do.
struct StripMasks {
  Line in_play;                      ///< for most movers
  std::vector<SpecialLine> special;  ///< by ascending mover
};

/// One ply's work on one tile.
struct TilePass {
  bool finds_wins = true;
  bool oblong = false;
  bool complement = false;  ///< `children` has those that are not in the set
  std::size_t first_row = 0;
  const Line* usually_in_play = nullptr;
  std::span<const SpecialLine> special;  ///< those of this tile
  const Line* children = nullptr;        ///< the whole band, transposed
  Line* safe = nullptr;
  const Line* lost = nullptr;  ///< those of `safe` that are known to be lost
};

struct VectorKernel {
  std::string_view name;

  /// Swaps movers and waiting sets in the `side` lines in which a band crosses a strip. The
  /// symmetries stay where they are. It starts to fetch the `next` such lines.
  void (*transpose)(const Line* lines, const Line* next, std::size_t side, Line* transposed);

  /// Applies the ply's rule to a tile. It says in which lines that decides anything, and fills
  /// those of `decided`. Wins leave `safe` at once.
  Mask (*decide)(const SweepLinks& moves, const TilePass& pass, Line* decided);

  /// Moves the lines that `head` names out of a tile, into all of a Change but its head, and sets
  /// the counts there.
  void (*pack)(Line* tile, ChangeHead& head, std::uint8_t* packed);

  /// Flips the bits of a change in a tile that has `plane_count` lines in the place of each, and
  /// there in those that `planes` picks.
  void (*unpack)(const Change& change, Mask planes, std::size_t plane_count, Line* tile);

  /// Turns `count` lines, which spell numbers from the lowest bit, into a number for each column.
  void (*expand)(const Line* planes, std::size_t count, std::uint16_t* numbers);

  /// For a drop: each parent becomes the greatest of the children that it links to.
  void (*gather_best)(const LinkLists& drops, const Merits* children, Merits* parents);
};

/// Those that this processor can run, the fastest first. solver/dispatch compiles them.
std::vector<const VectorKernel*> vector_kernels();

}  // namespace teeko
