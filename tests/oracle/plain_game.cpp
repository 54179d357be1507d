#include "tests/oracle/plain_game.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <sstream>
#include <string>
#include <utility>

namespace oracle {
namespace {

/// The kind and family of the figure in `set`, told from the distances between its cells.
std::pair<std::string, std::string> figure_names(Mask set, int files) {
  std::vector<int> cells;
  for (; set != 0; set &= set - 1) cells.push_back(__builtin_ctz(set));
  std::vector<std::array<int, 3>> gaps;  // squared length, then files and ranks apart
  for (int i = 0; i < std::ssize(cells); ++i) {
    for (int j = 0; j < i; ++j) {
      const int x = std::abs(cells[i] % files - cells[j] % files);
      const int y = std::abs(cells[i] / files - cells[j] / files);
      gaps.push_back({x * x + y * y, x, y});
    }
  }
  std::ranges::sort(gaps);
  const auto [side, x, y] = gaps[0];
  const auto lengths_are = [&, unit = side](const std::vector<int>& multiples) {
    return std::ranges::equal(gaps, multiples,
                              [&](auto& gap, int times) { return gap[0] == unit * times; });
  };
  if (side <= 2 && lengths_are({1, 1, 1, 4, 4, 9})) return {"line", "line"};
  if (side <= 2 && lengths_are({1, 1, 4})) return {"line3", "line3"};
  if (side <= 2 && lengths_are({1, 1, 1, 1, 4, 4, 4, 9, 9, 16})) return {"line5", "line5"};
  if (!lengths_are({1, 1, 1, 1, 2, 2})) return {};
  if (x == 0 || y == 0) return {"square" + std::to_string(x + y + 1), "squares"};
  if (x == y) return {"diamond" + std::to_string(2 * x + 1), "diamonds"};
  return {"skew", "skew"};
}

std::vector<std::string> pieces_of(const std::string& text, char separator) {
  std::vector<std::string> pieces;
  std::istringstream stream(text);
  for (std::string piece; std::getline(stream, piece, separator);) pieces.push_back(piece);
  return pieces;
}

/// The variants that the tests name.
std::string options_of(const std::string& variant) {
  const std::string base = "--figures line,squares,diamonds";
  const std::map<std::string, std::string> variants{
      {"base", base},
      {"junior", base + " --steps orthogonal"},
      {"avanzata", base + " --drop-wins forbid"},
      {"torneo", "--figures line,squares --points square4:1,square3:2,square2:3,line:4,square5:5"}};
  return variants.at(variant);
}

std::map<std::string, std::string> options_in(const std::string& rules) {
  std::map<std::string, std::string> options{
      {"board", "5"},  {"steps", "king"},      {"blocked", "pass"}, {"pieces-each", "4"},
      {"limit", "25"}, {"drop-wins", "allow"}, {"centre", "allow"}};
  const std::string flag = "--variant ";
  const std::string named = rules.starts_with(flag)   ? rules.substr(flag.size())
                            : rules.starts_with("--") ? "base " + rules
                                                      : rules;
  const std::string variant = named.substr(0, named.find(' '));
  const auto words = pieces_of(options_of(variant) + named.substr(variant.size()), ' ');
  for (std::size_t i = 0; i < words.size(); i += 2) options[words[i].substr(2)] = words.at(i + 1);
  return options;
}

/// The pieces and the holes of a picture, turned, mirrored and moved in every way that fits.
std::vector<std::pair<Mask, Mask>> places_of(const std::string& picture, int files, int ranks) {
  const int size = std::max({files, ranks, 5});
  const auto rows = pieces_of(picture, '/');
  std::vector<std::pair<Mask, Mask>> places;
  const int span = 3 * size;
  for (int way = 0; way < 8 * span * span; ++way) {
    std::map<char, Mask> marked;
    bool fits = true;
    for (int i = 0; i < std::ssize(rows) * std::ssize(rows[0]); ++i) {
      int x = i % static_cast<int>(rows[0].size());
      int y = i / static_cast<int>(rows[0].size());
      const char mark = rows[y][x];
      for (int quarter = 0; quarter < way % 4; ++quarter) x = -std::exchange(y, x);
      x = (way % 8 < 4 ? x : -x) + way / 8 % span - size;
      y += way / 8 / span - size;
      if (mark == '.') continue;
      fits = fits && x >= 0 && x < files && y >= 0 && y < ranks;
      if (fits) marked[mark] |= 1U << (y * files + x);
    }
    if (fits) places.emplace_back(marked['x'], marked['o']);
  }
  return places;
}

bool is_step(const std::string& word, int files, int ranks) {
  const int length = files * files + ranks * ranks;
  if (word == "king") return length == 1 || length == 2;
  if (word == "orthogonal") return length == 1;
  if (word == "diagonal") return length == 2;
  if (word == "knight") return length == 5;
  const auto leap = [](int a, int b) { return std::to_string(a) + ':' + std::to_string(b); };
  return word == leap(files, ranks) || word == leap(ranks, files);
}

}  // namespace

PlainGame::PlainGame(const std::string& rules) : sets(6) {
  auto options = options_in(rules);
  files = options["board"].front() - '0';
  ranks = options["board"].back() - '0';
  each = std::stoi(options["pieces-each"]);
  all = 2 * each;
  cells = files * ranks;
  blocked = options["blocked"];
  drops = options.contains("drops") ? options["drops"] : std::string(each, 's');
  limit_plies = options.contains("limit-plies") ? std::stoi(options["limit-plies"])
                : options["limit"] == "none"    ? -1
                                                : 2 * std::stoi(options["limit"]);
  drops_win_ = options["drop-wins"] == "allow";
  centre_open_ = options["centre"] == "allow";
  number_sets();

  std::map<std::string, int> scores;
  for (const std::string& score : pieces_of(options["points"], ','))
    scores[score.substr(0, score.size() - 2)] = score.back() - '0';
  for (int size = 0; size <= each; ++size) figures_[size].resize(sets[size].size());
  for (const std::string& word : pieces_of(options["figures"], ',')) add_figure(word, scores);

  neighbours.resize(cells);
  for (const std::string& word : pieces_of(options["steps"], '+')) {
    for (int from = 0; from < cells; ++from) {
      for (int to = 0; to < cells; ++to) {
        if (is_step(word, std::abs(from % files - to % files), std::abs(from / files - to / files)))
          neighbours[from] |= 1U << to;
      }
    }
  }
}

void PlainGame::add_figure(const std::string& word, std::map<std::string, int> scores) {
  const auto add = [&](Mask set, Mask holes, int score) {
    for (int size = 3; size <= each; ++size) {
      for (const Mask own : sets[size]) {
        if ((own & set) != set || (own & holes) != 0) continue;
        int& known = figures_[size][place(own)][holes];
        known = std::max({known, score, 1});
      }
    }
  };
  if (word.find_first_not_of("xo./") == std::string::npos) {
    for (const auto& [set, holes] : places_of(word, files, ranks)) add(set, holes, scores[word]);
    return;
  }
  for (int size = 3; size <= each; ++size) {
    for (const Mask set : sets[size]) {
      const auto [kind, family] = figure_names(set, files);
      if (word == kind || word == family) add(set, 0, std::max(scores[kind], scores[family]));
    }
  }
}

void PlainGame::number_sets() {
  sets[0] = {0};
  for (int members = 1; members <= each; ++members) {
    for (int cell = 0; cell < cells; ++cell) {
      for (const Mask smaller : sets[members - 1]) {
        if (smaller >> cell != 0) break;
        const Mask set = smaller | 1U << cell;
        low_counts_[set & kLow] = __builtin_popcount(set & kLow);
        if (set <= kLow) low_places_[set] = sets[members].size();
        high_places_[low_counts_[set & kLow]][set >> kLowBits] =
            sets[members].size() - low_places_[set & kLow];
        sets[members].push_back(set);
      }
    }
  }
}

}  // namespace oracle
