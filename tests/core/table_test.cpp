#include "core/platform/atomic_file.hpp"
#include "solver/jobs/table_store.hpp"
#include "tests/support.hpp"

namespace teeko::test {
namespace {

/// What reading all of a table says.
std::string table_fault(const std::string& bytes, const Rules& rules) {
  try {
    Table(TableFile(ByteSource::memory(bytes), &rules)).unpack();
  } catch (const TableError& error) {
    return error.what();
  }
  return "no fault";
}

}  // namespace

TEST_CASE("blocks keep distances past one byte") {
  for (const int longest : {254, 255, 256, Distance::kLongest}) {
    const std::vector entries{Distance::never(), Distance::of(0), Distance::of(longest),
                              Distance::of(7)};
    std::vector<Distance> back(entries.size());
    const auto block = PlainBlock::unpack(pack_block(entries, 3), entries.size());
    block.value().copy_to(back);
    CHECK((*block)[2] == entries[2]);
    CHECK(back == entries);
  }
  CHECK_FALSE(PlainBlock::unpack(pack_block(std::vector<Distance>(4), 3), 3));
}

TEST_CASE("a file that cannot be trusted says why and what to do") {
  const Rules rules = parse_rules("base --board 4");
  const std::string good = solve_table(rules).bytes();
  std::string newer = good;
  newer[8] = 2;
  CHECK(table_fault(good, rules) == "no fault");
  CHECK_CONTAINS(table_fault("", rules), "is truncated");
  CHECK_CONTAINS(table_fault(good.substr(0, good.size() / 2), rules), "truncated");
  CHECK_CONTAINS(table_fault(good + "x", rules), "teeko solve --force --variant base --board 4");
  CHECK_CONTAINS(table_fault("%PDF-1.7 and so on", rules), "is not a teeko table");
  CHECK_CONTAINS(table_fault(newer, rules), "Upgrade teeko");
  CHECK_CONTAINS(table_fault(good, parse_rules("junior --board 4")), "other rules");
}

TEST_CASE("no flipped byte or truncation goes unnoticed", "[damage]") {
  const Rules rules = parse_rules("scarne-standard --board 4");
  const std::string good = solve_table(rules).bytes();
  std::mt19937_64 random(3);
  int unnoticed = 0;
  for (std::size_t i = 0; i < 3000; ++i) {
    // Every byte of the header and of the index, and then anywhere.
    const std::size_t place = i < 200   ? i
                              : i < 500 ? good.size() + 199 - i
                                        : random() % good.size();
    std::string flipped = good;
    flipped[place] = static_cast<char>(flipped[place] ^ (1 + random() % 255));
    unnoticed += table_fault(flipped, rules) == "no fault";
    unnoticed += table_fault(good.substr(0, place), rules) == "no fault";
  }
  CHECK(unnoticed == 0);
}

TEST_CASE("solving replaces a damaged table, and a foreign file only by force") {
  const Scratch folder;
  const TableStore store(folder.path());
  const std::vector rules{parse_rules("base --board 4")};
  CHECK(store.solve(rules, false).front().solved_now);
  CHECK_FALSE(store.solve(rules, false).front().solved_now);

  const auto path = store.path_of(rules.front());
  std::filesystem::resize_file(path, 1000);
  CHECK_THROWS_AS(store.table(rules.front()), TableError);
  CHECK(store.solve(rules, false).front().solved_now);

  write_file(path, "somebody's notes");
  CHECK_THROWS_AS(store.solve(rules, false), TableError);
  CHECK(std::filesystem::file_size(path) == 16);
  CHECK(store.solve(rules, true).front().solved_now);
}

}  // namespace teeko::test
