#pragma once

#include <cstddef>
#include <memory>
#include <span>

namespace teeko {

/// Zero bytes straight from the system, aligned to 4 KiB.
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

}  // namespace teeko
