#pragma once

#include <memory>
#include <optional>
#include <string>

#include "core/support/progress.hpp"
#include "tools/input/game_record.hpp"

namespace teeko {

/// What holds for games whose tags do not say otherwise.
class RecordDefaults {
 public:
  RecordDefaults(const Rules& rules, Notation notation)
      : usual_(std::make_shared<const Game>(rules)), notation_(notation) {}

  const Rules& rules() const { return usual_->rules(); }
  Notation notation_for(const GameRecord& record, const Notes& note) const;

  /// Most games of a file have the same rules, which take longer to set up than a game to read.
  std::shared_ptr<const Game> game_for(const GameRecord& record, const Notes& note);

 private:
  std::shared_ptr<const Game> usual_;
  Notation notation_;
  std::string last_text_;
  std::shared_ptr<const Game> last_;
};

/// Whether its tag Board is read as the size.
bool has_size_tag(const GameRecord& record);

}  // namespace teeko
