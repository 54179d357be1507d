// What a bot's replies to an exam add up to.
#pragma once

#include <map>
#include <span>

#include "tools/features/grade/candidate.hpp"
#include "tools/features/grade/exam.hpp"

namespace teeko {

struct Tally {
  std::size_t right = 0;
  std::size_t asked = 0;
  double right_by_chance = 0;  ///< what random moves would get

  void add(const Question& question, bool is_right);
  Tally& operator+=(const Tally& more);
  double share() const;

  /// Wilson's 95% interval for the share.
  std::pair<double, double> interval() const;
};

struct FigureTallies {
  Tally completed;
  Tally blocked;
};

struct Failure {
  Question question;
  BotReply reply;
};

struct Marks {
  Marks() = default;

  /// There are fewer `replies` than questions if the bot was given up. The rest count as wrong.
  Marks(std::span<const Question> exam, std::span<const BotReply> replies);

  std::vector<bool> rights;  ///< for each reply
  Tally total;
  Tally placement;
  Tally movement;
  std::map<int, Tally> by_plies;
  std::map<FigureName, FigureTallies> by_figure;
  std::vector<Failure> failures;  ///< the simplest first

  std::size_t unasked() const { return total.asked - rights.size(); }

  /// The largest depth up to which every win was found, or 0.
  int sees_plies() const;

  /// The figures at which it is worse than at the others beyond chance, in one of the two tasks.
  std::vector<FigureName> blind_spots(Tally FigureTallies::*task) const;
};

}  // namespace teeko
