#include <zstd.h>

#include <memory>
#include <new>
#include <vector>

#include "core/table/compression.hpp"

namespace teeko {
namespace {

/// Matches gain little on these bytes, and the search for them is most of the time of level 1. With
/// only long ones, from a small table, it takes a quarter less and the size stays within 3%.
constexpr int kQuickShortestMatch = 7;
constexpr int kQuickHashBits = 10;

/// zstd's working memory is worth keeping between blocks.
template <auto Create, auto Free>
auto* thread_context() {
  using Context = std::remove_pointer_t<decltype(Create())>;
  thread_local const std::unique_ptr<Context, decltype(Free)> context(Create(), Free);
  if (!context) throw std::bad_alloc();
  return context.get();
}

}  // namespace

std::string compressed(std::span<const std::uint8_t> plain, int level) {
  thread_local std::vector<char> packed;
  if (const auto most = ZSTD_compressBound(plain.size()); packed.size() < most) packed.resize(most);
  ZSTD_CCtx* const context = thread_context<ZSTD_createCCtx, ZSTD_freeCCtx>();
  ZSTD_CCtx_reset(context, ZSTD_reset_session_and_parameters);
  ZSTD_CCtx_setParameter(context, ZSTD_c_compressionLevel, level);
  if (level == 1) {
    ZSTD_CCtx_setParameter(context, ZSTD_c_minMatch, kQuickShortestMatch);
    ZSTD_CCtx_setParameter(context, ZSTD_c_hashLog, kQuickHashBits);
  }
  const std::size_t size =
      ZSTD_compress2(context, packed.data(), packed.size(), plain.data(), plain.size());
  if (ZSTD_isError(size) != 0) throw std::bad_alloc();  // the only fault with room for the output
  return {packed.data(), size};
}

std::optional<std::uint64_t> plain_size(std::string_view packed) {
  const auto size = ZSTD_getFrameContentSize(packed.data(), packed.size());
  if (size == ZSTD_CONTENTSIZE_UNKNOWN || size == ZSTD_CONTENTSIZE_ERROR) return std::nullopt;
  return size;
}

bool decompress(std::string_view packed, std::span<std::uint8_t> plain) {
  return ZSTD_decompressDCtx(thread_context<ZSTD_createDCtx, ZSTD_freeDCtx>(), plain.data(),
                             plain.size(), packed.data(), packed.size()) == plain.size();
}

}  // namespace teeko
