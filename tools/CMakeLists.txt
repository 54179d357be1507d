file(GLOB sources CONFIGURE_DEPENDS analysis/*.cpp)
add_library(teeko_analysis STATIC ${sources})
target_link_libraries(teeko_analysis PUBLIC teeko_solver nlohmann_json::nlohmann_json)

file(GLOB sources CONFIGURE_DEPENDS report/*.cpp)
add_library(teeko_report STATIC ${sources})
target_link_libraries(teeko_report PUBLIC teeko_analysis)

file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp)
list(FILTER sources EXCLUDE REGEX "/main.cpp$")
add_library(teeko_cli STATIC ${sources})
target_compile_definitions(teeko_cli PRIVATE TEEKO_VERSION="${PROJECT_VERSION}")
target_link_libraries(teeko_cli PUBLIC teeko_report PRIVATE Boost::program_options)

add_executable(teeko cli/main.cpp)
target_link_libraries(teeko PRIVATE teeko_cli)
install(TARGETS teeko)

add_subdirectory(library)
