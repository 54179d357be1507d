// Compiles the vector loops of the kernel and of the odds for each instruction set, and gives each
// its own table of them. They share this unit because Highway's headers take long to compile.
#include <algorithm>
#include <cassert>
#include <stdexcept>
#include <tuple>

#include "solver/kernel/vector_kernel.hpp"
#include "solver/odds/averages.hpp"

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
#define HWY_TARGET_INCLUDE "solver/dispatch/dispatch.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#if HWY_TARGET != HWY_SCALAR
HWY_BEFORE_NAMESPACE();
namespace teeko::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;
}  // namespace teeko::HWY_NAMESPACE

#include "solver/kernel/vector/lines.hpp"
// The kernel's others build on that one.
#include "solver/kernel/vector/drops.hpp"
#include "solver/kernel/vector/packing.hpp"
#include "solver/kernel/vector/sweep.hpp"
#include "solver/odds/vector/averages.hpp"

namespace teeko::HWY_NAMESPACE {

[[maybe_unused]] constexpr std::tuple<VectorKernel, OddsLoops> tables_named(std::string_view name) {
  return {VectorKernel{name, transpose_tile, decide, pack, unpack, expand, gather_best},
          OddsLoops{name, transpose_floats, average}};
}

}  // namespace teeko::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace teeko {
namespace {

// Highway's own dispatch needs its shared library, which spends 5 ms on a timer as it loads. That
// is half the time of a query, so the compiler is asked about the processor instead.
template <class Loops>
std::vector<const Loops*> runnable_loops() {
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
  if (runnable.empty()) throw std::runtime_error("solving needs a processor with SSSE3 or NEON");
  return runnable;
}

}  // namespace

std::vector<const VectorKernel*> vector_kernels() { return runnable_loops<VectorKernel>(); }
std::vector<const OddsLoops*> odds_loops() { return runnable_loops<OddsLoops>(); }

}  // namespace teeko
#endif
