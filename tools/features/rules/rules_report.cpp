#include "tools/features/rules/rules_report.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/support/text.hpp"
#include "core/text/figure_text.hpp"
#include "core/text/format.hpp"
#include "core/text/variants.hpp"
#include "tools/report/text.hpp"

namespace teeko {
namespace {

std::vector<Pattern> places_of(const FigureKind& kind, Board board) {
  std::vector<Pattern> places;
  for (const Shape& shape : kind.shapes)
    std::ranges::copy(shape.places(board), back_inserter(places));
  return places;
}

std::vector<std::string> pictures_of(const FigureKind& kind) {
  std::vector<std::string> pictures;
  std::ranges::transform(kind.shapes, back_inserter(pictures), picture_of);
  return pictures;
}

/// The piece is the x in the middle, and * is a cell that it can step to.
std::string steps_picture(const Rules& rules) {
  int reach = 0;
  for (const Leap leap : rules.steps) {
    if (leap.fits(rules.board)) reach = std::max(reach, leap.longer());
  }
  std::vector<std::string> rows;
  for (int ranks = -reach; ranks <= reach; ++ranks) {
    std::string& row = rows.emplace_back();
    for (int files = -reach; files <= reach; ++files) {
      const Leap leap(std::abs(files), std::abs(ranks));
      row += leap.longer() == 0 ? 'x' : rules.steps.contains(leap) ? '*' : '.';
    }
  }
  return join(rows, "/");
}

/// Pictures side by side, with room between their cells.
std::string drawn(const std::vector<std::string>& pictures) {
  std::vector<std::string> lines;
  std::size_t left = 4;
  for (const std::string& picture : pictures) {
    const auto rows = split(picture, "/");
    lines.resize(std::max(lines.size(), rows.size()));
    for (std::size_t i = 0; i < rows.size(); ++i) {
      lines[i].resize(left - 1, ' ');
      for (const char cell : rows[i]) lines[i] += {' ', cell};
    }
    left += 2 * rows[0].size() + 4;
  }
  return join(lines, "\n") + '\n';
}

int least_board(const FigureKind& kind) {
  int size = kSmallestBoard;
  while (places_of(kind, Board(size, size, kMostEach)).empty()) ++size;
  return size;
}

Json kind_json(const Rules& rules, const FigureKind& kind, bool wins, Notation notation) {
  const auto places = places_of(kind, rules.board);
  const Pattern sample = places[places.size() / 2];
  return {{"kind", kind.name},
          {"count", places.size()},
          {"least_board", least_board(kind)},
          {"wins", wins},
          {"points", rules.scored() ? Json(rules.points_for(kind.shapes.front())) : Json()},
          {"cells", cell_names(rules.board, sample.cells, notation)},
          {"holes", cell_names(rules.board, sample.holes, notation)},
          {"pictures", pictures_of(kind)}};
}

}  // namespace

Json variants_json(const Game& game, Notation notation) {
  Json named = Json::array();
  Json forms = Json::array();
  for (const Variant& variant : variants()) {
    const Rules rules = parse_rules(variant.name);
    (variant.drop_form ? forms : named)
        .push_back({{"name", variant.name},
                    {"about", variant.about},
                    {"figures", Game(rules).figures().size()},
                    {"options", options_json(rules)}});
  }
  Json options = Json::array();
  for (const RuleOption& option : kRuleOptions) {
    options.push_back({{"name", option.name},
                       {"values", option.values},
                       {"meaning", option.meaning},
                       {"takes_others", option.takes_others()}});
  }
  Json drawing = object_naming(game.rules());
  for (const FigureKind& kind : kinds_in_play(game.rules()))
    drawing["figures"].push_back(kind_json(game.rules(), kind, true, notation));
  drawing["steps"] = steps_picture(game.rules());
  return {{"variants", named}, {"forms", forms}, {"options", options}, {"drawn", drawing}};
}

std::string variants_text() {
  TextTable named({"variant", "figures>", "about", "options"});
  TextTable forms({"form", "figures>", "drops", "about"});
  for (const Variant& variant : variants()) {
    const Game game(parse_rules(variant.name));
    const std::string figures = std::to_string(game.figures().size());
    std::string options;
    for (const auto& [name, value] : variant.settings)
      options += fmt::format("--{} {} ", name, value);
    if (variant.drop_form) {
      forms.add({variant.name, figures, game.rules().drops, std::string(variant.about)});
    } else {
      named.add({variant.name, figures, std::string(variant.about), options});
    }
  }
  return named.text() + "\nScarne's two games with other orders of drops:\n" + forms.text();
}

Json rules_json(const Game& game, Notation notation) {
  const Rules& rules = game.rules();
  const auto in_play = kinds_in_play(rules);
  const auto& named = kept_kinds(rules.board);
  Json kinds = Json::array();
  for (const FigureKind& kind : named)
    kinds.push_back(kind_json(
        rules, kind, std::ranges::count(in_play, kind.name, &FigureKind::name) > 0, notation));
  for (const FigureKind& kind : in_play) {
    if (is_picture(kind.name)) kinds.push_back(kind_json(rules, kind, true, notation));
  }
  const Side first = Position{}.to_move;  // in the steps as in the drops
  Json object = object_naming(rules);
  object.update({{"summary", rules_heading(game)},
                 {"options", options_json(rules)},
                 {"board", rules.board.is_square() ? Json(rules.board.files()) : Json()},
                 {"files", rules.board.files()},
                 {"ranks", rules.board.ranks()},
                 {"has_centre", rules.board.centre().has_value()},
                 {"pieces", rules.board.all_pieces()},
                 {"step_order", Json::array({side_json(first), side_json(opponent(first))})},
                 {"limit_plies", rules.limit_plies ? Json(*rules.limit_plies) : Json()},
                 {"kinds", kinds},
                 {"steps", steps_picture(rules)}});
  return object;
}

std::string rules_drawing(const Game& game) {
  const Rules& rules = game.rules();
  std::string text = fmt::format(
      "Rules: {}\n\nFigures, turned or mirrored in any way (x a piece, o a cell that must be "
      "empty):\n",
      rules_heading(game));
  for (const FigureKind& kind : kinds_in_play(rules)) {
    const std::size_t places = places_of(kind, rules.board).size();
    const int points = number(rules.points_for(kind.shapes.front()));
    text += fmt::format("\n  {}: {}{}\n{}", kind.name, counted(places, "place"),
                        rules.scored() ? fmt::format(", scores {}", points) : "",
                        drawn(pictures_of(kind)));
  }
  return text + "\nSteps (x the piece, * where it may go):\n\n" + drawn({steps_picture(rules)});
}

}  // namespace teeko
