// Chooses among the instruction sets. The file that includes this has defined, for each of them, a
// private `tables_named(name)` that returns a tuple of tables of loops.
#pragma once

#include <stdexcept>
#include <tuple>
#include <vector>

namespace teeko {

/// The tables of one type that this processor can run, the fastest first.
///
/// Highway's own dispatch needs its shared library, which spends 5 ms on a timer as it loads. That
/// is half the time of a query, so the compiler is asked about the processor instead.
template <class Loops>
static std::vector<const Loops*> runnable_loops() {
  std::vector<const Loops*> runnable;
#ifdef __x86_64__
  [[maybe_unused]] const bool avx2 = __builtin_cpu_supports("avx2") &&
                                     __builtin_cpu_supports("bmi2") &&
                                     __builtin_cpu_supports("fma");
#if HWY_TARGETS & HWY_AVX3
  static constexpr auto kAvx512 = N_AVX3::tables_named("avx512");
  if (avx2 && __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") &&
      __builtin_cpu_supports("avx512dq")) {
    runnable.push_back(&std::get<Loops>(kAvx512));
  }
#endif
#if HWY_TARGETS & HWY_AVX2
  static constexpr auto kAvx2 = N_AVX2::tables_named("avx2");
  if (avx2) runnable.push_back(&std::get<Loops>(kAvx2));
#endif
#if HWY_TARGETS & HWY_SSSE3
  static constexpr auto kSsse3 = N_SSSE3::tables_named("ssse3");
  if (__builtin_cpu_supports("ssse3")) runnable.push_back(&std::get<Loops>(kSsse3));
#endif
#endif
#if HWY_STATIC_TARGET != HWY_SCALAR
  static constexpr auto kBaseline = HWY_STATIC_DISPATCH(tables_named)("baseline");
  runnable.push_back(&std::get<Loops>(kBaseline));
#endif
  if (runnable.empty()) throw std::runtime_error("teeko needs a processor with SSSE3 or NEON");
  return runnable;
}

}  // namespace teeko
