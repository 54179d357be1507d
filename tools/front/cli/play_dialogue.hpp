#pragma once

#include <string>
#include <string_view>

#include "tools/features/play/play_session.hpp"
#include "tools/front/cli/call.hpp"
#include "tools/front/cli/record_file.hpp"
#include "tools/report/json.hpp"

namespace teeko {

/// The talk between `play` and a person or a program, over standard input and output.
class PlayDialogue {
 public:
  /// `own_file` may be written over. With `--save` it is, after every move.
  PlayDialogue(const Call& call, const Solution& solution, PlaySession& session, RecordFile resumed,
               std::string own_file)
      : call_(call),
        solution_(solution),
        session_(session),
        resumed_(std::move(resumed)),
        own_file_(std::move(own_file)) {}

  void run();

 private:
  /// Plays the program's moves, and goes on to the next game of a match, until the person is asked.
  void advance();
  void play(Move move);

  /// False to quit.
  bool obey(std::string_view line);
  void save(std::string path, bool replace);

  void show_turn() const;
  void show_hint() const;
  void show_game_over() const;
  void say(const char* event, const Json& fields, std::string_view text) const;
  std::string score_text() const;
  std::string help_text() const;

  const Call& call_;
  const Solution& solution_;
  PlaySession& session_;
  RecordFile resumed_;
  std::string own_file_;
};

}  // namespace teeko
