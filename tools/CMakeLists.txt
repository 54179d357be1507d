file(GLOB sources CONFIGURE_DEPENDS analysis/*.cpp)
add_library(teeko_analysis STATIC ${sources})
target_link_libraries(teeko_analysis PUBLIC teeko_solver nlohmann_json::nlohmann_json)

file(GLOB sources CONFIGURE_DEPENDS report/*.cpp)
add_library(teeko_report STATIC ${sources})
target_link_libraries(teeko_report PUBLIC teeko_analysis)

file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp)
list(FILTER sources EXCLUDE REGEX "/main.cpp$")
add_library(teeko_cli STATIC ${sources})
set(companion_folder "${CMAKE_INSTALL_LIBEXECDIR}/teeko")
file(RELATIVE_PATH companion_path "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBEXECDIR}/teeko")
target_compile_definitions(teeko_cli PUBLIC TEEKO_VERSION="${PROJECT_VERSION}"
                           PRIVATE TEEKO_COMPANION_FOLDER="${companion_path}")
target_link_libraries(teeko_cli PUBLIC teeko_report PRIVATE Boost::program_options)

add_executable(teeko cli/main.cpp)
target_link_libraries(teeko PRIVATE teeko_cli)
install(TARGETS teeko)

add_subdirectory(library)
add_subdirectory(server)
if(MPI_CXX_FOUND)
  add_subdirectory(mpi)
endif()
add_subdirectory(manual)
