// The instruction sets that vector loops are compiled for. A file of such loops includes this
// before Highway, and core/vector/runnable.hpp at its end.
#pragma once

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
