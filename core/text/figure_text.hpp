// Figures as names and pictures. Equal rules are spelled alike, so that they share a table.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/game/figures.hpp"
#include "core/game/rules.hpp"

namespace teeko {

/// `named_kinds`, made once, since rules are read and written for every request.
const std::vector<FigureKind>& kept_kinds(Board board);

inline constexpr int kMostShapes = 250;

/// Whether `word` is meant as a picture, right or wrong, and not as a name.
bool is_picture(std::string_view word);

/// Such as "xxx/.x.": the widest turn, and of those the one with its pieces first.
std::string picture_of(const Shape& shape);

/// The kinds that `rules` have on their board: the named ones that are whole and have one score,
/// and then each other shape, with its picture as its name.
std::vector<FigureKind> kinds_in_play(const Rules& rules);

/// The name of the kind in play that has `shape`.
std::string kind_name(const Rules& rules, const Shape& shape);

/// Such as "line,squares,xxx/.x.".
Shapes parse_figures(std::string_view text, Board board);
std::string format_figures(const Shapes& figures, Board board);

/// Such as "line:4,xxx/.x.:2", or "none".
Scores parse_points(std::string_view text);
std::string format_points(const Rules& rules);

/// The figures that a list of scores names, and that none of these games has.
std::vector<std::string> idle_scores(std::string_view text, std::span<const Rules> all_rules);

}  // namespace teeko
