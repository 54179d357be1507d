#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

namespace teeko {

/// Zero bytes straight from the system. A page costs nothing until it is touched.
class Pages {
 public:
  explicit Pages(std::size_t bytes);

  template <class T>
  std::span<T> as() const {
    return {static_cast<T*>(start_.get()), start_.get_deleter().bytes / sizeof(T)};
  }

  /// Asks for huge pages, which fault faster when all of the memory will be used.
  void expect_full_use() const;

 private:
  struct Unmap {
    std::size_t bytes;
    void operator()(void* start) const;
  };
  std::unique_ptr<void, Unmap> start_;
};

/// What this process may still take, given the machine, its control group and its own limits.
std::uint64_t available_memory();

/// Throws ResourceError, with both figures, if `bytes` are not to be had for `job`.
void require_memory(std::uint64_t bytes, std::string_view job);

}  // namespace teeko
