#include "tools/input/cell_grid.hpp"

#include <algorithm>

#include "core/support/error.hpp"
#include "core/support/text.hpp"
#include "core/text/format.hpp"

namespace teeko {
namespace {

using std::string_view_literals::operator""sv;

struct Meaning {
  std::string_view token;
  std::optional<Side> side;
};

constexpr auto kEmpty = std::nullopt;
constexpr Meaning kMeanings[]{
    {".", kEmpty},          {"b", Side::black},  {"w", Side::white},   {"-", kEmpty},
    {"x", Side::black},     {"o", Side::white},  {"0", kEmpty},        {"1", Side::black},
    {"2", Side::white},     {"-1", Side::white}, {"_", kEmpty},        {"black", Side::black},
    {"white", Side::white}, {"r", Side::white},  {"red", Side::white}, {"", kEmpty},
    {"null", kEmpty},       {"none", kEmpty},    {"nil", kEmpty},      {"empty", kEmpty}};

/// Nearly every token is one character, and a batch has millions of them.
constexpr auto kMeaningByCharacter = [] {
  std::array<const Meaning*, 256> table{};
  for (const Meaning& meaning : kMeanings) {
    if (meaning.token.size() == 1) table[static_cast<unsigned char>(meaning.token[0])] = &meaning;
  }
  return table;
}();

const Meaning* meaning_of_word(std::string_view token) {
  const auto found = std::ranges::find(kMeanings, token, &Meaning::token);
  return found == std::end(kMeanings) ? nullptr : found;
}

inline const Meaning* meaning_of(std::string_view token) {
  return token.size() == 1 ? kMeaningByCharacter[static_cast<unsigned char>(token[0])]
                           : meaning_of_word(token);
}

bool is_number(std::string_view token) { return !token.empty() && is_digit(token.back()); }

/// NumPy and spreadsheets write "1.", "1.0" and "1.00e+00", and a negated board has "-0.".
std::string_view without_fraction(std::string_view word) {
  const auto whole = word.substr(0, word.find('.'));
  auto fraction = word.substr(std::min(whole.size() + 1, word.size()));
  if (fraction.ends_with("e+00")) fraction.remove_suffix(4);
  if (!is_number(whole) || whole.size() > 2 || !trim(fraction, "0").empty()) return word;
  return whole == "-0" ? "0" : whole;
}

}  // namespace

std::optional<Side> side_of_token(std::string_view token) {
  const Meaning* const meaning = meaning_of(token);
  return meaning == nullptr ? std::nullopt : meaning->side;
}

void CellGrid::add_item(std::string_view item) {
  item = trim(item, " \t\"'");
  const bool one_token = meaning_of(without_fraction(item)) != nullptr || to_integer(item) ||
                         item.find_first_not_of(".-_bwxor123456789") != std::string_view::npos;
  one_token ? tokens_.push_back(without_fraction(item)) : add_word(item);
}

void CellGrid::add_word(std::string_view word) {
  if (const auto token = of_numbers_ ? without_fraction(word) : word;
      (of_numbers_ || !is_number(token)) && meaning_of(token) != nullptr)
    return tokens_.push_back(token);
  const std::size_t start = tokens_.size();
  const std::string_view whole = word;
  while (!word.empty()) {
    const auto token =
        of_numbers_ && word.starts_with("-1") ? word.substr(0, 2) : letter_at(word, 0);
    if (const int run = token[0] - '0'; !of_numbers_ && run >= 1 && run <= 9) {
      tokens_.insert(tokens_.end(), run, ".");
      largest_run_ = std::max(largest_run_, run);
    } else {
      tokens_.push_back(token);
    }
    word.remove_prefix(token.size());
  }
  if (tokens_.size() > start + 1) long_words_.push_back({whole, start, tokens_.size()});
}

// No run is 0 long, and nobody writes an empty board with runs of 1 and 2 alone.
bool CellGrid::seems_of_numbers() const {
  if (of_numbers_ || std::ranges::count(tokens_, "0"sv) > 0) return true;
  return std::ranges::all_of(
             tokens_, [](auto token) { return is_number(token) || !side_of_token(token); }) &&
         largest_run_ <= 2 && (largest_run_ > 0 || std::ranges::any_of(tokens_, is_number));
}

std::string CellGrid::place_of(Board board, std::size_t token) const {
  if (std::ssize(row_ends_) != board.ranks()) return "the board";
  const auto row = std::ranges::upper_bound(row_ends_, token) - row_ends_.begin();
  return fmt::format("rank {}", upside_down ? row + 1 : board.ranks() - row);
}

InputError CellGrid::bad_symbol(Board board, std::size_t token, std::string_view symbol) const {
  return coded_error("bad_symbol", "{} has {} where a piece (b, w) or an empty cell (.) should be",
                     place_of(board, token), excerpt(symbol));
}

// In a row with a word for each cell, a word such as "w1" is one symbol, and not a piece and a run.
std::vector<CellGrid::Word> CellGrid::words_meant_as_cells(std::size_t cells_in_row) const {
  std::vector<Word> found;
  auto word = long_words_.begin();
  for (std::size_t row = 0; row < row_ends_.size(); ++row) {
    std::size_t words = row_ends_[row] - (row == 0 ? 0 : row_ends_[row - 1]);
    const auto first = word;
    for (; word != long_words_.end() && word->end <= row_ends_[row]; ++word)
      words -= word->end - word->start - 1;
    if (words == cells_in_row) found.insert(found.end(), first, word);
  }
  return found;
}

void CellGrid::require_symbols(Board board, std::size_t cells_in_row) const {
  if (const auto words = words_meant_as_cells(cells_in_row); !words.empty()) {
    std::vector<std::string> all;
    for (const Word& word : words) {
      if (std::ranges::count(all, excerpt(word.text)) == 0) all.push_back(excerpt(word.text));
    }
    throw bad_symbol(board, words[0].start, words[0].text)
        .between("", all.size() > 1 ? fmt::format(" (none of {} is one)", join(all, ", ")) : "");
  }
  const auto unknown = std::ranges::find(tokens_, nullptr, meaning_of);
  if (unknown == tokens_.end()) return;
  const auto token = static_cast<std::size_t>(unknown - tokens_.begin());
  const auto word = std::ranges::upper_bound(long_words_, token, {}, &Word::end);
  const bool in_word = word != long_words_.end() && word->start <= token;
  throw bad_symbol(board, token, *unknown)
      .between("", in_word ? ", in " + excerpt(word->text) : "");
}

void CellGrid::require_shape(Board board) const {
  const int ranks = board.ranks();
  const bool one_run = row_ends_.size() == 1;
  if (row_ends_.empty()) refuse_as("empty_position", "the position has no cells");
  const std::size_t wanted = one_run ? board.cell_count() : board.files();
  require_symbols(board, wanted);
  if (!one_run && std::ssize(row_ends_) != ranks)
    refuse_as("rank_count", "the position has {} ranks, and the board has {}", row_ends_.size(),
              ranks);
  for (std::size_t row = 0; row < row_ends_.size(); ++row) {
    const std::size_t cells = row_ends_[row] - (row == 0 ? 0 : row_ends_[row - 1]);
    if (cells != wanted) {
      refuse_as("cell_count", "{} has {} cells, not {}",
                one_run ? "the board" : fmt::format("rank {}", upside_down ? row + 1 : ranks - row),
                cells, wanted);
    }
  }
}

std::array<CellSet, 2> CellGrid::pieces(Board board) const {
  require_shape(board);
  std::array<CellSet, 3> cells{};  // Black's, White's and the empty ones
  // One meaning has one spelling. Otherwise a third symbol, or a stray 0, would pass for a cell.
  std::array<const Meaning*, 3> spellings{};
  for (int place = 0; place < board.cell_count(); ++place) {
    const std::string_view token = tokens_[place];
    const Meaning* const meaning = meaning_of(token);
    const auto side = meaning->side;
    const std::size_t kind = side ? static_cast<std::size_t>(*side) : 2;
    const Meaning*& spelling = spellings[kind];
    if (spelling != nullptr && spelling != meaning &&
        (side || token == "0" || spelling->token == "0")) {
      refuse_as("two_spellings", "{} are written as both '{}' and '{}'",
                side ? fmt::format("{}'s pieces", name(*side)) : "empty cells", spelling->token,
                token);
    }
    spelling = meaning;
    const int row = place / board.files();
    const int column = place % board.files();
    cells[kind] = cells[kind].with(board.at(mirrored ? board.files() - 1 - column : column,
                                            upside_down ? row : board.ranks() - 1 - row));
  }
  return {cells[0], cells[1]};
}

}  // namespace teeko
