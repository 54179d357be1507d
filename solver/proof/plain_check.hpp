// The proof at its plainest: `one_ply_back` for one position after another.
#pragma once

#include "core/support/progress.hpp"
#include "core/table/table.hpp"
#include "solver/proof/proof.hpp"

namespace teeko {

/// Checks every equation of a layer. It unpacks that layer and the next.
void check_plainly(const Table& table, int pieces, ProofLedger& ledger, const Progress& progress);

/// Hands the rows of a whole layer to the ledger.
void add_layer(const Table& table, int pieces, ProofLedger& ledger);

/// What `verify` gives, more slowly, and with the whole table unpacked.
Proof verify_plainly(const Table& table, const Progress& progress = {});

}  // namespace teeko
