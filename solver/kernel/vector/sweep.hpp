// One ply on one strip: transpose the children, OR those in reach, and apply the ply's rule.
// solver/dispatch includes this once for each instruction set.

namespace teeko::HWY_NAMESPACE {

// A move to h·m' turns (m, g·w) into (g·w, h·m'), which is symmetric to (w, g⁻¹h·m').
constexpr Shuffles kStepShuffles([](int g, int h) { return compose(inverse(g), h); });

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

inline void transpose_tile(const Line* HWY_RESTRICT tile, const Line* next_tile,
                           Line* HWY_RESTRICT transposed) {
  constexpr std::size_t kGroups = Line::kGroups;
  for (std::size_t group = 0; group < kGroups; ++group) {
    for (std::size_t part = 0; part < kParts; ++part) {
      Words rows[16];
      for (std::size_t i = 0; i < 16; ++i) {
        rows[i] = load(tile[i * kGroups + group], part);
      }
      // The next tile is too far off for the hardware to guess, and its place has left the cache.
      for (std::size_t i = 0; i < 16 / kParts; ++i) {
        const std::size_t line = (group * kParts + part) * (16 / kParts) + i;
        __builtin_prefetch(&next_tile[line]);
        __builtin_prefetch(&transposed[kTileSide + line], 1);
      }
      transpose_bits(rows);
      // What is left is to swap the groups of each line with the lines of each group.
      for (std::size_t i = 0; i < 16; ++i)
        store_groups(kWords, rows[i], &transposed[i * kGroups + part * kLanes / kSymmetries],
                     group);
    }
  }
}

HWY_INLINE Words turn_for(int symmetry) {
  return hn::LoadDup128(kWords, kStepShuffles.bytes[symmetry].data());
}

/// ORs the lines of `children` that are one move from `row`.
HWY_INLINE void reach(const SweepLinks& moves, std::size_t row, const Line* children,
                      Words* reached) {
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
    reached[part] = hn::TableLookupBytes(reached[part], turn_for(0));
  for (auto links = moves.turned(row); !links.empty(); links = links.subspan(kAtOnce)) {
#pragma GCC unroll 4
    for (std::size_t i = 0; i < kAtOnce; ++i) {
      const Words turn = turn_for(links[i].symmetry());
      for (std::size_t part = 0; part < kParts; ++part) {
        reached[part] = hn::Or(reached[part],
                               hn::TableLookupBytes(load(children[links[i].target()], part), turn));
      }
    }
  }
}

template <bool FindsWins>
HWY_INLINE Mask decide_tile(const SweepLinks& moves, const TilePass pass,
                            Line* HWY_RESTRICT decided) {
  const Words complement = hn::Set(kWords, pass.complement ? 0xffff : 0);
  auto special = pass.special;
  Mask changed = 0;
  for (std::size_t i = 0; i < kTileSide; ++i) {
    const std::size_t row = pass.first_row + i;
    Line& safe = pass.safe[i];
    Line& lost = pass.lost[i];
    __builtin_prefetch(&safe + kTileSide / 2);
    if constexpr (!FindsWins) __builtin_prefetch(&lost + kTileSide / 2);

    Words reached[kParts];
    reach(moves, row, pass.children, reached);
    const Line* in_play = pass.usually_in_play;
    if (HWY_UNLIKELY(!special.empty() && special.front().mover == row)) {
      // A pass is a step that stays put.
      for (std::size_t part = 0; part < kParts; ++part) {
        reached[part] = hn::OrAnd(reached[part],
                                  hn::TableLookupBytes(load(pass.children[row], part), turn_for(0)),
                                  load(special.front().passing, part));
      }
      in_play = &special.front().in_play;
      special = special.subspan(1);
    }

    // Won if a lost child is in reach; lost if no safe child is.
    Words any = hn::Zero(kWords);
    for (std::size_t part = 0; part < kParts; ++part) {
      const Words open = hn::And(load(safe, part), load(*in_play, part));
      const Words in_reach = hn::Xor(reached[part], complement);
      const Words now = FindsWins ? hn::And(in_reach, open)
                                  : hn::AndNot(hn::Or(in_reach, load(lost, part)), open);
      Line& matrix = FindsWins ? safe : lost;
      store(hn::Xor(load(matrix, part), now), matrix, part);
      store(now, decided[i], part);
      any = hn::Or(any, now);
    }
    changed |= Mask{!hn::AllTrue(kWords, hn::Eq(any, hn::Zero(kWords)))} << i;
  }
  assert(special.empty());
  return changed;
}

inline Mask decide(const SweepLinks& moves, const TilePass& pass, Line* decided) {
  return pass.finds_wins ? decide_tile<true>(moves, pass, decided)
                         : decide_tile<false>(moves, pass, decided);
}

}  // namespace teeko::HWY_NAMESPACE
