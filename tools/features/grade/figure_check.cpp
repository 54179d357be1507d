#include "tools/features/grade/figure_check.hpp"

#include <algorithm>
#include <limits>

#include "core/text/figure_text.hpp"
#include "core/text/variants.hpp"

namespace teeko {
namespace {

// A bot that plays for a shape misses at most a quarter of its probes. One that does not gets at
// most a quarter right, by luck or by a taste for close pieces. Every bot is offered every other
// shape, so those get fewer probes.
constexpr std::size_t kMostLuckyProbes = kProbesPerShape / 4;
constexpr std::size_t kOffers = kProbesPerShape / 2;
constexpr std::size_t kMostOffersMissed = kOffers / 4;

/// A bot that misses more of the other figures is careless, and its gaps show nothing.
constexpr double kReliableShare = 0.7;

/// The same for single places, which have far fewer tries.
constexpr double kFaultlessShare = 0.95;

bool is_hollow_form(const Shape& hollow, const Shape& solid) {
  return hollow.hollow() && !solid.hollow() &&
         std::ranges::count(solid.turns(), hollow.turns().front().cells, &Pattern::cells) > 0;
}

class FigureChecker {
 public:
  FigureChecker(const Game& game, Candidate& candidate, const Progress& progress)
      : game_(game), candidate_(candidate), progress_(progress) {}

  /// One try for each figure, and the rest for all of a shape in which one was missed.
  void try_places(const Exam& exam) {
    for (const auto& [figure, questions] : exam.by_figure) {
      const Tally& tally = places_[figure] = ask(std::span(questions).first(1));
      if (tally.right < tally.asked) doubted_.insert(figure->shape);
    }
    for (const auto& [figure, questions] : exam.by_figure) {
      if (doubted_.contains(figure->shape))
        places_[figure] = ask(std::span(questions).subspan(1), places_[figure]);
    }
    std::erase_if(places_, [](const auto& place) { return place.second.asked == 0; });
  }

  const std::map<const Figure*, Tally>& places() const { return places_; }

  Shapes shapes_played(const ShapeProbes& probes) {
    const Shapes& own = game_.rules().figures;
    Shapes played = own;
    Shapes unseen;
    for (const auto& [shape, questions] : probes) {
      if (!own.contains(shape)) {
        const auto offers = std::span(questions).first(std::min(questions.size(), kOffers));
        if (ask(offers, {}, kMostOffersMissed).right + kMostOffersMissed >= kOffers)
          played.insert(shape);
      } else if (doubted_.contains(shape)) {
        const Tally tally = ask(questions);
        if (tally.asked == kProbesPerShape && tally.right <= kMostLuckyProbes) unseen.insert(shape);
      }
    }
    Shapes seen = without_covered(without(played, unseen));
    if (!std::ranges::includes(own, seen)) return seen;

    // With no other shape to go by, a gap may be a slip in the program. A kind that it completes
    // in some place is one that it means to play for.
    Tally rest;
    for (const auto& [figure, tally] : places_) {
      const std::string kind = kind_name(game_.rules(), figure->shape);
      std::erase_if(unseen, [&, whole = tally.right == tally.asked](const Shape& shape) {
        return whole && kind_name(game_.rules(), shape) == kind;
      });
      if (seen.contains(figure->shape)) rest += tally;
    }
    return rest.share() < kReliableShare ? own : without(own, unseen);
  }

 private:
  static Shapes without(Shapes shapes, const Shapes& others) {
    for (const Shape& other : others) shapes.erase(other);
    return shapes;
  }

  /// Whoever plays for a solid shape completes its hollow form too.
  static Shapes without_covered(const Shapes& shapes) {
    Shapes covered;
    for (const Shape& shape : shapes) {
      if (std::ranges::any_of(shapes, std::bind_front(is_hollow_form, shape)))
        covered.insert(shape);
    }
    return without(shapes, covered);
  }

  Tally ask(std::span<const Question> questions, Tally tally = {},
            std::size_t most_misses = std::numeric_limits<std::size_t>::max()) {
    for (const Question& question : questions) {
      if (!candidate_.takes_part() || tally.asked - tally.right > most_misses) break;
      if (!candidate_.can_be_led_to(question.position)) continue;
      progress_.status(candidate_.name() + ": checking its figures");
      tally.add(question, question.is_right(candidate_.ask(game_, question.moment()).move));
    }
    return tally;
  }

  const Game& game_;
  Candidate& candidate_;
  const Progress& progress_;
  std::map<const Figure*, Tally> places_;
  Shapes doubted_;
};

std::vector<std::string> variants_with(const std::string& figures, Board board) {
  const auto found = std::ranges::find_if(variants(), [&](const Variant& variant) {
    return format_figures(parse_rules(variant.name).figures, board) == figures;
  });
  return found == variants().end() ? std::vector<std::string>() : std::vector{found->name};
}

}  // namespace

FigureCheck check_figures(const Game& game, const Exam& exam, const ShapeProbes& probes,
                          Candidate& candidate, const Progress& progress) {
  FigureChecker checker(game, candidate, progress);
  checker.try_places(exam);
  const Shapes played = checker.shapes_played(probes);
  FigureCheck check;
  if (!candidate.takes_part()) return check;
  check.checked = checker.places().size();
  Tally elsewhere;
  for (const auto& [figure, tally] : checker.places()) {
    if (tally.asked > 1 && 2 * tally.right < tally.asked) {
      check.missed.push_back(figure);
    } else {
      elsewhere += tally;
    }
  }
  if (elsewhere.share() < kFaultlessShare) check.missed.clear();
  if (played == game.rules().figures) return check;
  check.likelier_figures = format_figures(played, game.board());
  check.likelier_variants = variants_with(check.likelier_figures, game.board());
  return check;
}

bool lies_at_an_edge(Board board, const Figure& figure) {
  const int last = board.size() - 1;
  for (const Cell cell : figure.cells) {
    if (board.file(cell) % last == 0 || board.rank(cell) % last == 0) return true;
  }
  return false;
}

}  // namespace teeko
