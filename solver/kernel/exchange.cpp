#include "solver/kernel/exchange.hpp"

#include "core/platform/parallel.hpp"

namespace teeko {

void Exchange::for_each_band(const BitMatrix& matrix,
                             const std::function<void(const Band&)>& visit) {
  const std::size_t strips = matrix.shape().strips;
  parallel_for(strips, [&](std::size_t number) {
    Band band{number, std::vector<const Line*>(strips)};
    for (std::size_t strip = 0; strip < strips; ++strip)
      band.by_strip[strip] = matrix.crossing(number, strip);
    visit(band);
  });
}

void Exchange::for_each_log_band(std::size_t bands, const LogPart& own_part,
                                 const LogVisit& visit) {
  std::vector<std::string> scratches(thread_count());
  parallel_for(bands, [&](std::size_t band) {
    std::string& bytes = scratches[thread_number()];
    bytes.clear();
    own_part(band, bytes);
    visit(band, bytes);
  });
}

void Exchange::collect(const std::vector<std::string>& blocks, const ByteSink& sink) {
  for (const std::string& block : blocks) sink(block);
}

}  // namespace teeko
