// Compiles the vector loops of the kernel and of the odds for each instruction set, and gives each
// its own table of them. They share this unit because Highway's headers take long to compile.
#include <algorithm>
#include <cassert>
#include <tuple>

#include "core/vector/targets.hpp"
#include "solver/kernel/vector_kernel.hpp"
#include "solver/odds/averages.hpp"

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

#include "core/vector/gaps.hpp"
#include "solver/kernel/vector/lines.hpp"
// The kernel's others build on those.
#include "solver/kernel/vector/drops.hpp"
#include "solver/kernel/vector/packing.hpp"
#include "solver/kernel/vector/sweep.hpp"
#include "solver/odds/vector/averages.hpp"

namespace teeko::HWY_NAMESPACE {
namespace {

[[maybe_unused]] constexpr std::tuple<VectorKernel, OddsLoops> tables_named(std::string_view name) {
  return {VectorKernel{name, transpose, decide, pack, unpack, expand, gather_best},
          OddsLoops{name, transpose_floats, average}};
}

}  // namespace
}  // namespace teeko::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
#include "core/vector/runnable.hpp"

namespace teeko {

std::vector<const VectorKernel*> vector_kernels() { return runnable_loops<VectorKernel>(); }
std::vector<const OddsLoops*> odds_loops() { return runnable_loops<OddsLoops>(); }

}  // namespace teeko
#endif
