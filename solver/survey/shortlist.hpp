#pragma once

#include <algorithm>
#include <array>
#include <limits>
#include <mutex>
#include <tuple>
#include <vector>

#include "solver/survey/matches.hpp"

namespace teeko {

/// The first few of the positions that matches count, whichever thread finds them and when.
class Shortlist {
 public:
  /// The least comes first. Ties go by the clocks and then the slots, so equal ranks must be of one
  /// layer.
  using Rank = std::array<int, 2>;
  enum class Takes { all_twins, one_twin };

  Shortlist(const Conditions& conditions, std::size_t most, Takes takes)
      : conditions_(conditions), most_(most), takes_(takes) {}

  template <class RankOf>
  void offer(std::span<const Match> matches, RankOf rank_of) {
    if (matches.empty() || most_ == 0) return;
    const LayerIndex& index = conditions_.solution().table().index(matches[0].position.pieces());
    Key bar = current_bar();
    std::vector<Entry> entries;
    for (const Match& run : matches) {
      const Rank rank = rank_of(run);
      if (rank > std::get<Rank>(bar)) continue;
      const std::size_t row = index.rows().member(index.sets_of(run.position).first).set_class;
      for (Match match = run; match.position.clock <= run.last_clock(); match.position.clock += 2) {
        if (Key{rank, match.position.clock, row * index.row_length() * kSymmetries} > bar) break;
        const std::size_t first = entries.size();
        for_each_twin(conditions_, match, [&](const Position& twin, std::uint64_t slot) {
          entries.push_back({{rank, twin.clock, slot}, twin});
        });
        if (takes_ == Takes::one_twin) keep_first(entries, 1, first);
        if (entries.size() < 2 * most_) continue;
        keep_first(entries, most_);
        bar = std::min(bar, entries.back().key);
      }
    }
    const std::lock_guard lock(mutex_);
    entries_.insert(entries_.end(), entries.begin(), entries.end());
    if (!entries.empty()) keep_first(entries_, most_);
  }

  std::vector<Position> positions() const {
    std::vector<Position> all(entries_.size());
    std::ranges::transform(entries_, all.begin(), &Entry::position);
    return all;
  }

 private:
  using Key = std::tuple<Rank, int, std::uint64_t>;
  struct Entry {
    Key key;
    Position position;
  };

  static void keep_first(std::vector<Entry>& entries, std::size_t most, std::size_t skipped = 0) {
    const auto rest = std::span(entries).subspan(skipped);
    const auto kept = rest.first(std::min(most, rest.size()));
    std::ranges::partial_sort(rest, kept.end(), {}, &Entry::key);
    entries.resize(skipped + kept.size());
  }

  Key current_bar() {
    const std::lock_guard lock(mutex_);
    return entries_.size() < most_ ? Key{{std::numeric_limits<int>::max()}, 0, 0}
                                   : entries_.back().key;
  }

  const Conditions& conditions_;
  std::size_t most_;
  Takes takes_;
  std::mutex mutex_;
  std::vector<Entry> entries_;  ///< sorted
};

}  // namespace teeko
