#include "tools/report/svg.hpp"

#include <fmt/format.h>

#include <array>

#include "core/support/text.hpp"

namespace teeko {
namespace {

std::string xml_text(std::string_view text) {
  std::string escaped;
  for (const char c : printable(text)) {
    escaped += c == '<' || c == '>' || c == '&' ? fmt::format("&#{};", int{c}) : std::string(1, c);
  }
  return escaped;
}

}  // namespace

Svg::Svg(double width, double height, std::string_view title)
    : body_(fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" )"
                        R"(viewBox="0 0 {0} {1}" font-family="sans-serif" fill="{2}" role="img">)"
                        "\n<title>{3}</title>\n",
                        width, height, kInk, xml_text(title))) {
  rectangle(0, 0, width, height, kPaper);
}

void Svg::rectangle(double x, double y, double width, double height, std::string_view fill,
                    std::string_view tip) {
  body_ += fmt::format(R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" fill="{}")", x,
                       y, width, height, fill);
  body_ += tip.empty() ? "/>\n" : fmt::format("><title>{}</title></rect>\n", xml_text(tip));
}

void Svg::circle(double x, double y, double radius, std::string_view fill) {
  body_ += fmt::format(
      R"(<circle cx="{:.1f}" cy="{:.1f}" r="{:.1f}" fill="{}" stroke="{}" stroke-width="1.5"/>)"
      "\n",
      x, y, radius, fill, kInk);
}

void Svg::polygon(std::span<const Point> corners, std::string_view fill) {
  std::vector<std::string> points;
  points.reserve(corners.size());
  for (const auto [x, y] : corners) points.push_back(fmt::format("{:.1f},{:.1f}", x, y));
  body_ += fmt::format(R"(<polygon points="{}" fill="{}" stroke="{}"/>)"
                       "\n",
                       join(points, " "), fill, fill == kInk ? kPaper : kInk);
}

void Svg::text(double x, double y, double size, std::string_view text, Anchor anchor,
               std::string_view fill) {
  static constexpr std::array kAnchors{"start", "middle", "end"};
  body_ +=
      fmt::format(R"(<text x="{:.1f}" y="{:.1f}" font-size="{:.0f}" text-anchor="{}"{}>{}</text>)"
                  "\n",
                  x, y, size, kAnchors[static_cast<std::size_t>(anchor)],
                  fill == kInk ? "" : fmt::format(R"( fill="{}")", fill), xml_text(text));
}

}  // namespace teeko
