// Checks a certificate from `teeko prove`, and shares nothing with teeko. docs/certificates.md has
// the format and the reasoning.      c++ -std=c++17 -O2 check.cpp -o check && ./check FILE
#include <algorithm>
#include <array>
#include <bitset>
#include <fstream>
#include <iostream>
#include <map>
#include <regex>
#include <set>
#include <utility>

using std::abs, std::stoi, std::string, std::to_string, std::vector;
using Cells = unsigned;                    // bit y * side + x, counted from 0 at a1
using Position = std::pair<Cells, Cells>;  // the side to move, and the other
constexpr int kNever = 1 << 30;            // the distance of a draw
constexpr int kMostSets = 15276;           // of up to four cells, on 5x5

void require(bool holds, const string& fault) {
  if (!holds) throw std::runtime_error(fault);
}

// ---- The text ----
std::ifstream file;
string line;
int line_number = 0;
string here() { return "line " + to_string(line_number); }

void next_line() {
  do {
    require(!std::getline(file, line).fail(), "the file cannot be read, or ends too soon");
    if (++line_number == 1 && line.rfind("\xef\xbb\xbf", 0) == 0) line.erase(0, 3);
    line.erase(line.find_last_not_of(" \t\r") + 1);
  } while (line.empty() || line[0] == '#');
}

// The line at hand, and the groups of `pattern` in it. The next line then takes its place.
vector<string> take(const string& pattern, bool echo = true) {
  std::smatch groups;
  const bool fits = line.size() < 100 && std::regex_match(line, groups, std::regex(pattern));
  require(fits, here() + " should be: " + pattern);
  if (echo) std::cout << "  " << line << '\n';
  vector<string> words(groups.begin(), groups.end());
  next_line();
  return words;
}

// ---- The board ----
int side = 0;
vector<std::array<Cells, 8>> sets;  // each set of up to four cells, under each symmetry
vector<unsigned short> place;       // of a set in that list

int count(Cells cells) { return static_cast<int>(std::bitset<32>(cells).count()); }
int pieces(Position p) { return count(p.first | p.second); }
Cells cell(int x, int y) { return 1U << (y * side + x); }
Cells cell(const string& name) { return name.empty() ? 0 : cell(name[0] - 'a', name[1] - '1'); }
Cells turned(Cells set, int symmetry) { return sets[place[set]][symmetry]; }
Position turned(Position p, int s) { return {turned(p.first, s), turned(p.second, s)}; }

void add_set(Cells set) {
  place[set] = sets.size();
  auto& images = sets.emplace_back();
  for (int i = 0; i < side * side; ++i)
    for (int symmetry = 0; symmetry < 8 && (set >> i & 1); ++symmetry) {
      const int x = symmetry & 1 ? side - 1 - i % side : i % side;
      const int y = symmetry & 2 ? side - 1 - i / side : i / side;
      images[symmetry] |= symmetry & 4 ? cell(y, x) : cell(x, y);
    }
}

// The cells of a picture that hold `letter`, with its top left corner at (x, y), and then turned.
Cells cells_of(const string& rows, char letter, int x = 0, int y = side - 1, int symmetry = 0) {
  const int width = static_cast<int>((rows + '/').find('/')) + 1;
  Cells cells = 0;
  for (int i = 0; i < static_cast<int>(rows.size()); ++i)
    if (rows[i] == letter) cells |= turned(cell(x + i % width, y - i / width), symmetry);
  return cells;
}

string shown(Position p, bool black_moves) {
  const string letters = black_moves ? ".bw" : ".wb";
  string text;
  for (int i = 0; i < side * side; ++i) {
    const Cells one = cell(i % side, side - 1 - i / side);
    if (i > 0 && i % side == 0) text += '/';
    text += letters[p.first & one ? 1 : p.second & one ? 2 : 0];
  }
  return text + ' ' + letters[1];
}

// ---- The rules ----
vector<std::map<Cells, int>> figures(kMostSets);  // by their pieces' place: holes, and points
std::array<Cells, 25> steps;                      // by cell
std::set<int> scores;
string blocked, drops;
bool drops_may_win = true, centre_is_open = true;

bool mover_picks(Position p) { return pieces(p) == 8 || drops[pieces(p) / 2] == 's'; }

int points_held(Cells own, Cells other) {
  int best = 0;
  for (const auto& [holes, points] : figures[place[own]])
    if ((holes & other) == 0) best = std::max(best, points);
  return best;
}

// The side to move holds no figure, unless a winning step has just uncovered a hollow one.
bool legal(Cells own, Cells other) {
  if (points_held(own, other)) return !figures[place[own]].count(0) && points_held(other, own);
  return drops_may_win || !points_held(other, own) || count(own) == 4;
}

// The position after each legal move; or, if the game is over, the points of the last to move.
std::pair<vector<Position>, int> play(Position p) {
  const auto [own, other] = p;
  if (const int points = points_held(other, own)) return {{}, points};
  vector<Position> next;
  const bool drop = count(own) < 4;
  const Cells closed = own | other | (other || centre_is_open ? 0 : cell(2, 2));
  for (int i = 0; i < side * side; ++i) {
    Cells targets = (drop ? 1U << i : own >> i & 1 ? steps[i] : 0) & ~closed;
    for (; targets != 0; targets &= targets - 1) {
      const Cells moved = (own & ~(1U << i)) | (targets & -targets);
      if (drop ? drops_may_win || !points_held(moved, other) : legal(other, moved))
        next.emplace_back(other, moved);
    }
  }
  if (next.empty() && blocked == "pass") next.emplace_back(other, own);
  return {next, next.empty() && blocked == "loss" ? *scores.rbegin() : 0};
}

void read_figure() {
  const auto words = take(R"(figure (\S+) scores ([1-9]))");
  const string& rows = words[1];
  const int height = static_cast<int>(std::count(rows.begin(), rows.end(), '/')) + 1;
  const int width = static_cast<int>(rows.size()) / height;
  const std::regex picture("([xo.]{" + to_string(width) + "}/)+");
  const bool fits = std::regex_match(rows + '/', picture) && std::max(width, height) <= side;
  require(fits && count(cells_of(rows, 'x')) == 4, rows + " is not a figure");
  int places = 0;
  for (int x = 0; x + width <= side; ++x)
    for (int y = height - 1; y < side; ++y)
      for (int symmetry = 0; symmetry < 8; ++symmetry) {
        auto& on_cells = figures[place[cells_of(rows, 'x', x, y, symmetry)]];
        places += on_cells.emplace(cells_of(rows, 'o', x, y, symmetry), stoi(words[2])).second;
      }
  require(places > 0, rows + " comes twice");
  scores.insert(stoi(words[2]));
  std::cout << "    which can stand in " << places << (places == 1 ? " place\n" : " places\n");
}

void read_step() {
  const auto words = take("step ([0-4]) by ([1-4])");
  const std::multiset leap{stoi(words[1]), stoi(words[2])};
  for (int a = 0; a < side * side; ++a)
    for (int b = 0; b < side * side; ++b)
      if (leap == std::multiset{abs(a % side - b % side), abs(a / side - b / side)})
        steps[a] |= 1U << b;
}

Position position_of(const string& rows, const string& mover) {
  const std::regex board(side == 5 ? "([bw.]{5}/){5}" : "([bw.]{4}/){4}");
  require(std::regex_match(rows + '/', board), rows + " is not a board");
  const Position p{cells_of(rows, mover[0]), cells_of(rows, mover == "b" ? 'w' : 'b')};
  const int n = pieces(p);
  const bool in_turn = count(p.first) == n / 2 && (n == 8 || (n < 8 && mover[0] == "bw"[n % 2]));
  require(in_turn && legal(p.first, p.second), rows + ' ' + mover + " is not a legal position");
  return p;
}

// ---- A win: follow the strategy against every defence ----
std::map<string, Position> strategy;  // the position after the winner's choice

void read_entry() {
  const auto words = take(R"((\S+) ([bw]) (?:pass|(?:([a-e][1-5])-)?([a-e][1-5])))", false);
  const Position p = position_of(words[1], words[2]);
  const Position after{p.second, (p.first & ~cell(words[3])) | cell(words[4])};
  const vector<Position> next = play(p).first;
  require(std::count(next.begin(), next.end(), after), "an illegal move: " + words[0]);
  for (int s = 0; s < 8; ++s) strategy[shown(turned(p, s), words[2] == "b")] = turned(after, s);
}

void check_strategy(Position start, bool black_moves, bool winner_moves, int points, int plies) {
  std::set<Position> open{start};
  for (int ply = 0; ply <= plies; ++ply, black_moves = !black_moves, winner_moves = !winner_moves) {
    require(!open.empty(), "every game is won sooner than the claim says");
    for (const Position& p : std::exchange(open, {})) {
      const string at = shown(p, black_moves);
      auto [next, scored] = play(p);
      const bool won = scored >= points && !winner_moves;
      require(won || (ply < plies && !next.empty()), "no win by ply " + to_string(ply) + ": " + at);
      if (!won && mover_picks(p) == winner_moves) {
        for (const Position& then : next)  // a move that completes a figure needs no entry
          if (winner_moves && points_held(then.second, then.first) >= points) strategy[at] = then;
        require(strategy.count(at), "the strategy has no answer to " + at);
        next = {strategy[at]};
      }
      open.insert(next.begin(), next.end());
    }
  }
}

// ---- An exact value: each distance must follow from those one move later ----
vector<std::array<vector<int>, 9>> table(kMostSets);  // by mover's place, pieces, other's place

int& distance(Position any) {
  const auto& images = sets[place[any.first]];
  const Position p = turned(any, std::min_element(images.begin(), images.end()) - images.begin());
  return table[place[p.first]][pieces(p)][place[p.second]];
}

void read_distances(Cells mover, int n, vector<Position>& positions) {
  table[place[mover]][n].resize(sets.size());
  const char* next = line.c_str();
  for (const auto& other : sets) {
    if (count(other[0]) != n - n / 2 || (other[0] & mover) != 0) continue;
    int plies = 0;
    while (*next >= 'A' && *next <= 'Z' && plies < 99999) plies = 26 * (plies + *next++ - 'A');
    const char last = *next++;
    if (last != '.' && (last < 'a' || last > 'z')) require(false, here() + " lacks a distance");
    distance(positions.emplace_back(mover, other[0])) = last == '.' ? kNever : plies + last - 'a';
  }
  require(*next == 0, here() + " is too long");
  next_line();
}

// Checks the table in which only `points` or more win, in an order that suits the cache.
int check_table(Position start, int points) {
  vector<Position> positions;
  for (int n = 0; n <= 8; ++n)
    for (const auto& set : sets)
      if (count(set[0]) == n / 2 && set[0] == *std::min_element(set.begin(), set.end()))
        read_distances(set[0], n, positions);
  std::sort(positions.begin(), positions.end(), [](auto a, auto b) { return a.second < b.second; });
  // Odd distances are the mover's wins. A winner hurries, and a loser delays.
  const auto worth = [](int plies) { return plies % 2 == 1 ? kNever - plies : plies - kNever; };
  for (const Position& p : positions) {
    const auto [next, scored] = play(p);
    int best = scored >= points ? 0 : kNever;
    for (const Position& after : next) {
      const int plies = std::min(distance(after) + 1, kNever);
      if (after == next[0] || (worth(plies) > worth(best)) == mover_picks(p)) best = plies;
    }
    if (distance(p) != (legal(p.first, p.second) ? best : kNever))
      require(false, "a distance does not follow from the moves: " + shown(p, pieces(p) % 2 == 0));
  }
  return distance(start);
}

// ---- The certificate ----
void read_rules() {
  side = stoi(take("board ([45])")[1]);
  place.resize(cell(0, side));
  for (Cells set = 0; set < place.size(); ++set)
    if (count(set) <= 4) add_set(set);
  while (scores.empty() || line[0] == 'f') read_figure();
  while (line[0] == 's') read_step();
  blocked = take("blocked (pass|loss|draw)")[1];
  drops_may_win = take("drop-wins (allow|forbid)")[1] == "allow";
  drops = take("drops ([sa]{4})")[1];
  centre_is_open = take(side == 5 ? "centre (allow|forbid)" : "centre (allow)")[1] == "allow";
}

string check_claim() {
  const string limit = take(R"(limit-plies (none|\d{1,9}|10{9}))")[1];
  const auto at = take(R"(position ([bw./]+) ([bw]) (\d{1,9}|10{9}))");
  const auto claim = take(R"(claim (?:draw|(Black|White) ([1-9]) (within|exactly) (\d{1,5})))");
  const Position start = position_of(at[1], at[2]);
  const bool draw = claim[1].empty();
  const bool winner_moves = (claim[1] == "Black") == (at[2] == "b");
  const int points = stoi('0' + claim[2]);
  const int plies = stoi('0' + claim[4]);
  const int left = limit == "none" ? kNever - 1 : 8 - pieces(start) + stoi(limit) - stoi(at[3]);
  require(draw || (scores.count(points) && plies <= left), "the rules allow no such win");
  const string worth = scores.size() > 1 ? " worth " + claim[2] + " or more" : "";
  string win = claim[1] + " can force a win" + worth + " within " + claim[4] + " plies";
  if (claim[3] == "within") {
    while (line != "end") read_entry();
    check_strategy(start, at[2] == "b", winner_moves, points, plies);
    return win;
  }
  require(draw || (check_table(start, points) == plies && winner_moves == (plies % 2 == 1)),
          "the table gives another value");
  if (const auto more = scores.upper_bound(points); more != scores.end())
    require(check_table(start, *more) > left, "the table has a win that the claim denies");
  require(line == "end", here() + " should be: end");
  return draw ? "neither side can force a win" : win + ", and no quicker or better one";
}

int main(int words, char** word) try {
  require(words == 2, "give one certificate: check FILE");
  file.open(word[1]);
  next_line();
  take("teeko-certificate 1");
  read_rules();
  std::cout << "Proved, for these rules and this position: " + check_claim() + ".\n";
} catch (const std::exception& fault) {
  std::cerr << "Not proved: " << fault.what() << '\n';
  return 1;
}
