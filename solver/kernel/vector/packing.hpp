// From bits into the log, and from the log into merits.
// vector_kernel.cpp includes this once for each instruction set.

namespace teeko::HWY_NAMESPACE {

/// For each mask of eight bytes, the shuffles that close its gaps and that open them again.
struct GapShuffles {
  std::array<std::array<std::uint8_t, 8>, 256> closing{};
  std::array<std::array<std::uint8_t, 8>, 256> opening{};
  std::array<std::uint8_t, 256> kept{};

  constexpr GapShuffles() {
    for (std::size_t mask = 0; mask < kept.size(); ++mask) {
      for (std::uint8_t place = 0; place < 8; ++place) {
        const bool has = (mask >> place & 1) != 0;
        opening[mask][place] = has ? kept[mask] : 0x80;  // which picks a zero
        if (has) closing[mask][kept[mask]++] = place;
      }
    }
  }
};
constexpr GapShuffles kGaps;
constexpr hn::FixedTag<std::uint8_t, 8> kEightBytes;
constexpr hn::Repartition<std::uint8_t, decltype(kWords)> kBytes;

inline std::size_t pack(Line* HWY_RESTRICT tile, Mask lines, std::uint8_t* HWY_RESTRICT packed) {
  std::uint8_t
      masks[(kTileSide + 1) * sizeof(Mask)];  // storing a part's bits may write eight bytes
  std::uint8_t* mask = masks;
  for (Mask rest = lines; rest != 0; rest &= rest - 1) {
    for (std::size_t part = 0; part < kParts; ++part) {
      const auto bytes = hn::BitCast(kBytes, load(tile[std::countr_zero(rest)], part));
      mask += hn::StoreMaskBits(kBytes, hn::Ne(bytes, hn::Zero(kBytes)), mask);
    }
  }
  std::uint8_t* next = packed;
  mask = masks;
  for (Mask rest = lines; rest != 0; rest &= rest - 1) {
    Line& line = tile[std::countr_zero(rest)];
    const auto* const bytes = reinterpret_cast<const std::uint8_t*>(&line);
#pragma GCC unroll 8
    for (std::size_t i = 0; i < sizeof(Line); i += 8, ++mask) {
      hn::StoreU(hn::TableLookupBytes(hn::LoadU(kEightBytes, bytes + i),
                                      hn::LoadU(kEightBytes, kGaps.closing[*mask].data())),
                 kEightBytes, next);
      next += kGaps.kept[*mask];
    }
    for (std::size_t part = 0; part < kParts; ++part) store(hn::Zero(kWords), line, part);
  }
  return std::copy(masks, mask, next) - packed;
}

inline void unpack(const Change& change, Mask planes, std::size_t plane_count,
                   Line* HWY_RESTRICT tile) {
  alignas(Line) std::uint8_t lines[kTileSide * sizeof(Line)];
  const std::uint8_t* next = change.bytes;
  std::uint8_t* bytes = lines;
  for (const std::uint8_t* mask = change.masks(); mask != change.bytes + change.head.size;) {
#pragma GCC unroll 8
    for (std::size_t i = 0; i < sizeof(Mask); ++i, ++mask, bytes += 8) {
      hn::StoreU(hn::TableLookupBytesOr0(hn::LoadU(kEightBytes, next),
                                         hn::LoadU(kEightBytes, kGaps.opening[*mask].data())),
                 kEightBytes, bytes);
      next += kGaps.kept[*mask];
    }
  }
  for (; planes != 0; planes &= planes - 1) {
    Line* const plane = tile + std::countr_zero(planes);
    bytes = lines;
    for (Mask rest = change.head.lines; rest != 0; rest &= rest - 1) {
      Line& line = plane[std::countr_zero(rest) * plane_count];
      for (std::size_t part = 0; part < kParts; ++part, bytes += sizeof(Line) / kParts)
        store(hn::Or(load(line, part), hn::BitCast(kWords, hn::Load(kBytes, bytes))), line, part);
    }
  }
}

inline void expand(const Line* planes, std::size_t code_bits, Merits* HWY_RESTRICT merits) {
  constexpr std::uint16_t kDrawBit = 1 << 15;
  alignas(Line) std::uint16_t words[kTileSide * kSymmetries];
  for (std::size_t part = 0; part < kParts; ++part) {
    Words rows[16];
#pragma GCC unroll 15
    for (std::size_t i = 0; i < 15; ++i)
      rows[i] = i < code_bits ? load(planes[i], part) : hn::Zero(kWords);
    rows[15] = load(planes[code_bits], part);
    transpose_bits(rows);
    for (std::size_t i = 0; i < 16; ++i)
      hn::Store(rows[i], kWords, &words[i * kLineWords + part * kLanes]);
  }
  // A pair that is neither decided nor drawn is illegal.
  Merit* const all = flat(std::span(merits, kTileSide)).data();
  for (std::size_t i = 0; i < std::size(words); ++i) {
    const Merit merit = merit_of_code(words[i] & ~kDrawBit);
    all[i] = words[i] == 0 ? Merit::none : merit;
  }
}

}  // namespace teeko::HWY_NAMESPACE
