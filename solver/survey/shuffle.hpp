#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <random>
#include <utility>

namespace teeko {

/// A seeded order of the numbers below `size` that takes no memory. It is a Feistel network on the
/// next even power of two, applied again until the result is in range.
class Shuffle {
 public:
  Shuffle(std::uint64_t size, std::uint64_t seed)
      : size_(size), half_bits_(static_cast<int>(std::bit_width(size) + 1) / 2) {
    std::mt19937_64 random(seed);
    for (std::uint64_t& key : keys_) key = random();
  }

  std::uint64_t operator()(std::uint64_t place) const {
    do {
      std::uint64_t left = place >> half_bits_;
      std::uint64_t right = low_half(place);
      for (const std::uint64_t key : keys_) left = std::exchange(right, left ^ mixed(right, key));
      place = left << half_bits_ | right;
    } while (place >= size_);
    return place;
  }

  /// Where `number` comes in the order.
  std::uint64_t place_of(std::uint64_t number) const {
    do {
      std::uint64_t left = number >> half_bits_;
      std::uint64_t right = low_half(number);
      for (std::size_t round = keys_.size(); round-- > 0;)
        right = std::exchange(left, right ^ mixed(left, keys_[round]));
      number = left << half_bits_ | right;
    } while (number >= size_);
    return number;
  }

 private:
  std::uint64_t low_half(std::uint64_t bits) const {
    return bits & ((std::uint64_t{1} << half_bits_) - 1);
  }
  std::uint64_t mixed(std::uint64_t half, std::uint64_t key) const {
    const std::uint64_t spread = (half + key) * 0x9e3779b97f4a7c15;
    return low_half((spread ^ spread >> 32) * key >> 32);
  }

  std::uint64_t size_;
  int half_bits_;
  std::array<std::uint64_t, 4> keys_{};
};

}  // namespace teeko
