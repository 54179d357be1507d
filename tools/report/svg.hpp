#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/game/value.hpp"

namespace teeko {

/// A picture on white, built from the back to the front. All text in it is escaped.
class Svg {
 public:
  enum class Anchor { start, middle, end };

  struct Point {
    double x;
    double y;
  };

  static constexpr std::string_view kInk = "#1f2430";
  static constexpr std::string_view kPaper = "#ffffff";

  static std::string_view colour(Side side) { return side == Side::black ? kInk : kPaper; }

  /// Blue and orange stay apart for colour-blind readers.
  static std::string_view colour(Result result) {
    return result == Result::win ? "#8ec1ee" : result == Result::loss ? "#f5b272" : "#e8e8e4";
  }

  Svg(double width, double height, std::string_view title);

  void rectangle(double x, double y, double width, double height, std::string_view fill,
                 std::string_view tip = {});
  void circle(double x, double y, double radius, std::string_view fill);
  void polygon(std::span<const Point> corners, std::string_view fill);
  void text(double x, double y, double size, std::string_view text, Anchor anchor = Anchor::middle,
            std::string_view fill = kInk);

  std::string document() const { return body_ + "</svg>\n"; }

 private:
  std::string body_;
};

}  // namespace teeko
