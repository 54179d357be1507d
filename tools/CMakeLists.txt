# What reads input and what loops over positions is tuned for speed.
file(GLOB hot CONFIGURE_DEPENDS input/*.cpp features/find/find.cpp features/grade/exam.cpp
     features/grade/figure_names.cpp features/grade/scenes.cpp features/grade/shape_probes.cpp
     features/puzzle/puzzle.cpp features/review/review.cpp)
target_sources(teeko_engine PRIVATE ${hot})
target_link_libraries(teeko_engine PUBLIC nlohmann_json::nlohmann_json)

# The rest of the features, and the API over them. Text and JSON gain little from tuning, and
# compile in half the time without it.
set(untuned $<$<CONFIG:Release>:-Os>)
if(TEEKO_SANITIZE)
  set(untuned -O0)
endif()
file(GLOB_RECURSE sources CONFIGURE_DEPENDS report/*.cpp features/*.cpp api/*.cpp)
list(REMOVE_ITEM sources ${hot})
add_library(teeko_tools STATIC ${sources})
target_compile_options(teeko_tools PRIVATE ${untuned})
target_compile_definitions(teeko_tools PUBLIC TEEKO_VERSION="${PROJECT_VERSION}")
target_link_libraries(teeko_tools PUBLIC teeko_engine)

if(EMSCRIPTEN)
  add_subdirectory(front/browser)
  return()
endif()

target_sources(teeko_tools PRIVATE front/encoding.cpp front/open_table.cpp)
target_link_libraries(teeko_tools PRIVATE Iconv::Iconv)

# A wheel has the programs inside the package.
set(program_folder "$<IF:$<BOOL:${SKBUILD}>,teeko,${CMAKE_INSTALL_BINDIR}>")
set(companion_folder "$<IF:$<BOOL:${SKBUILD}>,teeko,${CMAKE_INSTALL_LIBEXECDIR}/teeko>")
add_subdirectory(front/cli)
add_subdirectory(front/server)
add_subdirectory(front/python)
if(SKBUILD)
  return()
endif()
add_subdirectory(front/library)

# It links nothing of teeko's. Whoever uses it should read it first, so only its source is installed.
add_executable(checker checker/check.cpp)
set_target_properties(checker PROPERTIES OUTPUT_NAME check CXX_STANDARD 17)
