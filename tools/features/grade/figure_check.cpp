#include "tools/features/grade/figure_check.hpp"

#include <algorithm>
#include <iterator>
#include <limits>
#include <set>
#include <utility>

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
constexpr double kShapesThatMayBeLiked = 4;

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

    std::optional<Tally> sure_dares;
    Shapes merely_liked;
    Shapes perhaps_hollow;
    for (const auto& [shape, probe] : probes) {
      const bool has_form = has_hollow_form(played, shape);
      if (!played.contains(shape) || (own.contains(shape) && !has_form)) continue;
      const Tally dares = dare(probe.dares);
      if (dares.asked >= kFewestTellingDares && dares.share() > 0.5) continue;
      // Some bots block before they look for any win.
      if (!sure_dares) sure_dares = dare(dares_of_sure_shapes(probes, played));
      if (dares.asked >= kFewestTellingDares &&
          chance_of_shortfall(dares, *sure_dares) < kFalseAlarms / kShapesThatMayBeLiked) {
        merely_liked.insert(shape);
      } else if (has_form) {
        perhaps_hollow.insert(shape);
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

  std::vector<Question> dares_of_sure_shapes(const ShapeProbes& probes,
                                             const Shapes& played) const {
    std::vector<Question> dares;
    for (const auto& [shape, probe] : probes) {
      if (played.contains(shape) && game_.rules().figures.contains(shape) &&
          !has_hollow_form(played, shape) && dares.size() < 2 * kDaresPerShape)
        dares.insert(dares.end(), probe.dares.begin(), probe.dares.end());
    }
    return dares;
  }

  /// A dare tells something only if the bot blocks such threats otherwise, and now either blocks or
  /// completes.
  Tally dare(const std::vector<Question>& dares) {
    Tally tally;
    for (const Question& question : dares) {
      const auto found = marks_.by_figure.find(question.figure.value());
      if (found == marks_.by_figure.end() || found->second.blocked.share() < kReliableShare ||
          !may_ask(question))
        continue;
      const auto move = answer(question);
      if (question.is_right(move) || (move && !threat_after(game_, question.position, *move)))
        tally.add(question, question.is_right(move));
    }
    return tally;
  }

  Tally ask(std::span<const Question> questions, Tally tally = {},
            std::size_t most_misses = std::numeric_limits<std::size_t>::max()) {
    for (const Question& question : questions) {
      if (tally.asked - tally.right > most_misses) break;
      if (may_ask(question)) tally.add(question, question.is_right(answer(question)));
    }
    return tally;
  }

  bool may_ask(const Question& question) const {
    return candidate_.takes_part() && (question.placing || !candidate_.conduct().never_steps());
  }

  std::optional<Move> answer(const Question& question) {
    progress_.status(coded_note("checking_figures", "{}: checking its figures", candidate_.name()));
    return candidate_.ask(game_, question.moment()).move;
  }

  const Game& game_;
  const Marks& marks_;
  Candidate& candidate_;
  const Progress& progress_;
  std::map<const Figure*, Tally> places_;
  Shapes doubted_;
};

/// A weakness at one shape must not be blamed on some of its places. So those must also stand out
/// from the rest of the shape, unless they are all of it.
std::vector<const Figure*> missed_places(const std::map<const Figure*, Tally>& places) {
  std::vector<Tally> tallies;
  tallies.reserve(places.size());
  for (const auto& place : places) tallies.push_back(place.second);
  std::set<const Figure*> suspects;
  for (const std::size_t place : worse_than_the_rest(tallies))
    suspects.insert(std::next(places.begin(), static_cast<std::ptrdiff_t>(place))->first);
  std::vector<const Figure*> missed;
  std::ranges::copy_if(suspects, std::back_inserter(missed), [&](const Figure* suspect) {
    Group group;
    Group rest;
    for (const auto& [figure, tally] : places) {
      if (figure->shape == suspect->shape) (suspects.contains(figure) ? group : rest).add(tally);
    }
    return rest.size == 0 || is_worse(group, rest);
  });
  return missed;
}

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
  check.checked = checker.places().size();
  check.missed = missed_places(checker.places());
  if (std::ranges::count(readings, game.rules().figures) > 0) return check;
  for (const Shapes& shapes : readings)
    check.likelier.push_back(with_figures(game.rules(), shapes));
  return check;
}

unsigned edges_of(Board board, const Figure& figure) {
  unsigned edges = 0;
  for (const Cell cell : figure.cells) {
    if (board.file(cell) == 0) edges |= 1;
    if (board.rank(cell) == 0) edges |= 2;
    if (board.file(cell) == board.files() - 1) edges |= 4;
    if (board.rank(cell) == board.ranks() - 1) edges |= 8;
  }
  return edges;
}

}  // namespace teeko
