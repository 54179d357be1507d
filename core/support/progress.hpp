#pragma once

#include "core/support/note.hpp"

namespace teeko {

/// How a long job talks to whoever waits for it. Both calls may come from any thread.
struct Progress {
  /// A line worth keeping.
  Notes note = no_notes;
  /// Where the job stands now; the next status replaces it.
  Notes status = no_notes;
};

}  // namespace teeko
