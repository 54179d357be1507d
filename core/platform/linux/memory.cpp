#include <sys/mman.h>

#include <memory>
#include <new>

#include "core/platform/system.hpp"

namespace teeko::os {

/// Large runs get huge pages, which fault and translate faster.
Zeros take_zeros(std::size_t bytes) {
  constexpr std::size_t kHugePage = 2 << 20;
  const bool huge = bytes >= kHugePage / 2;
  std::size_t room = huge ? bytes + 2 * kHugePage : bytes;
  void* const block =
      mmap(nullptr, room, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (block == MAP_FAILED) throw std::bad_alloc();
  Zeros zeros{block, block, room};
  if (huge) {
    std::align(kHugePage, bytes, zeros.start, room);
    madvise(zeros.start, room, MADV_HUGEPAGE);
  }
  return zeros;
}

void free_zeros(void* block, std::size_t block_bytes) { munmap(block, block_bytes); }

}  // namespace teeko::os
