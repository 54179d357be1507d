// The average that undoes a move of an imperfect player.
// solver/dispatch includes this once for each instruction set.

namespace teeko::HWY_NAMESPACE {

constexpr hn::CappedTag<float, Floats::kLanes> kFloats;

/// Smaller chances become 0, since many processors are slow on the least floats.
constexpr float kLeastChance = 1e-30F;

inline void transpose_floats(const Floats* HWY_RESTRICT rows, std::size_t stride,
                             Floats* HWY_RESTRICT columns) {
  constexpr hn::FixedTag<float, 4> kFour;
  for (std::size_t row = 0; row < Floats::kLanes; row += 4) {
    for (std::size_t column = 0; column < Floats::kLanes; column += 4) {
      const auto in = [&](std::size_t i) { return &rows[(row + i) * stride].lanes[column]; };
      const auto out = [&](std::size_t i) { return &columns[(column + i) * stride].lanes[row]; };
      const auto even_low = hn::InterleaveLower(hn::Load(kFour, in(0)), hn::Load(kFour, in(2)));
      const auto odd_low = hn::InterleaveLower(hn::Load(kFour, in(1)), hn::Load(kFour, in(3)));
      const auto even_high =
          hn::InterleaveUpper(kFour, hn::Load(kFour, in(0)), hn::Load(kFour, in(2)));
      const auto odd_high =
          hn::InterleaveUpper(kFour, hn::Load(kFour, in(1)), hn::Load(kFour, in(3)));
      hn::Store(hn::InterleaveLower(even_low, odd_low), kFour, out(0));
      hn::Store(hn::InterleaveUpper(kFour, even_low, odd_low), kFour, out(1));
      hn::Store(hn::InterleaveLower(even_high, odd_high), kFour, out(2));
      hn::Store(hn::InterleaveUpper(kFour, even_high, odd_high), kFour, out(3));
    }
  }
}

/// The sums of some children, and how many they are.
template <std::size_t Measures>
struct Sums {
  using Vector = hn::Vec<decltype(kFloats)>;

  HWY_INLINE Sums() : count(hn::Zero(kFloats)) {
    for (Vector& sum : sums) sum = hn::Zero(kFloats);
  }

  HWY_INLINE void add(hn::Mask<decltype(kFloats)> taken, const Floats* child, std::size_t lane) {
    count = hn::Add(count, hn::IfThenElseZero(taken, hn::Set(kFloats, 1)));
#pragma GCC unroll 4
    for (std::size_t i = 0; i < Measures; ++i)
      sums[i] =
          hn::Add(sums[i], hn::IfThenElseZero(taken, hn::Load(kFloats, &child[i].lanes[lane])));
  }

  HWY_INLINE Vector mean(std::size_t measure) const { return hn::Div(sums[measure], count); }

  Vector count;
  Vector sums[Measures];
};

template <std::size_t Measures, bool Noisy>
HWY_INLINE void average_lanes(const AveragePass& pass, std::size_t place, std::size_t lane,
                              Floats* HWY_RESTRICT parent) {
  const auto none = hn::Set(kFloats, kNoAppeal);
  const auto moves = pass.moves.of(place);
  auto most = none;
  for (const std::size_t child : moves)
    most = hn::Max(most, hn::Load(kFloats, &pass.appeal[child].lanes[lane]));

  Sums<Measures> best;
  Sums<Measures> legal;
  for (const std::size_t child : moves) {
    const auto appeal = hn::Load(kFloats, &pass.appeal[child].lanes[lane]);
    best.add(hn::Eq(appeal, most), &pass.children[child * Measures], lane);
    if constexpr (Noisy) legal.add(hn::Gt(appeal, none), &pass.children[child * Measures], lane);
  }
#pragma GCC unroll 4
  for (std::size_t i = 0; i < Measures; ++i) {
    auto mean = best.mean(i);
    if constexpr (Noisy)
      mean = hn::MulAdd(hn::Set(kFloats, pass.noise), hn::Sub(legal.mean(i), mean), mean);
    // With no move, the player passes.
    mean =
        hn::IfThenElse(hn::Eq(most, none),
                       hn::Load(kFloats, &pass.children[place * Measures + i].lanes[lane]), mean);
    hn::Store(hn::IfThenElseZero(hn::Gt(mean, hn::Set(kFloats, kLeastChance)), mean), kFloats,
              &parent[i].lanes[lane]);
  }
}

template <std::size_t Measures, bool Noisy>
void average_places(const AveragePass pass, std::size_t first, std::span<Floats> parents) {
  for (std::size_t i = 0; i < parents.size() / Measures; ++i) {
    for (std::size_t lane = 0; lane < Floats::kLanes; lane += hn::MaxLanes(kFloats))
      average_lanes<Measures, Noisy>(pass, first + i, lane, &parents[i * Measures]);
  }
}

inline void average(const AveragePass& pass, std::size_t first, std::span<Floats> parents) {
  constexpr std::array kLoops{std::array{average_places<1, false>, average_places<1, true>},
                              std::array{average_places<2, false>, average_places<2, true>},
                              std::array{average_places<4, false>, average_places<4, true>}};
  assert(pass.measures == 1 || pass.measures == 2 || pass.measures == 4);
  kLoops[pass.measures / 2][pass.noise > 0 ? 1 : 0](pass, first, parents);
}

}  // namespace teeko::HWY_NAMESPACE
