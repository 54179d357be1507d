// Proves a table. Every legal position must have the value that the rules and its children's values
// give it. That is enough: by induction on the distance, only the true values can pass, for a false
// win or loss has no chain of children down to a finished game, and a false draw has such a child.
//
// This uses the game and the reader, and nothing of the kernel. It streams the two large layers
// and checks them by whole rows; plain_check.hpp has the plain form, which it runs on a sample.
#pragma once

#include "core/table/late_rows.hpp"
#include "core/table/table.hpp"
#include "solver/proof/proof.hpp"

namespace teeko {

Proof verify(const Table& table, StreamOptions options = {});

}  // namespace teeko
