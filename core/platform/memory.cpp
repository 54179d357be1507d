#include "core/platform/memory.hpp"

#include <sys/mman.h>

#include <new>

namespace teeko {

Pages::Pages(std::size_t bytes) : mapping_(nullptr, Unmap{0}), bytes_(bytes) {
  if (bytes == 0) return;
  constexpr std::size_t kHugePage = 2 << 20;
  const bool huge = bytes >= kHugePage / 2;
  std::size_t room = huge ? bytes + 2 * kHugePage : bytes;
  start_ = mmap(nullptr, room, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (start_ == MAP_FAILED) throw std::bad_alloc();
  mapping_ = {start_, Unmap{room}};
  if (!huge) return;
  std::align(kHugePage, bytes, start_, room);
  madvise(start_, room, MADV_HUGEPAGE);
}

void Pages::Unmap::operator()(void* start) const { munmap(start, bytes); }

}  // namespace teeko
