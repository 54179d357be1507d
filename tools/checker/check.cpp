// Checks a certificate from `teeko prove`, and shares nothing with teeko. docs/formats.md has
// the format and the reasoning.
//
//   c++ -std=c++17 -O2 check.cpp -o check && ./check FILE
//
// The parts are the board, the game, the two kinds of proof, the text, and the verdict.
#include <algorithm>
#include <array>
#include <bitset>
#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <map>
#include <optional>
#include <regex>
#include <set>
#include <sstream>
#include <stdexcept>
#include <string>
#include <tuple>
#include <unordered_map>
#include <utility>
#include <vector>

namespace {

using std::optional, std::stoi, std::string, std::to_string, std::vector;

constexpr std::size_t kMostSets = 250'000;
constexpr int kLongestDistance = 32'000;

[[noreturn]] void refuse(const string& fault) { throw std::runtime_error(fault); }

// ---- The board ----

using Cells = std::uint64_t;  // a bit for each cell, along the ranks from a1
using Set = std::uint32_t;    // some of the pieces of one side, by their number in the Board's list

int count(Cells cells) { return static_cast<int>(std::bitset<64>(cells).count()); }

struct Point {
  int file;
  int rank;
};

enum class Colour { black, white };

Colour opponent(Colour colour) { return colour == Colour::black ? Colour::white : Colour::black; }
Colour turn_after(int plies) { return plies % 2 == 0 ? Colour::black : Colour::white; }
string name(Colour colour) { return colour == Colour::black ? "Black" : "White"; }
char letter(Colour colour) { return colour == Colour::black ? 'b' : 'w'; }

struct Position {
  Set mover;
  Set waiting;
  Colour turn;

  // The next position, if the move leaves the mover's pieces on `moved`.
  Position after(Set moved) const { return {waiting, moved, opponent(turn)}; }

  auto key() const { return std::tie(mover, waiting, turn); }
  bool operator<(const Position& other) const { return key() < other.key(); }
  bool operator==(const Position& other) const { return key() == other.key(); }
};

// The cells, their symmetries, and a list of every set that one side's pieces can stand on.
class Board {
 public:
  Board(int files, int ranks, int pieces_each)
      : files_(files), ranks_(ranks), by_size_(pieces_each + 1) {
    for (int rank = 0; rank < ranks; ++rank)
      for (int file = 0; file < files; ++file) points_.push_back({file, rank});
    // Giving each smaller set a new highest cell lists the sets of one size in ascending order.
    list(0);
    for (int size = 1; size <= pieces_each; ++size)
      for (const Point highest : points_)
        for (const Set smaller : sets_of_size(size - 1))
          if (cells(smaller) < cell(highest)) list(cells(smaller) | cell(highest));
    for (Listed& listed : list_) {
      auto& images = listed.images;
      for (int symmetry = 0; symmetry < symmetries(); ++symmetry)
        images[symmetry] = set_of(turned_cells(listed.cells, symmetry));
      listed.to_least =
          std::min_element(images.begin(), images.begin() + symmetries()) - images.begin();
    }
  }

  int files() const { return files_; }
  int ranks() const { return ranks_; }
  int symmetries() const { return files_ == ranks_ ? 8 : 4; }
  int pieces_each() const { return static_cast<int>(by_size_.size()) - 1; }
  int all_pieces() const { return 2 * pieces_each(); }
  const vector<Point>& points() const { return points_; }
  bool has(Point p) const {
    return p.file >= 0 && p.file < files_ && p.rank >= 0 && p.rank < ranks_;
  }
  Cells cell(Point point) const { return Cells{1} << (point.rank * files_ + point.file); }
  Cells centre() const { return cell({files_ / 2, ranks_ / 2}); }

  std::size_t set_count() const { return list_.size(); }
  const vector<Set>& sets_of_size(int size) const { return by_size_[size]; }
  Set set_of(Cells cells) const { return numbers_.at(cells); }
  Cells cells(Set set) const { return list_[set].cells; }
  int size(Set set) const { return list_[set].size; }
  int pieces(Position position) const { return size(position.mover) + size(position.waiting); }

  // The three bits of a symmetry mirror the files, mirror the ranks, and exchange the two, which
  // only a square allows.
  Cells turned_cells(Cells cells, int symmetry) const {
    Cells image = 0;
    for (Point point : points_) {
      if ((cells & cell(point)) == 0) continue;
      if (symmetry & 1) point.file = files_ - 1 - point.file;
      if (symmetry & 2) point.rank = ranks_ - 1 - point.rank;
      if (symmetry & 4) std::swap(point.file, point.rank);
      image |= cell(point);
    }
    return image;
  }

  Position turned(Position position, int symmetry) const {
    return {list_[position.mover].images[symmetry], list_[position.waiting].images[symmetry],
            position.turn};
  }

  // The first symmetry that turns the set into the least of its images; 0 changes nothing.
  int symmetry_to_least(Set set) const { return list_[set].to_least; }

  // The one position that stands for all its images.
  Position least(Position position) const {
    Position best = position;
    for (int symmetry = 0; symmetry < symmetries(); ++symmetry)
      best = std::min(best, turned(position, symmetry));
    return best;
  }

  string text(Position position) const {
    string rows;
    for (int rank = ranks_ - 1; rank >= 0; --rank) {
      for (int file = 0; file < files_; ++file) rows += letter_on(cell({file, rank}), position);
      rows += rank > 0 ? '/' : ' ';
    }
    return rows + letter(position.turn);
  }

  string move_text(Position before, Position after) const {
    const Cells from = cells(before.mover) & ~cells(after.waiting);
    const Cells to = cells(after.waiting) & ~cells(before.mover);
    if (to == 0) return "pass";
    return from == 0 ? cell_text(to) : cell_text(from) + '-' + cell_text(to);
  }

 private:
  struct Listed {
    Cells cells;
    int size;
    std::array<Set, 8> images{};
    int to_least = 0;
  };

  void list(Cells cells) {
    if (list_.size() == kMostSets) refuse("the game is too large for this checker");
    const auto set = static_cast<Set>(list_.size());
    list_.push_back({cells, count(cells)});
    by_size_[count(cells)].push_back(set);
    numbers_[cells] = set;
  }

  char letter_on(Cells cell, Position position) const {
    if (cell & cells(position.mover)) return letter(position.turn);
    if (cell & cells(position.waiting)) return letter(opponent(position.turn));
    return '.';
  }

  string cell_text(Cells cell) const {
    const Point point = points_[count(cell - 1)];  // as many cells come before it
    return static_cast<char>('a' + point.file) + to_string(point.rank + 1);
  }

  int files_;
  int ranks_;
  vector<Point> points_;
  vector<Listed> list_;
  vector<vector<Set>> by_size_;
  std::unordered_map<Cells, Set> numbers_;
};

// ---- The game ----

// Three to five pieces in one place on the board, and the cells that must be empty for them to
// count.
struct Figure {
  Cells pieces = 0;
  Cells holes = 0;

  bool operator<(const Figure& other) const {
    return std::tie(pieces, holes) < std::tie(other.pieces, other.holes);
  }
};

using Leap = std::pair<int, int>;  // the shorter way, and the longer

// All but the limit, which only says how many plies a win may take.
struct Rules {
  std::map<Figure, int> figures;  // with their points
  std::set<Leap> leaps;
  string blocked;
  bool drops_may_win = true;
  string drops;
  bool centre_is_open = true;
};

// What the rules make of a legal position.
struct Prospect {
  vector<Position> next;  // after each legal move; there is none if the game is over
  int points = 0;         // if it is over: won by the side that has just moved, or 0 for a draw
};

class Game {
 public:
  Game(Board board, Rules rules)
      : board_(std::move(board)),
        rules_(std::move(rules)),
        figures_(board_.set_count()),
        moves_(board_.set_count()) {
    for (const auto& [figure, points] : rules_.figures) {
      scores_.insert(points);
      for (Set set = 0; set < board_.set_count(); ++set)
        if ((board_.cells(set) & (figure.pieces | figure.holes)) == figure.pieces)
          figures_[set].push_back({figure.holes, points});
    }
    for (Set set = 0; set < board_.set_count(); ++set)
      moves_[set] = board_.size(set) < board_.pieces_each() ? drops_onto(set) : steps_from(set);
  }

  const Board& board() const { return board_; }
  const std::set<int>& scores() const { return scores_; }

  // The side that chooses the move.
  Colour picker(Position position) const {
    if (!placing(position) || rules_.drops[board_.size(position.mover)] == 's')
      return position.turn;
    return opponent(position.turn);
  }

  // For the best figure of the side that has just moved, or 0 if it holds none.
  int points_made(Position position) const { return points_held(position.waiting, position.mover); }

  bool legal(Position position) const {
    const bool mover_holds = points_held(position.mover, position.waiting) > 0;
    if (placing(position))
      return !mover_holds && (rules_.drops_may_win || points_made(position) == 0);
    if (!mover_holds) return true;
    // The mover would have won already, unless the last step uncovered the figure. Only a step
    // that wins may do that, and only a hollow figure can be covered.
    for (const Score& figure : figures_[position.mover])
      if (figure.holes == 0) return false;
    return points_made(position) > 0;
  }

  Prospect prospect(Position position) const {
    if (const int points = points_made(position)) return {{}, points};
    vector<Position> next;
    next.reserve(moves_[position.mover].size());
    for (const Move& move : moves_[position.mover])
      if (allowed(position, move)) next.push_back(position.after(move.result));
    if (!next.empty()) return {std::move(next)};
    if (placing(position)) refuse("the rules leave no legal drop in " + board_.text(position));
    if (rules_.blocked == "pass") return {{position.after(position.mover)}};
    return {{}, rules_.blocked == "loss" ? *scores_.rbegin() : 0};
  }

 private:
  struct Score {
    Cells holes;
    int points;
  };
  // A drop or a step, as it would be if the other side had no pieces.
  struct Move {
    Cells to;
    Set result;
  };

  bool placing(Position position) const {
    return board_.size(position.mover) < board_.pieces_each();
  }

  int points_held(Set own, Set other) const {
    int best = 0;
    for (const Score& figure : figures_[own])
      if ((figure.holes & board_.cells(other)) == 0) best = std::max(best, figure.points);
    return best;
  }

  bool allowed(Position position, Move move) const {
    if (move.to & board_.cells(position.waiting)) return false;
    const Position after = position.after(move.result);
    if (!placing(position)) return legal(after);
    if (board_.pieces(position) == 0) return rules_.centre_is_open || move.to != board_.centre();
    return rules_.drops_may_win || points_made(after) == 0;
  }

  vector<Move> drops_onto(Set set) const {
    const Cells own = board_.cells(set);
    vector<Move> drops;
    for (const Point point : board_.points()) {
      const Cells to = board_.cell(point);
      if ((own & to) == 0) drops.push_back({to, board_.set_of(own | to)});
    }
    return drops;
  }

  vector<Move> steps_from(Set set) const {
    const Cells own = board_.cells(set);
    vector<Move> steps;
    for (const Point from : board_.points()) {
      if ((own & board_.cell(from)) == 0) continue;
      const Cells others = own & ~board_.cell(from);
      for (const Point point : board_.points()) {
        const Cells to = board_.cell(point);
        const Leap leap =
            std::minmax({std::abs(from.file - point.file), std::abs(from.rank - point.rank)});
        if ((own & to) == 0 && rules_.leaps.count(leap))
          steps.push_back({to, board_.set_of(others | to)});
      }
    }
    return steps;
  }

  Board board_;
  Rules rules_;
  std::set<int> scores_;
  vector<vector<Score>> figures_;  // by each set that has their pieces and leaves their holes
  vector<vector<Move>> moves_;     // by the mover's set
};

// That `winner` can force a win of at least `points` in at most `plies`.
struct Win {
  Colour winner;
  int points;
  int plies;
};

// ---- Proof by a strategy: play it against every defence ----

// The position after the winner's choice. Both positions are the least of their images.
using Strategy = std::map<Position, Position>;

// The one of the `next` positions that the winner chooses. A figure that scores enough needs no
// entry.
Position choice(const Game& game, const Strategy& strategy, Win win, Position position,
                const vector<Position>& next) {
  for (const Position after : next)
    if (after.turn != win.winner && game.points_made(after) >= win.points) return after;
  const auto entry = strategy.find(game.board().least(position));
  for (const Position after : next)
    if (entry != strategy.end() && entry->second == game.board().least(after)) return after;
  refuse("the strategy has no answer to " + game.board().text(position));
}

void check_strategy(const Game& game, const Strategy& strategy, Position start, Win win) {
  const Board& board = game.board();
  // The positions that play can reach at this ply. Of those with one least image, one is enough.
  std::map<Position, Position> reached{{board.least(start), start}};
  for (int ply = 0; ply <= win.plies; ++ply) {
    if (reached.empty()) refuse("every game is won sooner than the claim says");
    for (const auto& [least, position] : std::exchange(reached, {})) {
      auto [next, points] = game.prospect(position);
      if (points >= win.points && position.turn != win.winner) continue;
      if (next.empty() || ply == win.plies)
        refuse("no win by ply " + to_string(ply) + ": " + board.text(position));
      if (game.picker(position) == win.winner) next = {choice(game, strategy, win, position, next)};
      for (const Position after : next) reached.emplace(board.least(after), after);
    }
  }
}

// ---- Proof by a table: each distance must follow from those one move later ----

// The plies to the end of the game with no limit, when the winner hurries and the loser delays.
class Distance {
 public:
  static Distance draw() { return Distance(kDraw); }
  explicit Distance(int plies) : plies_(static_cast<std::int16_t>(plies)) {}

  bool is_draw() const { return plies_ == kDraw; }
  int plies() const { return plies_; }
  bool operator!=(Distance other) const { return plies_ != other.plies_; }

  // A game is won by the side that makes its last move.
  bool mover_wins() const { return !is_draw() && plies_ % 2 == 1; }

  Distance one_ply_earlier() const { return is_draw() ? draw() : Distance(plies_ + 1); }

  // For the mover: a quick win is best, then a slow one, a draw, a slow loss and a quick one.
  int merit() const {
    if (is_draw()) return 0;
    const int haste = 2 * kLongestDistance - plies_;
    return mover_wins() ? haste : -haste;
  }

 private:
  static constexpr int kDraw = -1;
  std::int16_t plies_;
};

// The game in which `goal` points or more win, and fewer draw.
struct Table {
  int goal;
  vector<vector<Distance>> rows;  // by the mover's set, if it is listed, and then the other side's

  Distance at(const Board& board, Position position) const {
    const Position listed = board.turned(position, board.symmetry_to_least(position.mover));
    return rows[listed.mover][listed.waiting];
  }
};

// The mover's sets for which a table has a line: each is the least of its images.
vector<Set> listed_movers(const Board& board, int pieces) {
  vector<Set> movers;
  for (const Set set : board.sets_of_size(pieces / 2))
    if (board.symmetry_to_least(set) == 0) movers.push_back(set);
  return movers;
}

const vector<Set>& waiting_sets(const Board& board, int pieces) {
  return board.sets_of_size(pieces - pieces / 2);
}

Distance distance_by_the_rules(const Game& game, const Table& table, Position position) {
  if (!game.legal(position)) return Distance::draw();
  const auto [next, points] = game.prospect(position);
  if (next.empty()) return points >= table.goal ? Distance(0) : Distance::draw();
  const auto by_way_of = [&](Position after) {
    return table.at(game.board(), after).one_ply_earlier();
  };
  Distance best = by_way_of(next.front());
  Distance worst = best;
  for (const Position after : next) {
    const Distance distance = by_way_of(after);
    if (distance.merit() > best.merit()) best = distance;
    if (distance.merit() < worst.merit()) worst = distance;
  }
  return game.picker(position) == position.turn ? best : worst;
}

void check_table(const Game& game, const Table& table) {
  const Board& board = game.board();
  for (int pieces = 0; pieces <= board.all_pieces(); ++pieces) {
    const vector<Set> movers = listed_movers(board, pieces);
    // With the waiting set outermost, the inner loop finds all its next positions in one row.
    for (const Set waiting : waiting_sets(board, pieces)) {
      for (const Set mover : movers) {
        if (board.cells(mover) & board.cells(waiting)) continue;
        const Position position{mover, waiting, turn_after(pieces)};
        if (table.rows[mover][waiting] != distance_by_the_rules(game, table, position))
          refuse("a distance does not follow from the moves: " + board.text(position));
      }
    }
  }
}

// ---- The text ----

// The lines of a file, less blank lines and comments. One is at hand until it has been understood.
class Text {
 public:
  explicit Text(const string& path) : file_(path) { advance(); }

  bool is_over() const { return line_.empty(); }
  bool starts_with(const string& word) const { return line().rfind(word, 0) == 0; }

  const string& line() const {
    if (is_over()) refuse("the file ends too soon");
    return line_;
  }

  [[noreturn]] void fault(const string& what) const {
    refuse("line " + to_string(line_number_) + ' ' + what);
  }

  // The line, and then what each group of the pattern matches in it.
  vector<string> match(const string& pattern) {
    constexpr std::size_t kLongestLine = 200;  // std::regex takes stack for every character
    const std::regex& compiled = patterns_.try_emplace(pattern, pattern).first->second;
    std::smatch groups;
    if (line().size() > kLongestLine || !std::regex_match(line_, groups, compiled))
      fault("should be: " + pattern);
    return {groups.begin(), groups.end()};
  }

  // The same for a line of the rules or the claim, which the user must see.
  vector<string> show(const string& pattern) {
    vector<string> groups = match(pattern);
    std::cout << "  " << line_ << '\n';
    return groups;
  }

  // Shows a line with one group, and goes on to the next.
  string take(const string& pattern) {
    string value = show(pattern)[1];
    advance();
    return value;
  }

  void advance() {
    const string byte_order_mark = "\xef\xbb\xbf";
    line_.clear();
    for (string raw; line_.empty() && std::getline(file_, raw);) {
      if (++line_number_ == 1 && raw.rfind(byte_order_mark, 0) == 0)
        raw.erase(0, byte_order_mark.size());
      std::istringstream words(raw);
      for (string word; words >> word;) line_ += line_.empty() ? word : ' ' + word;
      if (line_[0] == '#') line_.clear();
    }
    if (file_.fail() && !file_.eof()) refuse("the file cannot be read");
    for (const char letter : line_)
      if (letter < ' ' || letter > '~') fault("has a character that is not printable ASCII");
  }

 private:
  std::ifstream file_;
  string line_;  // with one space between words
  int line_number_ = 0;
  std::map<string, std::regex> patterns_;
};

// Rows of letters from the top down, with `/` between them: a picture or a board.
struct Drawing {
  string rows;

  int width() const { return static_cast<int>((rows + '/').find('/')); }
  int height() const { return static_cast<int>(std::count(rows.begin(), rows.end(), '/')) + 1; }

  bool is_rectangle() const {
    std::istringstream stream(rows + '/');
    for (string row; std::getline(stream, row, '/');)
      if (static_cast<int>(row.size()) != width()) return false;
    return true;
  }

  // The cells with `letter`, when the bottom left is on `corner`, and then files and ranks are
  // perhaps `exchanged`. None if one is off the board.
  optional<Cells> cells(const Board& board, char letter, Point corner = {0, 0},
                        bool exchanged = false) const {
    Cells found = 0;
    Point point{corner.file, corner.rank + height() - 1};
    for (const char drawn : rows) {
      const Point placed = exchanged ? Point{point.rank, point.file} : point;
      if (drawn == letter && !board.has(placed)) return std::nullopt;
      if (drawn == letter) found |= board.cell(placed);
      point = drawn == '/' ? Point{corner.file, point.rank - 1} : Point{point.file + 1, point.rank};
    }
    return found;
  }
};

// Every translation, rotation and reflection whose pieces and holes lie on the board. A blank
// margin may hang over the edge.
std::set<Figure> places_of(const Board& board, const Drawing& picture) {
  std::set<Figure> places;
  const int longer_side = std::max(board.files(), board.ranks());
  for (const bool exchanged : {false, true}) {
    for (int file = -picture.width(); file < longer_side; ++file) {
      for (int rank = -picture.height(); rank < longer_side; ++rank) {
        const optional<Cells> pieces = picture.cells(board, 'x', {file, rank}, exchanged);
        const optional<Cells> holes = picture.cells(board, 'o', {file, rank}, exchanged);
        if (!pieces || !holes) continue;
        for (int mirror = 0; mirror < 4; ++mirror)
          places.insert({board.turned_cells(*pieces, mirror), board.turned_cells(*holes, mirror)});
      }
    }
  }
  return places;
}

void read_figure(Text& text, const Board& board, int fewest, Rules& rules) {
  const auto words = text.show("figure ([xo./]+) scores ([1-9])");
  const Drawing picture{words[1]};
  const auto pieces = std::count(words[1].begin(), words[1].end(), 'x');
  if (!picture.is_rectangle() || pieces < fewest || pieces > board.pieces_each())
    text.fault("is not a figure, which has " + to_string(fewest) + " to " +
               to_string(board.pieces_each()) + " x in rows of one length");
  const std::set<Figure> places = places_of(board, picture);
  if (places.empty()) text.fault("has a figure that does not fit on the board");
  for (const Figure figure : places)
    if (!rules.figures.emplace(figure, stoi(words[2])).second) text.fault("repeats a figure");
  std::cout << "    which can stand in " << places.size()
            << (places.size() == 1 ? " place\n" : " places\n");
  text.advance();
}

void read_step(Text& text, const Board& board, Rules& rules) {
  const auto words = text.show("step ([0-7]) by ([1-7])");
  const Leap leap = std::minmax({stoi(words[1]), stoi(words[2])});
  if (!board.has({leap.first, leap.second}) && !board.has({leap.second, leap.first}))
    text.fault("has a step that does not fit on the board");
  rules.leaps.insert(leap);
  text.advance();
}

// Version 1 has only four pieces each on 4x4 and 5x5, and figures of all four.
Game read_game(Text& text) {
  const bool is_first = text.take("teeko-certificate (1|2)") == "1";
  const string size = text.take(is_first ? "board (4|5)" : "board ([3-8](x[3-8])?)");
  Board board(size.front() - '0', size.back() - '0',
              is_first ? 4 : stoi(text.take("pieces-each ([3-5])")));
  if (board.files() * board.ranks() <= board.all_pieces()) refuse("the pieces fill the board");
  Rules rules;
  while (rules.figures.empty() || text.starts_with("figure"))
    read_figure(text, board, is_first ? 4 : 3, rules);
  while (rules.leaps.empty() || text.starts_with("step")) read_step(text, board, rules);
  rules.blocked = text.take("blocked (pass|loss|draw)");
  rules.drops_may_win = text.take("drop-wins (allow|forbid)") == "allow";
  rules.drops = text.take("drops ([sa]{" + to_string(board.pieces_each()) + "})");
  if (board.files() * board.ranks() % 2 == 0 && text.line() == "centre forbid")
    text.fault("bans a centre that the board lacks");
  rules.centre_is_open = text.take("centre (allow|forbid)") == "allow";
  return {std::move(board), std::move(rules)};
}

Position position_of(const Text& text, const Game& game, const Drawing& rows, const string& side) {
  const Board& board = game.board();
  if (!rows.is_rectangle() || rows.width() != board.files() || rows.height() != board.ranks())
    text.fault("is not a board of the size that the rules give");
  const Colour turn = side == "b" ? Colour::black : Colour::white;
  const Cells mover = rows.cells(board, letter(turn)).value_or(0);
  const Cells waiting = rows.cells(board, letter(opponent(turn))).value_or(0);
  const int pieces = count(mover | waiting);
  const bool in_turn =
      pieces == board.all_pieces() || (pieces < board.all_pieces() && turn == turn_after(pieces));
  if (!in_turn || count(mover) != pieces / 2)
    text.fault("has the wrong numbers of pieces for " + name(turn) + "'s turn");
  const Position position{board.set_of(mover), board.set_of(waiting), turn};
  if (!game.legal(position)) text.fault("is not a legal position");
  return position;
}

struct Claim {
  Position start;
  optional<int> plies_left{};  // negative if the limit is past; none if there is no limit
  optional<Win> win{};         // none for a draw
  bool exact = true;           // as a draw is

  bool has_time_for(int plies) const { return !plies_left || plies <= *plies_left; }
};

Claim read_claim(Text& text, const Game& game) {
  const string limit = text.take(R"(limit-plies (none|\d{1,9}|1000000000))");

  const auto at = text.show(R"(position ([bw./]+) ([bw]) (\d{1,9}|1000000000))");
  Claim claim{position_of(text, game, {at[1]}, at[2])};
  const int drops_left = game.board().all_pieces() - game.board().pieces(claim.start);
  const int clock = stoi(at[3]);
  if (drops_left > 0 && clock != 0) text.fault("has a clock that runs before the last drop");
  if (drops_left == 0 && claim.start.turn != turn_after(clock))
    text.fault("has a clock at which it is " + name(turn_after(clock)) + "'s turn");
  if (limit != "none") claim.plies_left = drops_left + stoi(limit) - clock;
  text.advance();

  const auto words = text.show(R"(claim (draw|(Black|White) ([1-9]) (within|exactly) (\d{1,5})))");
  if (words[1] != "draw") {
    const Win win{words[2] == "Black" ? Colour::black : Colour::white, stoi(words[3]),
                  stoi(words[5])};
    if (!game.scores().count(win.points)) text.fault("claims points that no figure scores");
    if (!claim.has_time_for(win.plies)) text.fault("claims a win that the limit has no time for");
    claim.win = win;
    claim.exact = words[4] == "exactly";
  }
  text.advance();
  return claim;
}

Strategy read_strategy(Text& text, const Game& game) {
  const Board& board = game.board();
  Strategy strategy;
  for (; text.line() != "end"; text.advance()) {
    const auto words = text.match(R"(([bw./]+) ([bw]) (\S+))");
    const Position position = position_of(text, game, {words[1]}, words[2]);
    const vector<Position> next = game.prospect(position).next;
    const auto chosen = std::find_if(next.begin(), next.end(), [&](Position after) {
      return board.move_text(position, after) == words[3];
    });
    if (chosen == next.end()) text.fault("has an illegal move");
    const auto entry = strategy.emplace(board.least(position), board.least(*chosen)).first;
    if (entry->second == board.least(*chosen)) continue;
    text.fault("differs from an earlier entry for the same position");
  }
  return strategy;
}

// Each is `.`, or a number in base 26 with only its last digit in lower case.
vector<Distance> distances_in(const Text& text) {
  constexpr int kBase = 26;
  vector<Distance> distances;
  int carried = 0;
  for (const char digit : text.line()) {
    if (digit == '.' && carried == 0) {
      distances.push_back(Distance::draw());
    } else if (digit >= 'A' && digit <= 'Z' && carried < kLongestDistance) {
      carried = kBase * (carried + digit - 'A');
      if (carried == 0) text.fault("has a distance with a leading zero");
    } else if (digit >= 'a' && digit <= 'z' && carried < kLongestDistance) {
      distances.emplace_back(std::exchange(carried, 0) + digit - 'a');
    } else {
      text.fault("has something that is not a distance");
    }
  }
  if (carried != 0) text.fault("ends within a distance");
  return distances;
}

Table read_table(Text& text, const Board& board, int goal) {
  if (text.line() == "end") text.fault("should start the table for the score " + to_string(goal));
  Table table{goal, vector<vector<Distance>>(board.set_count())};
  for (int pieces = 0; pieces <= board.all_pieces(); ++pieces) {
    for (const Set mover : listed_movers(board, pieces)) {
      const vector<Distance> distances = distances_in(text);
      auto next = distances.begin();
      table.rows[mover].resize(board.set_count(), Distance::draw());
      for (const Set waiting : waiting_sets(board, pieces)) {
        if (board.cells(mover) & board.cells(waiting)) continue;
        if (next == distances.end()) text.fault("lacks a distance");
        table.rows[mover][waiting] = *next++;
      }
      if (next != distances.end()) text.fault("is too long");
      text.advance();
    }
  }
  return table;
}

// ---- The verdict ----

// One table shows the win, if there is one, and another that nobody can force the next score.
void check_exact_value(Text& text, const Game& game, const Claim& claim) {
  if (claim.win) {
    const Table table = read_table(text, game.board(), claim.win->points);
    const Distance distance = table.at(game.board(), claim.start);
    const Colour winner = distance.mover_wins() ? claim.start.turn : opponent(claim.start.turn);
    if (distance.is_draw() || distance.plies() != claim.win->plies || winner != claim.win->winner)
      refuse("the table gives another value");
    check_table(game, table);
  }
  const auto next_score = game.scores().upper_bound(claim.win ? claim.win->points : 0);
  if (next_score == game.scores().end()) return;
  const Table table = read_table(text, game.board(), *next_score);
  const Distance distance = table.at(game.board(), claim.start);
  if (!distance.is_draw() && claim.has_time_for(distance.plies()))
    refuse("the table has a win that the claim denies");
  check_table(game, table);
}

string in_words(const Game& game, const Claim& claim) {
  if (!claim.win) return "neither side can force a win";
  const auto [winner, points, plies] = *claim.win;
  const bool scored = game.scores().size() > 1;
  string words = name(winner) + " can force a win";
  if (scored) words += " worth " + to_string(points) + " or more";
  words += " within " + to_string(plies) + (plies == 1 ? " ply" : " plies");
  if (!claim.exact) return words;
  if (!scored) return words + ", and no quicker or better one";
  // A win for fewer points may well be quicker.
  return words + ", but cannot force that much sooner, or more than " + to_string(points) +
         " at all";
}

// What the certificate proves.
string check(Text text) {
  const Game game = read_game(text);
  const Claim claim = read_claim(text, game);
  if (claim.win && !claim.exact) {
    check_strategy(game, read_strategy(text, game), claim.start, *claim.win);
  } else {
    check_exact_value(text, game, claim);
  }
  text.match("end");
  text.advance();
  if (!text.is_over()) text.fault("comes after the end");
  return in_words(game, claim);
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 2) refuse("give one certificate: check FILE");
  const string proved = check(Text(argv[1]));
  std::cout << "Proved, for these rules and this position: " << proved << ".\n";
} catch (const std::exception& fault) {
  std::cerr << "Not proved: " << fault.what() << '\n';
  return 1;
}
