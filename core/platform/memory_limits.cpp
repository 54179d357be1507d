#include "core/platform/memory_limits.hpp"

#include "core/platform/system.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace teeko {

std::uint64_t available_memory() { return os::spare_memory(); }

void require_memory(std::uint64_t bytes, std::string_view job) {
  if (const auto available = available_memory(); bytes > available) {
    throw ResourceError(fmt::format("{} needs about {} of memory, and {} is available", job,
                                    human_bytes(bytes), human_bytes(available)));
  }
}

}  // namespace teeko
