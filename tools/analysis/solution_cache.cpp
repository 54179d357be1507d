#include "tools/analysis/solution_cache.hpp"

#include "core/game/variants.hpp"

namespace teeko {

std::shared_ptr<SolutionCache::Entry> SolutionCache::entry_for(
    const Rules& rules, std::promise<std::shared_ptr<const Table>>& promise, bool& added) {
  const std::string key = rules_text(rules);
  const std::lock_guard lock(mutex_);
  const auto found = std::ranges::find(entries_, key, &Entry::table_rules);
  added = found == entries_.end();
  if (!added) {
    entries_.splice(entries_.begin(), entries_, found);
    return entries_.front();
  }
  entries_.push_front(std::make_shared<Entry>(
      Entry{key, Game(rules).goals().size(), promise.get_future().share(), {}}));
  std::size_t goals = 0;
  // A table that is dropped here lives on for as long as somebody uses it.
  entries_.remove_if([&](const auto& entry) {
    goals += entry->goals;
    return goals > most_goals_ && entry->table_rules != key;
  });
  return entries_.front();
}

std::shared_ptr<const Solution> SolutionCache::open(const Rules& rules) {
  std::promise<std::shared_ptr<const Table>> promise;
  bool added = false;
  const std::shared_ptr<Entry> entry = entry_for(rules, promise, added);
  if (added) {
    try {
      promise.set_value(opener_(rules));
    } catch (...) {
      promise.set_exception(std::current_exception());
      const std::lock_guard lock(mutex_);
      entries_.remove(entry);  // the next caller tries again
    }
  }
  auto table = std::shared_future(entry->table).get();
  const std::lock_guard lock(mutex_);
  auto& last = entry->last_solution;
  if (!last || last->rules() != rules)
    last = std::make_shared<const Solution>(rules, std::move(table));
  return last;
}

}  // namespace teeko
