teeko_embed(embedded.cpp core/support/embedded.hpp embedded_file
            data/claims.json data/atlas.json data/api-schemas.json)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/platform/(linux|posix)/[^/]*$")
add_library(teeko_core STATIC ${sources} embedded.cpp)
target_include_directories(teeko_core PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(teeko_core PUBLIC Boost::headers fmt::fmt
                      PRIVATE OpenMP::OpenMP_CXX PkgConfig::packing)
add_subdirectory(platform)
