// Measures people's programs against the table: an exam, and then games.
#pragma once

#include "tools/features/grade/bouts.hpp"
#include "tools/features/grade/figure_check.hpp"

namespace teeko {

inline constexpr std::size_t kUsualQuestions = 10;

struct GradeSettings {
  std::uint64_t seed = 0;
  std::size_t questions = kUsualQuestions;  ///< of each depth in each phase
  BoutSettings bouts;
  double timeout_seconds = 5;

  /// Advice on how to get other rules through this way in, such as "give --variant junior".
  std::function<std::string(const OtherRules&)> how_to_choose;
  bool side_by_side = true;  ///< or else all bots are asked from the calling thread
};

struct Grade {
  std::string name;
  Readiness readiness;
  Marks marks;
  FigureCheck figures;
  std::string advice;  ///< on the rules that it seems to play, or empty
  Conduct conduct;
  std::set<std::string> notes;
  std::vector<BoutStanding> against_levels;  ///< as in `levels`
  std::vector<BoutStanding> against_bots;    ///< as in `Grading::grades`

  /// The best of those that are left ties with all that the exam cannot tell from it. Nothing if it
  /// did not take the whole exam.
  std::optional<int> rank;

  bool loaded() const { return readiness.load_error.empty(); }
};

struct Grading {
  Solution solution;
  GradeSettings settings;
  std::size_t questions = 0;  ///< in the whole exam
  std::vector<Grade> grades;
  std::vector<GameRecord> games;
};

/// All take the same exam, play the levels, and play each other. A lone bot that cannot be loaded
/// is refused.
Grading grade_bots(const Solution& solution, std::vector<Bot> bots, const GradeSettings& settings,
                   const Progress& progress);

}  // namespace teeko
