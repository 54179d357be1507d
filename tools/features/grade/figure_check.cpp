#include "tools/features/grade/figure_check.hpp"

#include <algorithm>
#include <limits>

#include "core/text/figure_text.hpp"
#include "core/text/variants.hpp"
#include "tools/features/grade/chance.hpp"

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

constexpr std::size_t kFirstTries = 2;  // since one may be right by luck
constexpr std::size_t kTriesOfADoubtedPlace = 3;
constexpr std::size_t kFewestTellingDares = 3;

bool is_hollow_form(const Shape& hollow, const Shape& solid) {
  return hollow.hollow() && !solid.hollow() &&
         std::ranges::count(solid.turns(), hollow.turns().front().cells, &Pattern::cells) > 0;
}

Shapes without(Shapes shapes, const Shapes& others) {
  for (const Shape& other : others) shapes.erase(other);
  return shapes;
}

bool has_hollow_form(const Shapes& shapes, const Shape& solid) {
  return std::ranges::any_of(shapes, [&](const Shape& one) { return is_hollow_form(one, solid); });
}

/// Whoever plays for a solid shape completes its hollow form too.
Shapes without_covered(const Shapes& shapes) {
  Shapes covered;
  for (const Shape& shape : shapes) {
    if (std::ranges::any_of(shapes, std::bind_front(is_hollow_form, shape))) covered.insert(shape);
  }
  return without(shapes, covered);
}

class FigureChecker {
 public:
  FigureChecker(const Game& game, const Marks& marks, Candidate& candidate,
                const Progress& progress)
      : game_(game), marks_(marks), candidate_(candidate), progress_(progress) {}

  /// The first tries for each figure, and a few for all of a shape in which one was missed. Where
  /// most of those are missed, it gets the rest.
  void try_places(const Exam& exam) {
    const auto ask_more = [&](const Figure* figure, std::size_t first, std::size_t end) {
      const std::span questions = exam.by_figure.at(figure);
      end = std::min(end, questions.size());
      return places_[figure] =
                 ask(questions.first(end).subspan(std::min(first, end)), places_[figure]);
    };
    for (const auto& [figure, questions] : exam.by_figure) {
      const Tally tally = ask_more(figure, 0, kFirstTries);
      if (tally.right < tally.asked) doubted_.insert(figure->shape);
    }
    for (const auto& [figure, questions] : exam.by_figure) {
      if (!doubted_.contains(figure->shape)) continue;
      const Tally tally = ask_more(figure, kFirstTries, kTriesOfADoubtedPlace);
      if (2 * tally.right < tally.asked) ask_more(figure, kTriesOfADoubtedPlace, questions.size());
    }
    std::erase_if(places_, [](const auto& place) { return place.second.asked == 0; });
  }

  const std::map<const Figure*, Tally>& places() const { return places_; }

  /// The sets of shapes that fit its moves.
  std::vector<Shapes> shapes_played(const ShapeProbes& probes) {
    const Shapes& own = game_.rules().figures;
    Shapes played = own;
    Shapes unseen;
    for (const auto& [shape, probe] : probes) {
      if (!own.contains(shape)) {
        const auto offers = std::span(probe.plain).first(std::min(probe.plain.size(), kOffers));
        if (ask(offers, {}, kMostOffersMissed).right + kMostOffersMissed >= kOffers)
          played.insert(shape);
      } else if (doubted_.contains(shape)) {
        const Tally tally = ask(probe.plain);
        if (tally.asked == kProbesPerShape && tally.right <= kMostLuckyProbes) unseen.insert(shape);
      }
    }
    played = without(played, unseen);

    Shapes merely_liked;
    Shapes perhaps_hollow;
    for (const auto& [shape, probe] : probes) {
      const bool has_form = has_hollow_form(played, shape);
      if (!played.contains(shape) || (own.contains(shape) && !has_form)) continue;
      const Tally dares = dare(probe.dares);
      if (dares.asked < kFewestTellingDares) {
        if (has_form) perhaps_hollow.insert(shape);
      } else if (dares.share() < 0.5 &&
                 chance_of_shortfall(dares, marks_on(played)) < kFalseAlarms / kDaresPerShape) {
        merely_liked.insert(shape);
      }
    }
    played = without(played, merely_liked);
    const Shapes solid = without_covered(played);
    const Shapes hollow = without_covered(without(played, perhaps_hollow));
    const Shapes plain =
        std::ranges::includes(own, solid) ? without(own, meant_to_lack(unseen, solid)) : solid;
    return hollow == solid ? std::vector{plain} : std::vector{hollow, plain};
  }

 private:
  /// With no other shape to go by, a gap may be a slip in the program. A kind that it completes in
  /// some place is one that it means to play for.
  Shapes meant_to_lack(Shapes unseen, const Shapes& seen) const {
    for (const auto& [figure, tally] : places_) {
      if (tally.right < kTriesOfADoubtedPlace || tally.right < tally.asked) continue;
      const std::string kind = kind_name(game_.rules(), figure->shape);
      std::erase_if(unseen,
                    [&](const Shape& shape) { return kind_name(game_.rules(), shape) == kind; });
    }
    return marks_on(seen).share() < kReliableShare ? Shapes() : unseen;
  }

  Tally marks_on(const Shapes& shapes) const {
    Tally sum;
    for (const auto& [figure, tally] : places_) {
      if (shapes.contains(figure->shape)) sum += tally;
    }
    return sum;
  }

  /// A dare tells something only if the bot blocks such threats otherwise.
  Tally dare(std::vector<Question> dares) {
    std::erase_if(dares, [&](const Question& question) {
      const auto found = marks_.by_figure.find(question.figure.value());
      return found == marks_.by_figure.end() || found->second.blocked.share() < kReliableShare;
    });
    return ask(dares);
  }

  Tally ask(std::span<const Question> questions, Tally tally = {},
            std::size_t most_misses = std::numeric_limits<std::size_t>::max()) {
    for (const Question& question : questions) {
      if (!candidate_.takes_part() || tally.asked - tally.right > most_misses) break;
      if (!question.position.placing() && candidate_.conduct().never_steps()) continue;
      progress_.status(candidate_.name() + ": checking its figures");
      tally.add(question, question.is_right(candidate_.ask(game_, question.moment()).move));
    }
    return tally;
  }

  const Game& game_;
  const Marks& marks_;
  Candidate& candidate_;
  const Progress& progress_;
  std::map<const Figure*, Tally> places_;
  Shapes doubted_;
};

OtherRules with_figures(Rules rules, const Shapes& shapes) {
  const std::string figures = format_figures(shapes, rules.board);
  rules.figures = shapes;
  rules.points.clear();
  for (const Variant& variant : variants()) {
    if (format_figures(parse_rules(variant.name).figures, rules.board) != figures) continue;
    rules.variant = variant.name;
    return {rules, true};
  }
  return {rules};
}

}  // namespace

FigureCheck check_figures(const Game& game, const Exam& exam, const ShapeProbes& probes,
                          const Marks& marks, Candidate& candidate, const Progress& progress) {
  FigureChecker checker(game, marks, candidate, progress);
  checker.try_places(exam);
  const std::vector<Shapes> readings = checker.shapes_played(probes);
  FigureCheck check;
  if (!candidate.takes_part()) return check;
  std::vector<const Figure*> figures;
  std::vector<Tally> tallies;
  for (const auto& [figure, tally] : checker.places()) {
    figures.push_back(figure);
    tallies.push_back(tally);
  }
  check.checked = figures.size();
  for (const std::size_t place : worse_than_the_rest(tallies))
    check.missed.push_back(figures[place]);
  std::ranges::sort(check.missed);
  if (std::ranges::count(readings, game.rules().figures) > 0) return check;
  for (const Shapes& shapes : readings)
    check.likelier.push_back(with_figures(game.rules(), shapes));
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
