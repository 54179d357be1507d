#include "tools/report/reason_report.hpp"

#include <nlohmann/json.hpp>

#include "core/support/text.hpp"
#include "core/text/format.hpp"

namespace teeko {
namespace {

std::string reason_text(const Rules& rules, const Reason& reason, Notation notation) {
  const auto side = name(reason.side);
  const std::vector<std::string> moves = move_names(rules.board, reason.line, notation);
  const std::string& first = moves.front();
  const std::string line = join(moves, " ");
  const std::string threats = threats_text(rules, reason.threats, notation);
  const std::string points = rules.scored() ? ' ' + counted(number(reason.points), "point") : "";
  const std::string holding =
      reason.holding.empty() ? ""
                             : listed(move_names(rules.board, reason.holding, notation), " or ");
  const std::string threatening =
      moves.size() == 1 ? first : fmt::format("{}'s last move but one, {},", side, moves.back());
  const std::string end =
      reason.figure == nullptr
          ? fmt::format("{} blocked", name(opponent(reason.side)))
          : fmt::format("{}'s {}", side, format_figure(rules, *reason.figure, notation));
  switch (reason.kind) {
    case Reason::Kind::blocks:
      return fmt::format("{} stops {}'s threat of {}.", first, side, threats);
    case Reason::Kind::missed_threat:
      return fmt::format("{} leaves {}'s threat of {}.", first, side, threats);
    case Reason::Kind::two_threats:
      return fmt::format("{} threatens {} at once, and no move stops {}.", threatening, threats,
                         reason.threats.size() == 2 ? "both" : "them all");
    case Reason::Kind::sure_threat:
      return fmt::format("{} threatens {}, and no move stops that.", threatening, threats);
    case Reason::Kind::win:
    case Reason::Kind::refutation:
      return fmt::format("{} {}{}: {} ends with {}.", first,
                         reason.kind == Reason::Kind::win ? "wins" : "loses", points,
                         moves.size() > 1 ? line : "it", end);
    case Reason::Kind::gives_in:
      return fmt::format("{} could hold out longer, but would lose more points.", side);
    case Reason::Kind::only_move:
      return fmt::format("Only {} holds the draw. The slowest loss is {}, which ends with {}.",
                         holding, line, end);
    case Reason::Kind::escape:
      return fmt::format("After {}, {} holds the draw with {}.", first, side, holding);
    case Reason::Kind::too_late:
      return fmt::format("After {}, the draw rule comes before {} can win{}.", first, side, points);
  }
  return "";
}

}  // namespace

Json threats_json(const Rules& rules, const std::vector<Threat>& threats, Side side,
                  Notation notation) {
  Json list = Json::array();
  for (const auto& [move, figure] : threats) {
    Json threat = figure_json(rules, *figure, notation);
    if (rules.scored()) threat["points"] = figure->points;
    threat["side"] = side_json(side);
    threat["move"] = format_move(rules.board, move, notation);
    list.push_back(std::move(threat));
  }
  return list;
}

std::string threats_text(const Rules& rules, const std::vector<Threat>& threats,
                         Notation notation) {
  std::vector<std::string> parts;
  parts.reserve(threats.size());
  for (const auto& [move, figure] : threats) {
    parts.push_back(fmt::format("{} ({})", format_move(rules.board, move, notation),
                                format_figure(rules, *figure, notation)));
  }
  return parts.empty() ? "" : listed(std::move(parts), " and ");
}

Json reasons_json(const Rules& rules, const std::vector<Reason>& reasons, Notation notation) {
  Json list = Json::array();
  for (const auto& [kind, side, line, threats, figure, points, holding] : reasons) {
    Json reason = object_with_room();
    reason["kind"] = name(kind);
    reason["side"] = side_json(side);
    reason["line"] = move_names(rules.board, line, notation);
    if (!threats.empty()) reason["threats"] = threats_json(rules, threats, side, notation);
    if (figure != nullptr) reason["figure"] = figure_json(rules, *figure, notation);
    if (rules.scored() && points != Points::none) reason["points"] = points;
    if (!holding.empty()) reason["holding"] = move_names(rules.board, holding, notation);
    list.push_back(std::move(reason));
  }
  return list;
}

std::string reasons_text(const Rules& rules, const std::vector<Reason>& reasons,
                         Notation notation) {
  std::vector<std::string> sentences;
  sentences.reserve(reasons.size());
  for (const Reason& reason : reasons) sentences.push_back(reason_text(rules, reason, notation));
  return join(sentences, " ");
}

}  // namespace teeko
