#include "solver/kernel/exchange.hpp"

#include "core/platform/parallel.hpp"

namespace teeko {

void Exchange::for_each_band(const BitMatrix& matrix,
                             const std::function<void(const Band&)>& visit) {
  parallel_for(matrix.all_strips(), [&](std::size_t number) {
    Band band{number, std::vector<const Line*>(matrix.all_strips())};
    for (std::size_t strip = 0; strip < band.tiles.size(); ++strip)
      band.tiles[strip] = matrix.tile(number, strip);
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
