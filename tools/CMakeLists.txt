# The loops over positions.
set(hot query/answer stats/census stats/oddities stats/position_stream stats/reachability
        stats/row_values export/labels export/selection play/player grade/exam
        puzzle/puzzle review/review)
list(TRANSFORM hot REPLACE ".+" "${CMAKE_CURRENT_SOURCE_DIR}/\\0.cpp")
add_library(teeko_loops STATIC ${hot})
target_link_libraries(teeko_loops PUBLIC teeko_solver)

# The rest of the features, and the API over them. Text and JSON gain little from tuning, and
# compile in half the time without it.
set(for_size $<$<CONFIG:Release>:-Os>)
set(folders report rules query stats solve verify claims match atlas prove book review play grade
            puzzle export api)
list(TRANSFORM folders APPEND /*.cpp)
file(GLOB sources CONFIGURE_DEPENDS ${folders})
list(REMOVE_ITEM sources ${hot})
add_library(teeko_api STATIC ${sources})
target_compile_options(teeko_api PRIVATE ${for_size})
target_compile_definitions(teeko_api PUBLIC TEEKO_VERSION="${PROJECT_VERSION}")
target_link_libraries(teeko_api PUBLIC teeko_loops nlohmann_json::nlohmann_json)

# The ways in.
set(companion_folder "${CMAKE_INSTALL_LIBEXECDIR}/teeko")
add_subdirectory(cli)
add_subdirectory(server)
add_subdirectory(library)
add_subdirectory(python)

# It links nothing of teeko's. Whoever uses it should read it first, so only its source is installed.
add_executable(checker checker/check.cpp)
set_target_properties(checker PROPERTIES OUTPUT_NAME check CXX_STANDARD 17)

