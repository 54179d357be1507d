// The maximum that undoes a drop.
// solver/dispatch includes this once for each instruction set.

namespace teeko::HWY_NAMESPACE {

constexpr hn::FixedTag<std::int16_t, kSymmetries> kOneClass;

// A drop that makes h·w' of w makes gh·w' of g·w.
constexpr Shuffles kColumnDropShuffles([](int g, int h) { return compose(g, h); });

HWY_INLINE auto load(const Merits& merits) {
  return hn::Load(kOneClass, reinterpret_cast<const std::int16_t*>(&merits));
}
HWY_INLINE void store(hn::Vec<decltype(kOneClass)> numbers, Merits& merits) {
  hn::Store(numbers, kOneClass, reinterpret_cast<std::int16_t*>(&merits));
}

HWY_INLINE auto turned(const Merits& merits, const Shuffles& shuffles, int symmetry) {
  const hn::RebindToUnsigned<decltype(kOneClass)> unsigned_class;
  return hn::TableLookupBytes(
      load(merits),
      hn::BitCast(kOneClass, hn::Load(unsigned_class, shuffles.bytes[symmetry].data())));
}

inline void gather_best(const LinkLists& drops, const Merits* HWY_RESTRICT children,
                        Merits* HWY_RESTRICT parents) {
  const Link* link = drops.links.data();
  for (std::size_t parent = 0; parent < drops.list_count(); ++parent) {
    auto best = hn::Set(kOneClass, number(Merit::none));
    for (const Link* const end = drops.links.data() + drops.starts[parent + 1]; link != end;
         ++link) {
      best = hn::Max(best, turned(children[link->target()], kColumnDropShuffles, link->symmetry()));
    }
    store(best, parents[parent]);
  }
}

}  // namespace teeko::HWY_NAMESPACE
