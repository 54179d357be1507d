#include "tools/input/csv.hpp"

#include <boost/spirit/home/x3.hpp>

namespace teeko {

// Boost.Spirit does the reading. libcsv is not on conda-forge, and Boost.Tokenizer drops the
// doubled quotes that spreadsheets write.
std::optional<std::vector<std::string>> csv_fields(std::string_view record, char separator,
                                                   Quoting quoting) {
  namespace x3 = boost::spirit::x3;
  const auto spaces = *x3::lit(' ');
  const auto inside = x3::rule<struct Inside, std::string>() =
      spaces >> '"' >> *(~x3::char_('"') | '"' >> x3::char_('"')) >> '"';
  const auto quoted = inside >> spaces >> &(x3::lit(separator) | x3::eoi);
  const auto start = (!(spaces >> '"')) | (x3::eps(quoting == Quoting::loose) >> inside);
  const auto plain = x3::raw[start >> *~x3::char_(separator)];
  const auto field = (x3::rule<struct Quoted, std::string>() = &quoted >> quoted) |
                     (x3::rule<struct Plain, std::string>() = plain);
  std::vector<std::string> fields;
  if (!x3::parse(record.begin(), record.end(), field % separator >> x3::eoi, fields))
    return std::nullopt;
  return fields;
}

}  // namespace teeko
