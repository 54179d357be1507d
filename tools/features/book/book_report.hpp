#pragma once

#include <string>

#include "tools/features/book/book.hpp"
#include "tools/report/json.hpp"

namespace teeko {

struct Book {
  Solution solution;
  Position start;
  std::vector<Opening> openings;
  Notation notation;

  Json json() const;
  std::string csv() const;
  std::string text() const;
  std::string markdown() const;
};

}  // namespace teeko
