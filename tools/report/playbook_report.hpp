// What a strategy and a repertoire share.
#pragma once

#include <string>
#include <vector>

#include "solver/play/playbook_guide.hpp"
#include "tools/report/diagram_sheet.hpp"
#include "tools/report/json.hpp"

namespace teeko {

/// Such as "b2: d2".
std::string branch_text(Board board, const Branch& branch, Notation notation);

/// A line of a tree: the number of a new entry, and `text` at the branch's depth.
std::string branch_line(const Branch& branch, std::string_view text);

/// Adds `strategy`, with its entries in the order of their numbers, and `tree`.
void add_playbook(Json& object, Board board, const std::vector<Branch>& tree, Notation notation);

/// One for each entry, with the number of the one that it comes from.
std::vector<SheetDiagram> entry_diagrams(Board board, const std::vector<Branch>& tree,
                                         Notation notation);

/// What `guide` says here and after each move. Entries are named as in `strategy`. It may be null.
Json advice_json(const Solution& solution, const Position& position, const PlaybookGuide* guide,
                 Notation notation);

}  // namespace teeko
