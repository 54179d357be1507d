# What reads input and what loops over positions is tuned for speed.
file(GLOB hot CONFIGURE_DEPENDS input/*.cpp features/find/find.cpp features/grade/exam.cpp
     features/grade/shape_probes.cpp features/puzzle/puzzle.cpp features/review/review.cpp)
add_library(teeko_loops STATIC ${hot})
target_link_libraries(teeko_loops PUBLIC teeko_solver nlohmann_json::nlohmann_json)

# The rest of the features, and the API over them. Text and JSON gain little from tuning, and
# compile in half the time without it.
set(untuned $<$<CONFIG:Release>:-Os>)
if(TEEKO_SANITIZE)
  set(untuned -O0)
endif()
file(GLOB_RECURSE sources CONFIGURE_DEPENDS report/*.cpp features/*.cpp api/*.cpp)
list(REMOVE_ITEM sources ${hot})
add_library(teeko_api STATIC ${sources})
target_compile_options(teeko_api PRIVATE ${untuned})
target_compile_definitions(teeko_api PUBLIC TEEKO_VERSION="${PROJECT_VERSION}")
target_link_libraries(teeko_api PUBLIC teeko_loops)

# The ways in, and the doors that they share.
if(EMSCRIPTEN)
  add_subdirectory(front/browser)
  return()
endif()

add_library(teeko_doors STATIC front/encoding.cpp front/open_table.cpp)
target_link_libraries(teeko_doors PUBLIC teeko_api PRIVATE Iconv::Iconv)
add_subdirectory(front/python)
if(NOT with_programs)
  return()
endif()

set(companion_folder "${CMAKE_INSTALL_LIBEXECDIR}/teeko")
add_subdirectory(front/cli)
add_subdirectory(front/server)
add_subdirectory(front/library)

# It links nothing of teeko's. Whoever uses it should read it first, so only its source is installed.
add_executable(checker checker/check.cpp)
set_target_properties(checker PROPERTIES OUTPUT_NAME check CXX_STANDARD 17)
