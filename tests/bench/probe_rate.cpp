// Prints the library's probes a second on one thread, over the positions on standard input.
#include <chrono>
#include <iostream>
#include <teeko/teeko.hpp>

int main() {
  const teeko::Tablebase table("base");
  std::vector<teeko::Position> positions;
  for (std::string line; std::getline(std::cin, line);)
    positions.push_back(table.parse_position(line));
  table.warm_up();
  const auto start = std::chrono::steady_clock::now();
  long plies = 0;
  for (const teeko::Position& position : positions) plies += table.probe(position).plies;
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
  std::cout << static_cast<double>(positions.size()) / elapsed.count() << ' ' << plies << '\n';
}
