#include "tools/features/query/batch.hpp"

#include <map>
#include <mutex>
#include <nlohmann/json.hpp>
#include <set>

#include "core/platform/parallel.hpp"
#include "core/platform/terminal.hpp"
#include "core/support/text.hpp"
#include "core/text/variants.hpp"
#include "tools/input/saved_position.hpp"
#include "tools/report/answer_report.hpp"
#include "tools/report/csv.hpp"

namespace teeko {
namespace {

constexpr std::size_t kLinesPerTask = 256;
constexpr const char* kBatchColumns =
    "input_line,position,result,plies,points,moves,line,rules,error,points_needed";
constexpr std::size_t kMostRemembered = 1000;

/// One set of rules of a batch.
struct Answerer {
  Answerer(Solution opened, Notation notation)
      : solution(std::move(opened)),
        writers(thread_count(), AnswerJsonWriter(solution, notation)) {}

  Solution solution;
  std::vector<AnswerJsonWriter> writers;  ///< by thread
};

class Batch {
 public:
  explicit Batch(const BatchOptions& options) : options_(options) {}

  /// Returns the number of errors.
  std::size_t print_answers(std::vector<ListedPosition>& rows) {
    std::vector<Answerer*> answerers;
    answerers.reserve(rows.size());
    for (ListedPosition& row : rows) answerers.push_back(prepare(row));

    std::vector<std::string> parts((rows.size() + kLinesPerTask - 1) / kLinesPerTask);
    parallel_for(parts.size(), [&](std::size_t part) {
      const std::size_t end = std::min(rows.size(), (part + 1) * kLinesPerTask);
      for (std::size_t i = part * kLinesPerTask; i < end; ++i)
        append_line(rows[i], answerers[i], parts[part]);
    });
    for (const std::string& part : parts) print(part);
    flush_output();  // a program on a pipe may be waiting for these before it sends more
    return std::ranges::count_if(rows,
                                 [](const ListedPosition& row) { return !row.fault.empty(); });
  }

 private:
  /// Null if the row has a fault.
  Answerer* prepare(ListedPosition& row) {
    unwrap_row(row, note_once_);
    if (!row.fault.empty()) return nullptr;
    const char* const column = row.rules.empty() ? "in 'variant'" : "in 'rules'";
    try {
      if (options_.rows_may_name_rules) {
        row.rules = agreed_rules(row.variant, row.rules);
      } else if (!row.rules.empty() || !row.variant.empty()) {
        note_once_("not used: the rules that the input names, since the command line gives rules");
        row.rules.clear();
      }
      if (const auto known = by_spelling_.find(row.rules); known != by_spelling_.end())
        return known->second;
      Answerer* const answerer = at_place(column, [&] {
        return &answerer_for(row.rules.empty() ? options_.rules : parse_rules(row.rules));
      });
      if (by_spelling_.size() < kMostRemembered) by_spelling_.emplace(row.rules, answerer);
      return answerer;
    } catch (const InputError& error) {
      row.fault = error.what();
    } catch (const TableError& error) {
      if (row.rules.empty() || error.kind() != TableError::Kind::missing) throw;
      row.fault = error.what();
    }
    return nullptr;
  }

  Answerer& answerer_for(const Rules& rules) {
    const std::string label = rules_label(rules);
    if (const auto known = by_label_.find(label); known != by_label_.end()) return known->second;
    if (by_label_.size() >= kMostRuleSetsInBatch && rules != options_.rules)
      refuse("one input may name at most {} sets of rules", kMostRuleSetsInBatch);
    return by_label_.try_emplace(label, options_.open(rules), options_.notation).first->second;
  }

  void append_line(ListedPosition& row, Answerer* answerer, std::string& output) const {
    try {
      if (answerer != nullptr) {
        const Solution& solution = answerer->solution;
        const Answer found = answer(
            solution,
            parse_position(solution.game(), row.text, options_.notation, row.turn, note_once_),
            options_.parts);
        if (json_) {
          answerer->writers[thread_number()].append(found, output);
        } else if (csv_) {
          Json fields = answer_json(solution, found, options_.notation);
          if (found.moves)
            fields["moves"] = valued_moves_text(solution, *found.moves, options_.notation);
          output += csv_row(fields, {{"input_line", row.line_number}}, kBatchColumns);
          return;
        } else {
          output += answer_line(solution, found, options_.notation);
        }
      }
    } catch (const InputError& error) {
      row.fault = error.what();
    }
    if (!row.fault.empty()) {
      const Json error = {{"input_line", row.line_number}, {"error", row.fault}};
      output += json_  ? json_text(error)
                : csv_ ? std::string(trim(csv_row(error, {}, kBatchColumns), "\n"))
                       : fmt::format("error: line {}: {}", row.line_number, row.fault);
    }
    output += '\n';
  }

  const BatchOptions& options_;
  bool json_ = options_.format == "json";
  bool csv_ = options_.format == "csv";
  std::map<std::string, Answerer> by_label_;
  std::map<std::string, Answerer*> by_spelling_;
  std::mutex noting_;
  std::set<std::string> noted_;
  Notes note_once_ = [this](const Note& note) {
    const std::lock_guard lock(noting_);
    if (noted_.size() < kMostRemembered && noted_.insert(note.text).second) options_.note(note);
  };
};

}  // namespace

std::size_t answer_batch(PositionList& list, const BatchOptions& options) {
  if (options.format == "csv") print(csv_heading(kBatchColumns));
  Batch batch(options);
  std::size_t errors = 0;
  for (auto rows = list.next_chunk(); !rows.empty(); rows = list.next_chunk())
    errors += batch.print_answers(rows);
  return errors;
}

}  // namespace teeko
