// From bits into the log, and from the log into numbers.
// solver/dispatch includes this once for each instruction set.

namespace teeko::HWY_NAMESPACE {

constexpr hn::Repartition<std::uint8_t, decltype(kWords)> kBytes;

/// Writes a bit for each of the bytes that is not zero. It may write eight bytes more.
HWY_INLINE void mark_bytes(const std::uint8_t* bytes, std::size_t count, std::uint8_t* masks) {
  for (std::size_t i = 0; i < count; i += hn::MaxLanes(kBytes))
    hn::StoreMaskBits(kBytes, hn::Ne(hn::Load(kBytes, bytes + i), hn::Zero(kBytes)), masks + i / 8);
}

inline void pack(Line* HWY_RESTRICT tile, ChangeHead& head, std::uint8_t* HWY_RESTRICT packed) {
  const auto bytes_of = [&](Mask lines) {
    return reinterpret_cast<const std::uint8_t*>(&tile[std::countr_zero(lines)]);
  };
  alignas(Line) std::uint8_t masks[(kTileLines + 1) * 8] = {};
  std::size_t count = 0;
  for (Mask rest = head.lines; rest != 0; rest &= rest - 1)
    mark_bytes(bytes_of(rest), sizeof(Line), &masks[8 * count++]);

  std::uint8_t* next = packed;
  const std::uint8_t* mask = masks;
  for (Mask rest = head.lines; rest != 0; rest &= rest - 1) {
#pragma GCC unroll 8
    for (std::size_t i = 0; i < sizeof(Line); i += 8)
      next = close_gaps(bytes_of(rest) + i, *mask++, next);
    for (std::size_t part = 0; part < kParts; ++part)
      store(hn::Zero(kWords), tile[std::countr_zero(rest)], part);
  }
  head.byte_count = next - packed;

  std::uint8_t words[kTileLines + 8];
  mark_bytes(masks, 8 * count, words);
  for (std::size_t i = 0; i < count; ++i) next = close_gaps(&masks[8 * i], words[i], next);
  head.mask_count = next - packed - head.byte_count;
  std::copy_n(words, count, next);
}

inline void unpack(const Change& change, Mask planes, std::size_t plane_count,
                   Line* HWY_RESTRICT tile) {
  const std::size_t count = std::popcount(change.head.lines);
  if (plane_count == 1)  // it may be a tile of the matrix, which no cache has
    for_each_bit(change.head.lines, [&](std::size_t line) { __builtin_prefetch(&tile[line], 1); });
  const std::uint8_t* const words = change.words();
  std::uint8_t masks[kTileLines * 8];
  const std::uint8_t* next = change.masks();
  for (std::size_t i = 0; i < count; ++i) next = open_gaps(next, words[i], &masks[8 * i]);

  alignas(Line) std::uint8_t lines[kTileLines * sizeof(Line)];
  next = change.bytes;
  for (std::size_t line = 0; line < count; ++line) {
#pragma GCC unroll 8
    for (std::size_t i = 8 * line; i < 8 * line + 8; ++i)
      next = open_gaps(next, masks[i], &lines[8 * i]);
  }
  for (; planes != 0; planes &= planes - 1) {
    Line* const plane = tile + std::countr_zero(planes);
    const std::uint8_t* bytes = lines;
    for (Mask rest = change.head.lines; rest != 0; rest &= rest - 1) {
      Line& line = plane[std::countr_zero(rest) * plane_count];
      for (std::size_t part = 0; part < kParts; ++part, bytes += sizeof(Line) / kParts)
        store(hn::Xor(load(line, part), hn::BitCast(kWords, hn::Load(kBytes, bytes))), line, part);
    }
  }
}

inline void expand(const Line* planes, std::size_t count, std::uint16_t* HWY_RESTRICT numbers) {
  for (std::size_t part = 0; part < kParts; ++part) {
    Words rows[16];
#pragma GCC unroll 16
    for (std::size_t i = 0; i < 16; ++i)
      rows[i] = i < count ? load(planes[i], part) : hn::Zero(kWords);
    transpose_bits(rows);
#pragma GCC unroll 16
    for (std::size_t i = 0; i < 16; ++i)
      hn::StoreU(rows[i], kWords, &numbers[i * Line::kWords + part * kLanes]);
  }
}

}  // namespace teeko::HWY_NAMESPACE
