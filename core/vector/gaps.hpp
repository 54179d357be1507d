// Closes the gaps among eight numbers, and opens them again, with one shuffle each.
// It is included once for each instruction set.

namespace teeko::HWY_NAMESPACE {

/// By the mask of the numbers that are kept.
template <class Number>
struct GapShuffles {
  static constexpr std::size_t kBytes = 8 * sizeof(Number);
  std::array<std::array<std::uint8_t, kBytes>, 256> closing{};
  std::array<std::array<std::uint8_t, kBytes>, 256> opening{};
  std::array<std::uint8_t, 256> kept{};

  constexpr GapShuffles() {
    for (std::size_t mask = 0; mask < kept.size(); ++mask) {
      std::uint8_t next = 0;
      for (std::uint8_t place = 0; place < kBytes; ++place) {
        const bool has = (mask >> place / sizeof(Number) & 1) != 0;
        opening[mask][place] = has ? next : 0x80;  // which picks a zero
        if (has) closing[mask][next++] = place;
      }
      kept[mask] = next / sizeof(Number);
    }
  }
};
template <class Number>
constexpr GapShuffles<Number> kGaps;

template <class Number>
HWY_INLINE void shuffle_eight(const Number* from, const std::uint8_t* order, Number* to) {
  const hn::FixedTag<std::uint8_t, GapShuffles<Number>::kBytes> bytes;
  hn::StoreU(hn::TableLookupBytesOr0(hn::LoadU(bytes, reinterpret_cast<const std::uint8_t*>(from)),
                                     hn::LoadU(bytes, order)),
             bytes, reinterpret_cast<std::uint8_t*>(to));
}

/// Writes those of `eight` numbers that `mask` picks, and returns their end. It may write eight.
template <class Number>
HWY_INLINE Number* close_gaps(const Number* eight, std::uint8_t mask, Number* packed) {
  shuffle_eight(eight, kGaps<Number>.closing[mask].data(), packed);
  return packed + kGaps<Number>.kept[mask];
}

/// The reverse, with zeros in the gaps. It may read eight.
template <class Number>
HWY_INLINE const Number* open_gaps(const Number* packed, std::uint8_t mask, Number* eight) {
  shuffle_eight(packed, kGaps<Number>.opening[mask].data(), eight);
  return packed + kGaps<Number>.kept[mask];
}

}  // namespace teeko::HWY_NAMESPACE
