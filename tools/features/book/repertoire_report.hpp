#pragma once

#include <string>
#include <vector>

#include "solver/play/playbook_tree.hpp"
#include "tools/features/book/traps.hpp"
#include "tools/report/json.hpp"

namespace teeko {

/// A repertoire, with its only moves and its traps.
class RepertoireReport {
 public:
  RepertoireReport(Solution solution, const Playbook& repertoire, Notation notation);

  Json json() const;
  std::string csv() const;
  std::string text() const;
  std::string markdown() const;
  std::string svg() const;

 private:
  struct Entry {
    bool is_only = false;
    std::vector<Trap> traps{};  ///< after its move
  };

  const Entry& entry_of(const Branch& branch) const { return entries_[branch.entry - 1]; }
  std::string summary() const;
  std::string preface() const;
  std::string tree_text() const;
  std::string traps_text(const std::vector<Trap>& traps, int depth) const;
  Json traps_json(const std::vector<Trap>& traps) const;

  Solution solution_;
  Position start_;
  Side side_;
  Notation notation_;
  std::vector<Branch> tree_;
  std::vector<Trap> first_traps_;  ///< at the start
  std::vector<Entry> entries_;
};

}  // namespace teeko
