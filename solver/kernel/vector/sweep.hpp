// One ply on one strip: transpose the children, OR those in reach, and apply the ply's rule.
// vector_kernel.cpp includes this once for each instruction set.

namespace teeko::HWY_NAMESPACE {

// A step to h·m' turns (m, g·w) into (g·w, h·m'), which is symmetric to (w, g⁻¹h·m').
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

template <class T>
HWY_INLINE T& at_offset(T* start, std::ptrdiff_t bytes) {
  using Byte = std::conditional_t<std::is_const_v<T>, const char, char>;
  return *reinterpret_cast<T*>(reinterpret_cast<Byte*>(start) + bytes);
}

HWY_INLINE Words shuffle_at(const Shuffles& shuffles, std::size_t offset) {
  return hn::LoadDup128(kWords, at_offset(shuffles.bytes.data(), offset).data());
}

/// Fills the small board with the children that the fourth piece makes on each cell.
HWY_INLINE void lay_out(std::span<const TripleSteps::FourthPiece> sets,
                        const Line* HWY_RESTRICT children, Line* HWY_RESTRICT board) {
  for (const TripleSteps::FourthPiece& to : sets) {
    __builtin_prefetch(&at_offset(children, (&to)[TripleSteps::kLookAhead].line));
    const Words turn = shuffle_at(kStepShuffles, to.turn);
    const Line& child = at_offset(children, to.line);
    Line& cell = at_offset(board, to.cell);
    for (std::size_t part = 0; part < kParts; ++part)
      store(hn::TableLookupBytes(load(child, part), turn), cell, part);
  }
}

/// Gives each mover the OR of the cells around its fourth piece. On its own it has the registers
/// for all eight leaps.
[[gnu::noinline]] inline void look_around(std::span<const TripleSteps::FourthPiece> sets,
                                          const TripleSteps::Leaps& group,
                                          const Line* HWY_RESTRICT board,
                                          Line* HWY_RESTRICT reached) {
  const TripleSteps::Leaps leaps = group;
  for (const TripleSteps::FourthPiece& from : sets) {
    __builtin_prefetch(&at_offset(reached, (&from)[TripleSteps::kLookAhead].line));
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

inline void reach(const TripleSteps& steps, const Line* children, Line* reached) {
  std::vector<Line> board(steps.board_lines);
  TripleSteps::Triple last{};
  for (const TripleSteps::Triple& triple : steps.triples) {
    for (const std::uint16_t taken : triple.cells) at_offset(board.data(), taken) = {};
    lay_out({&steps.children[last.children_end], &steps.children[triple.children_end]}, children,
            board.data());
    for (const TripleSteps::Leaps& leaps : steps.leaps)
      look_around({&steps.movers[last.movers_end], &steps.movers[triple.movers_end]}, leaps,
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
      const Words decided = FindsWins ? hn::And(in_reach, open)
                                      : hn::AndNot(hn::Or(in_reach, load(lost[i], part)), open);
      store(decided, reached[i], part);
      any = hn::Or(any, decided);
    }
    changed |= Mask{!hn::AllTrue(kWords, hn::Eq(any, hn::Zero(kWords)))} << i;
  }
  assert(special.empty());
  return changed;
}

inline Mask decide(const TilePass& pass, Line* reached) {
  return pass.finds_wins ? decide_tile<true>(pass, reached) : decide_tile<false>(pass, reached);
}

}  // namespace teeko::HWY_NAMESPACE
