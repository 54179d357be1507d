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
#include "solver/kernel/triple_steps.hpp"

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
  const Line* usually_in_play = nullptr;
  std::span<const SpecialLine> special;  ///< those of this tile
  const Line* children = nullptr;        ///< transposed; a pass leads to the line of its own mover
  const Line* safe = nullptr;
  const Line* lost = nullptr;
};

struct VectorKernel {
  std::string_view name;

  /// Swaps movers and waiting sets in a tile. The symmetries stay where they are.
  void (*transpose_tile)(const Line* tile, const Line* next_tile, Line* transposed);

  /// ORs into each mover's line of `reached` the lines of `children` that are one step away.
  void (*reach)(const TripleSteps& steps, const Line* children, Line* reached);

  /// Turns a tile of `reached` into the positions that the ply decides, and says which lines have
  /// any.
  Mask (*decide)(const TilePass& pass, Line* reached);

  /// Moves some lines out of a tile, into the bytes and masks of a Change. Returns their size.
  std::size_t (*pack)(Line* tile, Mask lines, std::uint8_t* packed);

  /// ORs the lines of a change into a tile that has `plane_count` lines in the place of each, and
  /// there into those that `planes` picks.
  void (*unpack)(const Change& change, Mask planes, std::size_t plane_count, Line* tile);

  /// Turns `code_bits` lines, which spell distance codes from the lowest bit, and one more, which
  /// has the draws, into the merits of 64 classes.
  void (*expand)(const Line* planes, std::size_t code_bits, Merits* merits);

  /// For a drop within a row: each parent becomes the greatest of the children that it links to.
  void (*gather_best)(const LinkLists& drops, const Merits* children, Merits* parents);

  /// For a drop across rows: raises a row of parents to a row of children turned by `symmetry`.
  void (*raise_row)(std::span<const Merits> children, int symmetry, Merits* parents);
};

/// Those that this processor can run, the fastest first.
std::vector<const VectorKernel*> vector_kernels();

}  // namespace teeko
