// A Line as vectors, and the ways to turn and transpose it.
// solver/dispatch includes this once for each instruction set.

namespace teeko::HWY_NAMESPACE {

constexpr hn::CappedTag<std::uint16_t, Line::kWords> kWords;
constexpr std::size_t kLanes = hn::MaxLanes(kWords);
constexpr std::size_t kParts = Line::kWords / kLanes;
using Words = hn::Vec<decltype(kWords)>;

/// For each symmetry h of a link, the byte shuffle that fills lane g from lane `source(g, h)`.
struct alignas(16) Shuffles {
  std::array<std::array<std::uint16_t, kSymmetries>, kSymmetries> bytes{};

  constexpr explicit Shuffles(int (*source)(int g, int h)) {
    for (int h = 0; h < kSymmetries; ++h) {
      for (int g = 0; g < kSymmetries; ++g) bytes[h][g] = 0x0202 * source(g, h) + 0x0100;
    }
  }
};

HWY_INLINE Words load(const Line& line, std::size_t part) {
  return hn::Load(kWords, &line.words[part * kLanes]);
}
HWY_INLINE void store(Words words, Line& line, std::size_t part) {
  hn::Store(words, kWords, &line.words[part * kLanes]);
}

template <int Span>
HWY_INLINE void swap_bit_blocks(Words* rows, std::uint16_t low_bits) {
  const Words mask = hn::Set(kWords, low_bits);
#pragma GCC unroll 16
  for (int i = 0; i < 16; ++i) {
    if ((i & Span) != 0) continue;
    const Words change = hn::And(hn::Xor(hn::ShiftRight<Span>(rows[i]), rows[i + Span]), mask);
    rows[i + Span] = hn::Xor(rows[i + Span], change);
    rows[i] = hn::Xor(rows[i], hn::ShiftLeft<Span>(change));
  }
}

/// In every lane at once, swaps bit j of row i with bit i of row j.
HWY_INLINE void transpose_bits(Words* rows) {
  swap_bit_blocks<8>(rows, 0x00ff);
  swap_bit_blocks<4>(rows, 0x0f0f);
  swap_bit_blocks<2>(rows, 0x3333);
  swap_bit_blocks<1>(rows, 0x5555);
}

}  // namespace teeko::HWY_NAMESPACE
