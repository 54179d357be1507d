#pragma once

#include <memory>
#include <string>

#include "core/table/format.hpp"
#include "core/text/variants.hpp"

namespace teeko {

/// A game and its names. They take a while to make, so those who ask often share one.
class NamedGame : public Game {
 public:
  explicit NamedGame(const Rules& rules)
      : Game(rules),
        label_(rules_label(rules)),
        table_key_(rules_text(rules)),
        file_name_(table_file_name(rules)) {}

  const std::string& label() const { return label_; }

  /// Equal for games with the same table.
  const std::string& table_key() const { return table_key_; }
  const std::string& file_name() const { return file_name_; }

 private:
  std::string label_;
  std::string table_key_;
  std::string file_name_;
};

using SharedGame = std::shared_ptr<const NamedGame>;

inline SharedGame share_game(const Rules& rules) {
  return std::make_shared<const NamedGame>(rules);
}

}  // namespace teeko
