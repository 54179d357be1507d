#include "core/text/figure_text.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "core/support/error.hpp"
#include "core/support/lazy.hpp"
#include "core/support/text.hpp"

namespace teeko {
namespace {

constexpr std::string_view kFigureSeparators = ", +";

[[noreturn]] void refuse_pieces(std::string_view figure, std::size_t pieces, int most) {
  const std::string wanted =
      most == kFewestEach ? std::to_string(most) : fmt::format("{}-{}", kFewestEach, most);
  throw coded_error("picture_pieces", "{} has {} pieces, and a figure has {}", excerpt(figure),
                    pieces, wanted)
      .between("", std::cmp_greater(pieces, most) && pieces <= kMostEach
                       ? fmt::format("; it needs --pieces-each {}", pieces)
                       : "");
}

Shape parse_picture(std::string_view text) {
  const auto rows = split(text, "/");
  if (std::ranges::count(text, '/') + 1 != std::ssize(rows))
    refuse_as("bad_picture", "the picture {} has an empty row", excerpt(text));
  std::vector<Offset> pieces;
  std::vector<Offset> holes;
  std::vector<int> files;
  std::vector<int> ranks;
  for (int row = 0; row < std::ssize(rows); ++row) {
    if (const auto wrong = rows[row].find_first_not_of("xo."); wrong != std::string_view::npos) {
      refuse_as("bad_picture",
                "the picture {} has {}; x is a piece, o a cell that must be empty, and . any cell",
                excerpt(text), excerpt(letter_at(rows[row], wrong)));
    }
    if (rows[row].size() != rows[0].size()) {
      refuse_as("bad_picture",
                "the picture {} has ragged rows: row 1 has {} cells, and row {} has {}",
                excerpt(text), rows[0].size(), row + 1, rows[row].size());
    }
    for (int file = 0; file < std::ssize(rows[row]); ++file) {
      if (rows[row][file] == '.') continue;
      (rows[row][file] == 'x' ? pieces : holes).push_back({file, -row});
      files.push_back(file);
      ranks.push_back(row);
    }
  }
  if (pieces.size() < kFewestEach || pieces.size() > kMostEach)
    refuse_pieces(text, pieces.size(), kMostEach);
  if (!Shape::kGrid.has(std::ranges::max(files) - std::ranges::min(files), ranks.back() - ranks[0]))
    refuse_as("does_not_fit", "the picture {} does not fit on any board, up to {}x{}",
              excerpt(text), kLargestBoard, kLargestBoard);
  return Shape(pieces, holes);
}

/// What a picture, a kind or a family stands for on the largest board.
std::vector<Shape> shapes_called(std::string_view word) {
  if (is_picture(word)) return {parse_picture(word)};
  std::vector<Shape> shapes;
  std::vector<std::string> known;
  for (const FigureKind& kind : kept_kinds(Board(kLargestBoard, kLargestBoard, kMostEach))) {
    if (kind.name == word || kind.family == word)
      shapes.insert(shapes.end(), kind.shapes.begin(), kind.shapes.end());
    if (std::ranges::count(known, kind.family) == 0) known.push_back(kind.family);
    if (kind.name != kind.family) known.push_back(kind.name);
  }
  if (!shapes.empty()) return shapes;
  refuse_as("unknown_figure",
            "{} is not a figure; the figures are {}, and pictures such as xxx/.x.", excerpt(word),
            join(known, ", "));
}

/// A named kind counts if `figures` has all its shapes, with equal scores.
std::vector<FigureKind> kinds_among(Shapes figures, Board board,
                                    const std::function<Points(const Shape&)>& score) {
  std::vector<FigureKind> kinds;
  for (const FigureKind& kind : kept_kinds(board)) {
    const bool whole = std::ranges::all_of(kind.shapes, [&](const Shape& shape) {
      return figures.contains(shape) && score(shape) == score(kind.shapes.front());
    });
    if (!whole) continue;
    kinds.push_back(kind);
    for (const Shape& shape : kind.shapes) figures.erase(shape);
  }
  for (const Shape& shape : figures) {
    if (shape.fits(board)) kinds.push_back({picture_of(shape), picture_of(shape), {shape}});
  }
  return kinds;
}

}  // namespace

const std::vector<FigureKind>& kept_kinds(Board board) {
  static constinit ByBoard<Lasting<std::vector<FigureKind>>> kinds;
  return kinds[board].get([&] { return named_kinds(board); });
}

bool is_picture(std::string_view word) {
  return word.find('/') != std::string_view::npos ||
         word.find_first_not_of("xo.") == std::string_view::npos;
}

std::string picture_of(const Shape& shape) {
  std::pair<int, std::string> best;
  for (const Pattern turn : shape.turns()) {
    const Offset extent = extent_of(turn);
    std::string text;
    for (int rank = extent.ranks; rank >= 0; --rank) {
      for (int file = 0; file <= extent.files; ++file) {
        const Cell cell = Shape::kGrid.at(file, rank);
        text += turn.cells.contains(cell) ? 'x' : turn.holes.contains(cell) ? 'o' : '.';
      }
      if (rank > 0) text += '/';
    }
    best = std::max(best, {extent.files, text});
  }
  return best.second;
}

std::vector<FigureKind> kinds_in_play(const Rules& rules) {
  return kinds_among(rules.figures, rules.board,
                     [&](const Shape& shape) { return rules.points_for(shape); });
}

std::string kind_name(const Rules& rules, const Shape& shape) {
  for (const FigureKind& kind : kinds_in_play(rules)) {
    if (std::ranges::count(kind.shapes, shape) > 0) return kind.name;
  }
  return picture_of(shape);
}

Shapes parse_figures(std::string_view text, Board board) {
  const auto fits = [&](const Shape& shape) { return shape.fits(board); };
  Shapes figures;
  for (const auto word : split(text, kFigureSeparators)) {
    const auto shapes = shapes_called(word);
    if (shapes.front().pieces() > board.pieces_each())
      refuse_pieces(word, shapes.front().pieces(), board.pieces_each());
    if (std::ranges::none_of(shapes, fits))
      refuse_as("does_not_fit", "{} does not fit on a {}x{} board", excerpt(word), board.files(),
                board.ranks());
    figures.insert(shapes.begin(), shapes.end());
    if (std::ranges::count_if(figures, fits) > kMostShapes)
      refuse_as("too_many_shapes", "a game has at most {} shapes", kMostShapes);
  }
  return figures;
}

std::string format_figures(const Shapes& figures, Board board) {
  const auto kinds = kinds_among(figures, board, [](const Shape&) { return Points::one; });
  std::vector<std::string> names;
  for (const FigureKind& kind : kinds) {
    const bool whole = std::ranges::count(kinds, kind.family, &FigureKind::family) ==
                       std::ranges::count(kept_kinds(board), kind.family, &FigureKind::family);
    const std::string& name = whole ? kind.family : kind.name;
    if (std::ranges::count(names, name) == 0) names.push_back(name);
  }
  return join(names, ",");
}

Scores parse_points(std::string_view text) {
  Scores scores;
  if (text == "none") return scores;
  std::map<std::vector<Shape>, Points> named;
  for (const auto score : split(text, kFigureSeparators)) {
    const auto parts = split(score, ":=");
    if (parts.size() != 2)
      refuse_as("bad_points", "{} is not a score such as line:4", excerpt(score));
    const auto points = static_cast<Points>(parse_integer(parts[1], 1, kMostPoints, "a score"));
    const auto shapes = shapes_called(parts[0]);
    if (named.emplace(shapes, points).first->second != points)
      refuse_as("bad_points", "{} has two scores", excerpt(parts[0]));
    for (const Shape& shape : shapes) scores.insert_or_assign(shape, points);
  }
  return scores;
}

std::vector<std::string> idle_scores(std::string_view text, std::span<const Rules> all_rules) {
  const auto is_played = [&](const Shape& shape) {
    return std::ranges::any_of(all_rules, [&](const Rules& rules) {
      return rules.figures.contains(shape) && shape.fits(rules.board);
    });
  };
  std::vector<std::string> idle;
  const std::string plain = lower(plain_punctuation(text));
  for (const auto score : split(plain, ", +;")) {
    const auto figure = score.substr(0, score.find_first_of(":="));
    if (figure != score && std::ranges::none_of(shapes_called(figure), is_played))
      idle.emplace_back(figure);
  }
  return idle;
}

std::string format_points(const Rules& rules) {
  if (!rules.scored()) return "none";
  std::vector<std::string> scores;
  for (const FigureKind& kind : kinds_in_play(rules))
    scores.push_back(fmt::format("{}:{}", kind.name, rules.points_for(kind.shapes.front())));
  return join(scores, ",");
}

}  // namespace teeko
