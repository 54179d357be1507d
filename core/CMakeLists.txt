teeko_embed(embedded.cpp core/support/embedded.hpp embedded_file
            data/claims.json data/atlas.json data/api-schemas.json)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/(platform/(linux|posix)|table/compression)/[^/]*$")
# What is tuned for speed. solver and tools add their parts to it.
add_library(teeko_engine STATIC ${sources} embedded.cpp)
target_include_directories(teeko_engine PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(teeko_engine PUBLIC Boost::headers fmt::fmt PRIVATE PkgConfig::xxhash hwy::hwy)
set_source_files_properties(table/stream/lane_loops.cpp PROPERTIES
                            SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
if(EMSCRIPTEN)
  target_sources(teeko_engine PRIVATE table/compression/none.cpp)
else()
  target_sources(teeko_engine PRIVATE table/compression/zstd.cpp)
  target_link_libraries(teeko_engine PRIVATE OpenMP::OpenMP_CXX PkgConfig::zstd)
endif()
add_subdirectory(platform)
