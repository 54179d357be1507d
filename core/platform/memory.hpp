#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

namespace teeko {

/// Zero bytes straight from the system. Large runs get huge pages, which fault and
/// translate faster.
class Pages {
 public:
  explicit Pages(std::size_t bytes);

  template <class T>
  std::span<T> as() const {
    return {static_cast<T*>(start_), bytes_ / sizeof(T)};
  }

 private:
  struct Unmap {
    std::size_t bytes;
    void operator()(void* start) const;
  };
  std::unique_ptr<void, Unmap> mapping_;
  void* start_ = nullptr;
  std::size_t bytes_;
};

/// What this process may still take, given the machine, its control group and its own limits.
std::uint64_t available_memory();

/// Throws ResourceError, with both figures, if `bytes` are not to be had for `job`.
void require_memory(std::uint64_t bytes, std::string_view job);

}  // namespace teeko
