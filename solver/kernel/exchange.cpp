#include "solver/kernel/exchange.hpp"

#include "core/platform/parallel.hpp"

namespace teeko {

void Exchange::for_each_band(std::span<const BitMatrix* const> matrices,
                             const std::function<void(const Band&)>& visit) {
  const std::size_t strips = matrices.front()->all_strips();
  parallel_for(strips, [&](std::size_t number) {
    visit(Band(number, matrices.size(), strips, [&](std::size_t matrix, std::size_t strip) {
      return matrices[matrix]->tile(number, strip);
    }));
  });
}

void Exchange::collect(const std::vector<std::string>& blocks, const ByteSink& sink) {
  for (const std::string& block : blocks) sink(block);
}

}  // namespace teeko
