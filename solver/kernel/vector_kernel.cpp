#include "solver/kernel/vector_kernel.hpp"

#include <algorithm>
#include <cassert>
#include <stdexcept>

#include "core/game/value.hpp"

// The loops need at least 128-bit vectors of a size known at compile time.
#if !defined(__x86_64__) && !defined(HWY_COMPILE_ONLY_STATIC)
#define HWY_COMPILE_ONLY_STATIC
#endif

// So not SVE, whose vectors have no such size; those processors have NEON too. SSE4 adds nothing.
#include <hwy/detect_compiler_arch.h>
#if HWY_ARCH_ARM
#define HWY_DISABLED_TARGETS ((HWY_SVE << 1) - 1)  // better targets have lower bits
#else
#define HWY_DISABLED_TARGETS HWY_SSE4
#endif

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solver/kernel/vector_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#if HWY_TARGET != HWY_SCALAR
HWY_BEFORE_NAMESPACE();
namespace teeko::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t kLineWords = sizeof(Line) / sizeof(std::uint16_t);
constexpr hn::CappedTag<std::uint16_t, kLineWords> kWords;
constexpr hn::RebindToSigned<decltype(kWords)> kSignedWords;
constexpr hn::FixedTag<std::int16_t, kSymmetries> kOneClass;
constexpr std::size_t kLanes = hn::MaxLanes(kWords);
constexpr std::size_t kParts = kLineWords / kLanes;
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

// A step to h·m' turns (m, g·w) into (g·w, h·m'), which is symmetric to (w, g⁻¹h·m').
constexpr Shuffles kStepShuffles([](int g, int h) { return compose(inverse(g), h); });
// A drop that makes h·w' of w makes gh·w' of g·w.
constexpr Shuffles kColumnDropShuffles([](int g, int h) { return compose(g, h); });
// (b, g·w) is symmetric to (h·b, hg·w).
constexpr Shuffles kRowShuffles([](int g, int h) { return compose(h, g); });

HWY_INLINE Words load(const Line& line, std::size_t part) {
  return hn::Load(kWords, &line.words[part * kLanes]);
}
HWY_INLINE void store(Words words, Line& line, std::size_t part) {
  hn::Store(words, kWords, &line.words[part * kLanes]);
}

HWY_INLINE auto turned(const Merits& merits, const Shuffles& shuffles, int symmetry) {
  const hn::RebindToUnsigned<decltype(kOneClass)> unsigned_class;
  return hn::TableLookupBytes(
      hn::Load(kOneClass, merits.by_symmetry.data()),
      hn::BitCast(kOneClass, hn::Load(unsigned_class, shuffles.bytes[symmetry].data())));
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

/// Stores the groups of a vector in as many lines, each as its `group`.
template <class Tag>
HWY_INLINE void store_groups(Tag tag, hn::Vec<Tag> words, Line* lines, std::size_t group) {
  constexpr std::size_t kCount = hn::MaxLanes(Tag{}) / kSymmetries;
  if constexpr (kCount == 1) {
    hn::Store(words, tag, &lines->words[group * kSymmetries]);
  } else {
    const hn::Half<Tag> half;
    store_groups(half, hn::LowerHalf(half, words), lines, group);
    store_groups(half, hn::UpperHalf(half, words), lines + kCount / 2, group);
  }
}

void transpose_tile(const Line* HWY_RESTRICT tile, const Line* next_tile,
                    Line* HWY_RESTRICT transposed) {
  constexpr std::size_t kGroups = Line::kGroups;
  for (std::size_t group = 0; group < kGroups; ++group) {
    for (std::size_t part = 0; part < kParts; ++part) {
      Words rows[16];
      for (std::size_t i = 0; i < 16; ++i) {
        rows[i] = load(tile[i * kGroups + group], part);
        __builtin_prefetch(
            &next_tile[i * kGroups + group]);  // too far off for the hardware to guess
      }
      transpose_bits(rows);
      // What is left is to swap the groups of each line with the lines of each group.
      for (std::size_t i = 0; i < 16; ++i)
        store_groups(kWords, rows[i], &transposed[i * kGroups + part * kLanes / kSymmetries],
                     group);
    }
  }
}

template <class T>
HWY_INLINE T& at_offset(T* start, std::ptrdiff_t bytes) {
  using Byte = std::conditional_t<std::is_const_v<T>, const char, char>;
  return *reinterpret_cast<T*>(reinterpret_cast<Byte*>(start) + bytes);
}

HWY_INLINE Words shuffle_at(const Shuffles& shuffles, std::size_t offset) {
  return hn::LoadDup128(kWords, at_offset(shuffles.bytes.data(), offset).data());
}

/// Fills the small board with the children that the lifted piece makes on each cell.
HWY_INLINE void lay_out(std::span<const Lifts::Landing> landings, const Line* HWY_RESTRICT children,
                        Line* HWY_RESTRICT board) {
  for (const Lifts::Landing& to : landings) {
    __builtin_prefetch(&at_offset(children, (&to)[Lifts::kLookAhead].line));
    const Words turn = shuffle_at(kStepShuffles, to.turn);
    const Line& child = at_offset(children, to.line);
    Line& cell = at_offset(board, to.cell);
    for (std::size_t part = 0; part < kParts; ++part)
      store(hn::TableLookupBytes(load(child, part), turn), cell, part);
  }
}

/// Gives each mover the OR of the cells around its lifted piece.
[[gnu::noinline]] void look_around(std::span<const Lifts::Landing> landings,
                                   const Lifts::Leaps& group, const Line* HWY_RESTRICT board,
                                   Line* HWY_RESTRICT reached) {
  const Lifts::Leaps leaps = group;
  for (const Lifts::Landing& from : landings) {
    __builtin_prefetch(&at_offset(reached, (&from)[Lifts::kLookAhead].line));
    const Words turn = shuffle_at(kRowShuffles, from.turn);
    const Line* const cell = &at_offset(board, from.cell);
    Line& mover = at_offset(reached, from.line);
    for (std::size_t part = 0; part < kParts; ++part) {
      const auto near = [&](std::size_t i)
                            HWY_ATTR { return load(at_offset(cell, leaps[i]), part); };
      const Words around = hn::Or3(hn::Or3(near(0), near(1), near(2)),
                                   hn::Or3(near(3), near(4), near(5)), hn::Or(near(6), near(7)));
      store(hn::Or(load(mover, part), hn::TableLookupBytes(around, turn)), mover, part);
    }
  }
}

void reach(const Lifts& lifts, const Line* children, Line* reached) {
  std::vector<Line> board(lifts.board_lines);
  Lifts::Triple last{};
  for (const Lifts::Triple& triple : lifts.triples) {
    for (const std::uint16_t taken : triple.cells) at_offset(board.data(), taken) = {};
    lay_out({&lifts.children[last.children_end], &lifts.children[triple.children_end]}, children,
            board.data());
    for (const Lifts::Leaps& leaps : lifts.leaps)
      look_around({&lifts.movers[last.movers_end], &lifts.movers[triple.movers_end]}, leaps,
                  board.data(), reached);
    last = triple;
  }
}

template <bool FindsWins>
HWY_INLINE Mask decide_tile(const TilePass& pass, Line* HWY_RESTRICT reached) {
  const Line* HWY_RESTRICT const safe = pass.safe;
  const Line* HWY_RESTRICT const lost = pass.lost;
  const Line usually_in_play = *pass.usually_in_play;
  auto special = pass.special;
  Mask changed = 0;
  for (std::size_t i = 0; i < kTileSide; ++i) {
    __builtin_prefetch(&safe[i + kTileSide]);
    if constexpr (!FindsWins) __builtin_prefetch(&lost[i + kTileSide]);
    const Line* in_play = &usually_in_play;
    if (HWY_UNLIKELY(!special.empty() && special.front().mover % kTileSide == i)) {
      // A pass is a step that stays put.
      for (std::size_t part = 0; part < kParts; ++part) {
        store(hn::OrAnd(
                  load(reached[i], part),
                  hn::TableLookupBytes(load(pass.children[i], part), shuffle_at(kStepShuffles, 0)),
                  load(special.front().passing, part)),
              reached[i], part);
      }
      in_play = &special.front().in_play;
      special = special.subspan(1);
    }
    // Won if a lost child is in reach; lost if no safe child is.
    Words any = hn::Zero(kWords);
    for (std::size_t part = 0; part < kParts; ++part) {
      const Words open = hn::And(load(safe[i], part), load(*in_play, part));
      const Words in_reach = load(reached[i], part);
      const Words fresh = FindsWins ? hn::And(in_reach, open)
                                    : hn::AndNot(hn::Or(in_reach, load(lost[i], part)), open);
      store(fresh, reached[i], part);
      any = hn::Or(any, fresh);
    }
    changed |= Mask{!hn::AllTrue(kWords, hn::Eq(any, hn::Zero(kWords)))} << i;
  }
  assert(special.empty());
  return changed;
}

Mask decide(const TilePass& pass, Line* reached) {
  return pass.finds_wins ? decide_tile<true>(pass, reached) : decide_tile<false>(pass, reached);
}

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

std::size_t pack(Line* HWY_RESTRICT tile, Mask lines, std::uint8_t* HWY_RESTRICT packed) {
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

void unpack(const Change& change, Mask planes, std::size_t plane_count, Line* HWY_RESTRICT tile) {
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

void expand(const Line* planes, std::size_t code_bits, Merits* HWY_RESTRICT merits) {
  const auto zero = hn::Zero(kSignedWords);
  const auto top = hn::Set(kSignedWords, Distance::kTopMerit);
  for (std::size_t part = 0; part < kParts; ++part) {
    Words rows[16];
#pragma GCC unroll 15
    for (std::size_t i = 0; i < 15; ++i)
      rows[i] = i < code_bits ? load(planes[i], part) : hn::Zero(kWords);
    rows[15] = load(planes[code_bits], part);
    transpose_bits(rows);
    for (std::size_t i = 0; i < 16; ++i) {
      const auto word = hn::BitCast(kSignedWords, rows[i]);
      const auto code = hn::And(word, top);
      const auto size = hn::Sub(top, code);
      const auto decided =
          hn::IfThenElse(hn::TestBit(code, hn::Set(kSignedWords, 1)), hn::Neg(size), size);
      // With no code, a position is a draw (0) or else illegal (the sign bit alone).
      const auto undecided = hn::Xor(word, hn::Set(kSignedWords, Merits::kIllegal));
      hn::StoreU(hn::IfThenElse(hn::Eq(code, zero), undecided, decided), kSignedWords,
                 merits[i * Line::kGroups + part * kLanes / kSymmetries].by_symmetry.data());
    }
  }
}

void gather_best(const LinkLists& drops, const Merits* HWY_RESTRICT children,
                 Merits* HWY_RESTRICT parents) {
  const Link* link = drops.links.data();
  for (std::size_t parent = 0; parent < drops.list_count(); ++parent) {
    auto best = hn::Set(kOneClass, Merits::kIllegal);
    for (const Link* const end = drops.links.data() + drops.starts[parent + 1]; link != end;
         ++link) {
      best = hn::Max(best, turned(children[link->target()], kColumnDropShuffles, link->symmetry()));
    }
    hn::Store(best, kOneClass, parents[parent].by_symmetry.data());
  }
}

void raise_row(std::span<const Merits> children, int symmetry, Merits* HWY_RESTRICT parents) {
  for (const Merits& child : children) {
    std::int16_t* const parent = (parents++)->by_symmetry.data();
    hn::Store(hn::Max(hn::Load(kOneClass, parent), turned(child, kRowShuffles, symmetry)),
              kOneClass, parent);
  }
}

[[maybe_unused]] constexpr VectorKernel kernel_named(std::string_view name) {
  return {name, transpose_tile, reach, decide, pack, unpack, expand, gather_best, raise_row};
}

}  // namespace teeko::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace teeko {

// Highway's own dispatch needs its shared library, which spends 5 ms on a timer as it loads. That
// is half the time of a query, so the compiler is asked about the processor instead.
std::vector<const VectorKernel*> vector_kernels() {
  std::vector<const VectorKernel*> kernels;
#if defined(__x86_64__)
  [[maybe_unused]] const bool avx2 = __builtin_cpu_supports("avx2") &&
                                     __builtin_cpu_supports("bmi2") &&
                                     __builtin_cpu_supports("fma");
#if HWY_TARGETS & HWY_AVX3
  static constexpr VectorKernel kAvx512 = N_AVX3::kernel_named("avx512");
  if (avx2 && __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") &&
      __builtin_cpu_supports("avx512dq")) {
    kernels.push_back(&kAvx512);
  }
#endif
#if HWY_TARGETS & HWY_AVX2
  static constexpr VectorKernel kAvx2 = N_AVX2::kernel_named("avx2");
  if (avx2) kernels.push_back(&kAvx2);
#endif
#if HWY_TARGETS & HWY_SSSE3
  static constexpr VectorKernel kSsse3 = N_SSSE3::kernel_named("ssse3");
  if (__builtin_cpu_supports("ssse3")) kernels.push_back(&kSsse3);
#endif
#endif
#if HWY_STATIC_TARGET != HWY_SCALAR
  static constexpr VectorKernel kBaseline = HWY_STATIC_DISPATCH(kernel_named)("baseline");
  kernels.push_back(&kBaseline);
#endif
  if (kernels.empty()) throw std::runtime_error("solving needs a processor with SSSE3 or NEON");
  return kernels;
}

}  // namespace teeko
#endif
