#pragma once

#include <string>
#include <vector>

#include "tools/features/claims/judge.hpp"
#include "tools/report/json.hpp"

namespace teeko {

Json claim_json(const Claim& claim);
Json claims_json(const std::vector<Judgement>& judgements, Notation notation);
std::string claims_text(const std::vector<Judgement>& judgements, Notation notation);
std::string claims_markdown(const std::vector<Judgement>& judgements, Notation notation);

}  // namespace teeko
