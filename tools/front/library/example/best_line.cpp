// Prints best play from the position in the first argument, or from the start.
#include <iostream>
#include <teeko/teeko.hpp>

int main(int count, char** words) {
  try {
    const teeko::Tablebase table("base");
    teeko::Position position = count > 1 ? table.parse_position(words[1]) : teeko::Position{};
    const teeko::Value value = table.probe(position);
    if (value.result == teeko::Result::draw) std::cout << "draw:";
    if (value.result == teeko::Result::win) std::cout << "win in " << value.plies << ':';
    if (value.result == teeko::Result::loss) std::cout << "loss in " << value.plies << ':';

    while (!table.moves(position).empty()) {
      const teeko::Move best = table.ranked_moves(position).front().move;
      std::cout << ' ' << table.to_string(best);
      position = table.play(position, best);
    }
    std::cout << '\n';
  } catch (const teeko::Error& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
