// Which figures a bot completes: those of the rules, place by place, and then other shapes. None of
// this counts towards its score.
#pragma once

#include "tools/features/grade/marks.hpp"
#include "tools/features/grade/shape_probes.hpp"

namespace teeko {

struct FigureCheck {
  std::size_t checked = 0;

  /// Those that it failed to complete in most tries, unless it is careless elsewhere too.
  std::vector<const Figure*> missed;

  /// The figures that it plays for, as `--figures` takes them. Empty unless its moves rule out
  /// those of the rules.
  std::string likelier_figures;
  std::vector<std::string> likelier_variants;  ///< that have just those figures
};

FigureCheck check_figures(const Game& game, const Exam& exam, const ShapeProbes& probes,
                          Candidate& candidate, const Progress& progress);

bool lies_at_an_edge(Board board, const Figure& figure);

}  // namespace teeko
