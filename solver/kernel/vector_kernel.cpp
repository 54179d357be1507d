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
#include "solver/kernel/vector/lines.hpp"
// The others build on that one.
#include "solver/kernel/vector/averages.hpp"
#include "solver/kernel/vector/drops.hpp"
#include "solver/kernel/vector/packing.hpp"
#include "solver/kernel/vector/sweep.hpp"

namespace teeko::HWY_NAMESPACE {

[[maybe_unused]] constexpr VectorKernel kernel_named(std::string_view name) {
  return {name,   transpose_tile, decide,           pack,   unpack,
          expand, gather_best,    transpose_floats, average};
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
#ifdef __x86_64__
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
