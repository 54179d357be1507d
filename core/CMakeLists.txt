file(GLOB embedded_files CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" ../data/*.json)
list(JOIN embedded_files "," embedded_list)
list(TRANSFORM embedded_files PREPEND "${PROJECT_SOURCE_DIR}/")
add_custom_command(
  OUTPUT embedded.cpp
  COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" "-DFILES=${embedded_list}"
          -DOUTPUT=embedded.cpp -P "${PROJECT_SOURCE_DIR}/scripts/embed.cmake"
  DEPENDS ${embedded_files} ../scripts/embed.cmake
  VERBATIM)
set_source_files_properties(embedded.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(teeko_core STATIC ${sources} embedded.cpp)
target_include_directories(teeko_core PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(teeko_core PUBLIC Boost::headers fmt::fmt
                      PRIVATE nlohmann_json::nlohmann_json OpenMP::OpenMP_CXX PkgConfig::packing)
