#include <cstdlib>
#include <memory>
#include <new>

#include "core/platform/system.hpp"

namespace teeko::os {

/// `calloc` leaves a large block untouched, where `posix_memalign` would need it cleared.
Zeros take_zeros(std::size_t bytes) {
  constexpr std::size_t kAlignment = 4096;
  std::size_t room = bytes + kAlignment;
  void* const block = room > bytes ? std::calloc(room, 1) : nullptr;
  if (block == nullptr) throw std::bad_alloc();
  Zeros zeros{block, block, room};
  std::align(kAlignment, bytes, zeros.start, room);
  return zeros;
}

void free_zeros(void* block, std::size_t) { std::free(block); }

}  // namespace teeko::os
