// One ply on one strip: transpose the children, OR those in reach, and apply the ply's rule.
// solver/dispatch includes this once for each instruction set.

namespace teeko::HWY_NAMESPACE {

// A move to h·m' turns (m, g·w) into (g·w, h·m'), which is symmetric to (w, g⁻¹h·m').
constexpr Shuffles kStepShuffles([](int g, int h) { return compose(inverse(g), h); });

// On an oblong board, the second four lanes are another class under the same four symmetries.
constexpr int kMirrors = kSymmetries / 2;
constexpr Shuffles kOblongStepShuffles([](int g, int h) {
  return g / kMirrors * kMirrors + compose(inverse(g % kMirrors), h % kMirrors);
});

/// Stores the groups of a vector in as many lines, `gap` apart, each as its `group`.
template <class Tag>
HWY_INLINE void store_groups(Tag tag, hn::Vec<Tag> words, Line* lines, std::size_t gap,
                             std::size_t group) {
  constexpr std::size_t kCount = hn::MaxLanes(Tag{}) / kSymmetries;
  if constexpr (kCount == 1) {
    hn::Store(words, tag, &lines->words[group * kSymmetries]);
  } else {
    const hn::Half<Tag> half;
    store_groups(half, hn::LowerHalf(half, words), lines, gap, group);
    store_groups(half, hn::UpperHalf(half, words), lines + kCount / 2 * gap, gap, group);
  }
}

/// With `Pairs`, a group holds two classes, and so two rows must share one as well. `half` says
/// which of the two classes to take.
template <bool Pairs>
HWY_INLINE Words load_rows(const Line* lines, std::size_t place, std::size_t part,
                           std::size_t half) {
  if constexpr (!Pairs) return load(lines[place], part);
  const hn::Repartition<std::uint64_t, decltype(kWords)> classes;
  const auto even = hn::BitCast(classes, load(lines[2 * place], part));
  const auto odd = hn::BitCast(classes, load(lines[2 * place + 1], part));
  return hn::BitCast(kWords, half == 0 ? hn::InterleaveLower(classes, even, odd)
                                       : hn::InterleaveUpper(classes, even, odd));
}

template <bool Pairs>
HWY_INLINE void transpose_half(const Line* HWY_RESTRICT lines, const Line* next, std::size_t half,
                               Line* HWY_RESTRICT transposed) {
  constexpr std::size_t kGroups = Line::kWords / kSymmetries;
  constexpr std::size_t kGap = Pairs ? 2 : 1;
  for (std::size_t group = 0; group < kGroups; ++group) {
    for (std::size_t part = 0; part < kParts; ++part) {
      Words rows[16];
      for (std::size_t i = 0; i < 16; ++i)
        rows[i] = load_rows<Pairs>(lines, i * kGroups + group, part, half);
      // The next lines are too far off for the hardware to guess, and their place has left the
      // cache.
      for (std::size_t i = 0; i < 16 / kParts; ++i) {
        const std::size_t line = half * kTileLines + (group * kParts + part) * (16 / kParts) + i;
        __builtin_prefetch(&next[line]);
        __builtin_prefetch(&transposed[kGap * kTileLines + line], 1);
      }
      transpose_bits(rows);
      // What is left is to swap the groups of each line with the lines of each group.
      for (std::size_t i = 0; i < 16; ++i) {
        const std::size_t place = i * kGroups + part * kLanes / kSymmetries;
        store_groups(kWords, rows[i], &transposed[place * kGap + half], kGap, group);
      }
    }
  }
}

inline void transpose(const Line* lines, const Line* next, std::size_t side, Line* transposed) {
  if (side == kTileLines) return transpose_half<false>(lines, next, 0, transposed);
  for (std::size_t half = 0; half < 2; ++half) transpose_half<true>(lines, next, half, transposed);
}

HWY_INLINE Words turn_for(const Shuffles& shuffles, int symmetry) {
  return hn::LoadDup128(kWords, shuffles.bytes[symmetry].data());
}

/// ORs the lines of `children` that are one move from `row`.
HWY_INLINE void reach(const SweepLinks& moves, const Shuffles& shuffles, std::size_t row,
                      const Line* children, Words* reached) {
  constexpr std::size_t kAtOnce = SweepLinks::kLinksAtOnce;
  std::fill_n(reached, kParts, hn::Zero(kWords));
  for (auto links = moves.straight(row); !links.empty(); links = links.subspan(kAtOnce)) {
#pragma GCC unroll 4
    for (std::size_t i = 0; i < kAtOnce; ++i) {
      const Line& child = *reinterpret_cast<const Line*>(reinterpret_cast<const char*>(children) +
                                                         links[i].straight_offset());
      for (std::size_t part = 0; part < kParts; ++part)
        reached[part] = hn::Or(reached[part], load(child, part));
    }
  }
  for (std::size_t part = 0; part < kParts; ++part)
    reached[part] = hn::TableLookupBytes(reached[part], turn_for(shuffles, 0));
  for (auto links = moves.turned(row); !links.empty(); links = links.subspan(kAtOnce)) {
#pragma GCC unroll 4
    for (std::size_t i = 0; i < kAtOnce; ++i) {
      const Words turn = turn_for(shuffles, links[i].symmetry());
      for (std::size_t part = 0; part < kParts; ++part) {
        reached[part] = hn::Or(reached[part],
                               hn::TableLookupBytes(load(children[links[i].target()], part), turn));
      }
    }
  }
}

HWY_INLINE bool any_bit(const Words* parts) {
  Words any = parts[0];
  for (std::size_t part = 1; part < kParts; ++part) any = hn::Or(any, parts[part]);
  return !hn::AllTrue(kWords, hn::Eq(any, hn::Zero(kWords)));
}

template <bool FindsWins>
HWY_INLINE Mask decide_tile(const SweepLinks& moves, const TilePass pass,
                            Line* HWY_RESTRICT decided) {
  const Words complement = hn::Set(kWords, pass.complement ? 0xffff : 0);
  const Shuffles& shuffles = pass.oblong ? kOblongStepShuffles : kStepShuffles;
  auto special = pass.special;
  Mask changed = 0;
  for (std::size_t i = 0; i < kTileLines; ++i) {
    const std::size_t row = pass.first_row + i;
    Line& safe = pass.safe[i];
    const Line& lost = pass.lost[i];
    __builtin_prefetch(&safe + kTileLines / 2);
    if constexpr (!FindsWins) __builtin_prefetch(&lost + kTileLines / 2);

    const SpecialLine* const own =
        !special.empty() && special.front().mover == row ? &special.front() : nullptr;
    if (HWY_UNLIKELY(own != nullptr)) special = special.subspan(1);
    Words open[kParts];
    for (std::size_t part = 0; part < kParts; ++part) {
      open[part] = hn::And(load(safe, part),
                           load(own != nullptr ? own->in_play : *pass.usually_in_play, part));
      if constexpr (!FindsWins) open[part] = hn::AndNot(load(lost, part), open[part]);
    }
    if (!any_bit(open)) continue;  // a fifth of the lines, once most positions are decided

    Words reached[kParts];
    reach(moves, shuffles, row, pass.children, reached);
    if (HWY_UNLIKELY(own != nullptr)) {
      // A pass is a step that stays put.
      for (std::size_t part = 0; part < kParts; ++part) {
        reached[part] =
            hn::OrAnd(reached[part],
                      hn::TableLookupBytes(load(pass.children[row], part), turn_for(shuffles, 0)),
                      load(own->passing, part));
      }
    }

    // Won if a lost child is in reach; lost if no safe child is.
    Words now[kParts];
    for (std::size_t part = 0; part < kParts; ++part) {
      const Words in_reach = hn::Xor(reached[part], complement);
      now[part] = FindsWins ? hn::And(in_reach, open[part]) : hn::AndNot(in_reach, open[part]);
      if constexpr (FindsWins) store(hn::Xor(load(safe, part), now[part]), safe, part);
      store(now[part], decided[i], part);
    }
    changed |= Mask{any_bit(now)} << i;
  }
  assert(special.empty());
  return changed;
}

inline Mask decide(const SweepLinks& moves, const TilePass& pass, Line* decided) {
  return pass.finds_wins ? decide_tile<true>(moves, pass, decided)
                         : decide_tile<false>(moves, pass, decided);
}

}  // namespace teeko::HWY_NAMESPACE
