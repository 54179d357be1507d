// The solver's inner loops, compiled once for each instruction set and chosen at run time.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <span>
#include <string_view>
#include <vector>

#include "solver/kernel/bit_matrix.hpp"
#include "solver/kernel/links.hpp"

namespace teeko {

/// The merits (see Distance::merit) of the positions of one class under each symmetry.
struct alignas(16) Merits {
  /// Less than any merit and its own negation, so it never wins a maximum.
  static constexpr std::int16_t kIllegal = std::numeric_limits<std::int16_t>::min();
  std::array<std::int16_t, kSymmetries> by_symmetry;
};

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

/// One ply's work on one strip.
struct PlyPass {
  bool finds_wins = true;
  const LinkLists* steps = nullptr;
  const Line* children = nullptr;  ///< lost ones when finding wins, or else safe ones; transposed
  const StripMasks* masks = nullptr;
  Line* safe = nullptr;
  Line* lost = nullptr;
  std::span<Line* const> planes;  ///< where the new bits are set, to record their distance
};

/// The lines that spell a distance code, lowest bit first, and in the last place the safe line.
using CodeLines = std::array<const Line*, 16>;

struct VectorKernel {
  std::string_view name;

  /// Swaps movers and waiting sets in a tile. The symmetries stay where they are.
  void (*transpose_tile)(const Line* tile, const Line* next_tile, Line* transposed);

  /// True if it decided any position.
  bool (*advance)(const PlyPass& pass);

  /// Turns bits into the merits of 64 classes.
  void (*expand)(const CodeLines& lines, Merits* merits);

  /// For a drop within a row: each parent becomes the greatest of the children that it links to.
  void (*gather_best)(const LinkLists& drops, const Merits* children, Merits* parents);

  /// For a drop across rows: raises a row of parents to a row of children turned by `symmetry`.
  void (*raise_row)(std::span<const Merits> children, int symmetry, Merits* parents);
};

/// Those that this processor can run, the fastest first.
std::vector<const VectorKernel*> vector_kernels();

}  // namespace teeko
