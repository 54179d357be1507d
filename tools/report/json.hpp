#pragma once

#include <string>

#include "core/game/game.hpp"
#include "core/game/value.hpp"
#include "core/support/note.hpp"
#include "core/text/notation.hpp"
#include "tools/input/json.hpp"

namespace teeko {

/// An empty object that takes a dozen fields without growing, which would copy them all.
Json object_with_room();

/// An object that starts by naming its rules: `variant` is the preset, and `rules` has what was
/// changed on top of it too.
Json object_naming(const Rules& rules, const std::string& label);
Json object_naming(const Rules& rules);

/// Names teeko's version, for the answers that a paper may quote.
void add_version(Json& object);

/// Adds `result`, `plies` and, in a scored game, `points`.
void add_value(Json& object, const Rules& rules, Value value);
Json value_json(const Rules& rules, Value value);

/// Names the notation, unless it is the usual one.
void add_notation(Json& object, Notation notation);

/// "black" or "white".
const char* side_json(Side side);
Json figure_json(const Rules& rules, const Figure& figure, Notation notation);

/// `error` with its `code` and `parameters`, and any `input_line`, `move` and `option`.
Json error_json(const std::string& message, const Cause& cause);

/// Its `code` and `parameters`, and the error that it is `because` of, if any. With the code
/// `other`, its text is the parameter.
Json note_json(const Note& note);

/// Adds its text to `notes`, and the rest to `note_codes`.
void add_note(Json& object, const Note& note);

/// Every rule option with its value.
Json options_json(const Rules& rules);

}  // namespace teeko
