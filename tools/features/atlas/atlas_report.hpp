#pragma once

#include <string>
#include <vector>

#include "tools/features/atlas/atlas.hpp"
#include "tools/report/json.hpp"
#include "tools/report/text.hpp"

namespace teeko {

Json atlas_json(const std::vector<AtlasEntry>& atlas, Notation notation);
std::string atlas_csv(const std::vector<AtlasEntry>& atlas, Notation notation);
std::string atlas_text(const std::vector<AtlasEntry>& atlas, Markup markup);

}  // namespace teeko
