// Which figures a bot completes: those of the rules, place by place, and then other shapes. None of
// this counts towards its score.
#pragma once

#include "tools/features/grade/marks.hpp"
#include "tools/features/grade/shape_probes.hpp"

namespace teeko {

/// The rules of a grading, with other figures.
struct OtherRules {
  Rules rules;
  bool is_variant = false;  ///< whether its variant has just those figures
};

struct FigureCheck {
  std::size_t checked = 0;

  /// Those that it completes less often than the rest, beyond chance.
  std::vector<const Figure*> missed;

  /// What it plays for, if its moves rule out the figures of the rules. There are two where they
  /// cannot tell a hollow figure from the solid one.
  std::vector<OtherRules> likelier;
};

FigureCheck check_figures(const Game& game, const Exam& exam, const ShapeProbes& probes,
                          const Marks& marks, Candidate& candidate, const Progress& progress);

/// A bit for each edge of the board that it touches.
unsigned edges_of(Board board, const Figure& figure);

}  // namespace teeko
