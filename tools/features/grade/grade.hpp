// Measures people's programs against the table: an exam, and then games.
#pragma once

#include "tools/features/grade/bouts.hpp"
#include "tools/features/grade/marks.hpp"

namespace teeko {

struct GradeSettings {
  std::uint64_t seed = 0;
  std::size_t questions = 10;  ///< of each depth in each phase
  int rounds = 1;              ///< games with each colour against each opponent
  double timeout_seconds = 5;
};

struct Grade {
  std::string name;
  Marks marks;
  std::vector<std::string> likelier_variants;
  Conduct conduct{};
  std::vector<BoutStanding> against_levels{};  ///< as in `levels`
  std::vector<BoutStanding> against_bots{};    ///< as in `Grading::grades`
};

struct Grading {
  Solution solution;
  GradeSettings settings;
  std::vector<Grade> grades;
  std::vector<GameRecord> games;
};

/// All take the same exam, play the levels, and play each other.
Grading grade_bots(const Solution& solution, std::vector<Bot> bots, const GradeSettings& settings,
                   const Progress& progress);

}  // namespace teeko
