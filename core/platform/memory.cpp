#include "core/platform/memory.hpp"

#include "core/platform/system.hpp"

namespace teeko {

Pages::Pages(std::size_t bytes) : mapping_(nullptr, Unmap{0}), bytes_(bytes) {
  if (bytes == 0) return;
  const os::Zeros zeros = os::take_zeros(bytes);
  mapping_ = {zeros.block, Unmap{zeros.block_bytes}};
  start_ = zeros.start;
}

void Pages::Unmap::operator()(void* start) const { os::free_zeros(start, bytes); }

}  // namespace teeko
