#include "solver/kernel/vector_kernel.hpp"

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
// If h·b is part of b', then (b, g·w) has a child that is symmetric to (b', hg·w).
constexpr Shuffles kRowDropShuffles([](int g, int h) { return compose(h, g); });

HWY_INLINE Words load(const Line& line, std::size_t part) {
  return hn::Load(kWords, &line.words[part * kLanes]);
}
HWY_INLINE void store(Words words, Line& line, std::size_t part) {
  hn::Store(words, kWords, &line.words[part * kLanes]);
}

HWY_INLINE auto turned(const Merits& merits, const Shuffles& shuffles, std::size_t symmetry) {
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

template <bool FindsWins>
HWY_INLINE bool advance_strip(const PlyPass& pass) {
  const Link* const links = pass.steps->links.data();
  const std::uint32_t* const starts = pass.steps->starts.data();
  const std::size_t movers = pass.steps->list_count();
  const Line* HWY_RESTRICT const children = pass.children;
  Line* HWY_RESTRICT const safe = pass.safe;
  Line* HWY_RESTRICT const lost = pass.lost;
  const SpecialLine* special = pass.masks->special.data();
  const SpecialLine* const special_end = special + pass.masks->special.size();
  const Line usually_in_play = pass.masks->in_play;
  bool changed = false;
  for (std::size_t mover = 0; mover < movers; ++mover) {
    for (Line* const plane : pass.planes) __builtin_prefetch(&plane[mover], 1);
    assert((starts[mover + 1] - starts[mover]) % 2 == 0);
    // Some move reaches a child: the OR of the lines one step away.
    Words reached[kParts];
    for (Words& words : reached) words = hn::Zero(kWords);
    const auto after = [&](Link link, std::size_t part) HWY_ATTR {
      return hn::TableLookupBytes(
          load(children[link.target()], part),
          hn::LoadDup128(kWords, kStepShuffles.bytes[link.symmetry()].data()));
    };
    for (const Link* link = links + starts[mover]; link != links + starts[mover + 1]; link += 2) {
      for (std::size_t part = 0; part < kParts; ++part)
        reached[part] = hn::Or3(reached[part], after(link[0], part), after(link[1], part));
    }
    const Line* in_play = &usually_in_play;
    if (HWY_UNLIKELY(special != special_end && special->mover == mover)) {
      // A pass is a step that stays put.
      for (std::size_t part = 0; part < kParts; ++part) {
        reached[part] =
            hn::OrAnd(reached[part], after(Link(mover, 0), part), load(special->passing, part));
      }
      in_play = &(special++)->in_play;
    }
    // Won if a lost child is in reach; lost if no safe child is.
    Words fresh[kParts];
    Words any = hn::Zero(kWords);
    for (std::size_t part = 0; part < kParts; ++part) {
      Words open = hn::And(load(safe[mover], part), load(*in_play, part));
      if constexpr (!FindsWins) open = hn::AndNot(load(lost[mover], part), open);
      fresh[part] = FindsWins ? hn::And(reached[part], open) : hn::AndNot(reached[part], open);
      any = hn::Or(any, fresh[part]);
    }
    if (hn::AllTrue(kWords, hn::Eq(any, hn::Zero(kWords)))) continue;

    changed = true;
    const auto flip = [&](Line& line) HWY_ATTR {
      for (std::size_t part = 0; part < kParts; ++part)
        store(hn::Xor(load(line, part), fresh[part]), line, part);
    };
    flip(FindsWins ? safe[mover] : lost[mover]);
    for (Line* const plane : pass.planes) flip(plane[mover]);
    assert(lost[mover] - safe[mover] == Line{});  // nothing is both won and lost
  }
  assert(special == special_end);
  return changed;
}

bool advance(const PlyPass& pass) {
  return pass.finds_wins ? advance_strip<true>(pass) : advance_strip<false>(pass);
}

void expand(const CodeLines& lines, Merits* HWY_RESTRICT merits) {
  const auto zero = hn::Zero(kSignedWords);
  const auto top = hn::Set(kSignedWords, Distance::kTopMerit);
  for (std::size_t part = 0; part < kParts; ++part) {
    Words rows[16];
    for (std::size_t i = 0; i < 16; ++i) rows[i] = load(*lines[i], part);
    transpose_bits(rows);
    for (std::size_t i = 0; i < 16; ++i) {
      const auto word = hn::BitCast(kSignedWords, rows[i]);
      const auto code = hn::And(word, top);
      const auto size = hn::Sub(top, code);
      const auto decided =
          hn::IfThenElse(hn::TestBit(code, hn::Set(kSignedWords, 1)), hn::Neg(size), size);
      // With no code, a safe position is a draw (0) and any other is illegal (the sign bit alone).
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
    hn::Store(hn::Max(hn::Load(kOneClass, parent), turned(child, kRowDropShuffles, symmetry)),
              kOneClass, parent);
  }
}

[[maybe_unused]] constexpr VectorKernel kernel_named(std::string_view name) {
  return {name, transpose_tile, advance, expand, gather_best, raise_row};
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
