// The library's adapter in the conformance suite. It reads rules, a position and moves, with tabs
// between them, and writes the answer in the JSON of `teeko query`.
#include <iostream>
#include <map>
#include <sstream>
#include <teeko/teeko.hpp>

namespace {

std::string fields_of(teeko::Value value) {
  const bool draw = value.result == teeko::Result::draw;
  const std::string decided = value.result == teeko::Result::win ? "win" : "loss";
  return R"("result": ")" + (draw ? "draw" : decided) + R"(", "plies": )" +
         (draw ? "null" : std::to_string(value.plies)) + R"(, "points": )" +
         std::to_string(value.points);
}

void answer(const teeko::Tablebase& table, const std::string& start, std::istream& moves) {
  teeko::Position position = table.parse_position(start);
  for (std::string move; moves >> move;)
    position = table.play(position, table.parse_move(position, move));
  std::cout << R"({"position": ")" << table.to_string(position) << R"(", )"
            << fields_of(table.probe(position)) << R"(, "unlimited": {)"
            << fields_of(table.probe_unlimited(position)) << R"(}, "moves": [)";
  const char* separator = "";
  for (const auto& [move, value, best] : table.ranked_moves(position)) {
    std::cout << separator << R"({"move": ")" << table.to_string(move) << R"(", )"
              << fields_of(value) << R"(, "best": )" << std::boolalpha << best << '}';
    separator = ", ";
  }
  std::cout << "]}\n";
}

}  // namespace

int main() {
  std::map<std::string, teeko::Tablebase> tables;
  for (std::string line; std::getline(std::cin, line);) {
    std::istringstream fields(line);
    std::string rules;
    std::string start;
    std::getline(std::getline(fields, rules, '\t'), start, '\t');
    answer(tables.try_emplace(rules, rules).first->second, start, fields);
  }
}
