#include "tools/features/grade/other_rules.hpp"

#include <algorithm>
#include <set>

#include "core/text/variants.hpp"

namespace teeko {
namespace {

constexpr std::size_t kQuestionsPerShape = 8;
constexpr int kMostRandomGames = 50'000;

bool mostly_right(std::size_t right, std::size_t asked) { return 3 * right >= 2 * asked; }

/// Whether the bot completes `shape`, a figure of `other`, where it is the only one to be had.
bool completes(Candidate& candidate, const Game& own, const Game& other, const Shape& shape) {
  std::mt19937_64 random;
  std::size_t asked = 0;
  std::size_t right = 0;
  for (int game = 0; game < kMostRandomGames && asked < kQuestionsPerShape; ++game) {
    for (const Position& position : random_game(other, random)) {
      if (!own.legal(position) || own.outcome(position).over()) break;
      std::vector<Move> winning;
      bool only_this = true;
      for (const Move move : other.moves(position)) {
        const Figure* const figure = other.figure_made(position, move);
        if (figure != nullptr) winning.push_back(move);
        only_this = only_this && own.figure_made(position, move) == nullptr &&
                    (figure == nullptr || figure->shape == shape);
      }
      if (winning.empty() || !only_this) continue;
      if (candidate.conduct().given_up) return false;
      ++asked;
      right += std::ranges::count(winning, candidate.ask(other, position).move);
      break;
    }
  }
  return asked > 0 && mostly_right(right, asked);
}

}  // namespace

std::vector<std::string> likelier_variants(const Game& game, const Marks& marks,
                                           Candidate& candidate) {
  std::map<Shape, std::pair<std::size_t, std::size_t>> right_and_asked;
  for (const auto& [figure, tallies] : marks.by_figure) {
    right_and_asked[figure.shape].first += tallies.completed.right;
    right_and_asked[figure.shape].second += tallies.completed.asked;
  }
  std::map<Shape, bool> known;
  for (const auto& [shape, counts] : right_and_asked) {
    if (counts.second > 0) known[shape] = mostly_right(counts.first, counts.second);
  }
  if (std::ranges::all_of(known, [](const auto& shape) { return shape.second; })) return {};

  std::vector<std::string> fitting;
  std::vector<std::string> confirmed;
  std::set<Shapes> tried;
  for (const Variant& variant : variants()) {
    Rules rules = game.rules();
    rules.figures = parse_rules(variant.name).figures;
    rules.points.clear();
    if (variant.drop_form || !tried.insert(rules.figures).second ||
        std::ranges::any_of(known, [&](const auto& shape) {
          return rules.figures.contains(shape.first) != shape.second;
        }))
      continue;
    fitting.push_back(variant.name);
    const Game other(rules);
    const auto is_completed = [&](const Shape& shape) {
      return game.rules().figures.contains(shape) || !shape.fits(rules.board) ||
             completes(candidate, game, other, shape);
    };
    if (std::ranges::all_of(rules.figures, is_completed)) confirmed.push_back(variant.name);
  }
  return confirmed.empty() ? fitting : confirmed;  // it may have a fault in the other figure too
}

}  // namespace teeko
