add_compile_options(${untuned})

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(teeko_cli STATIC ${sources})
file(RELATIVE_PATH companion_path "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBEXECDIR}/teeko")
target_compile_definitions(teeko_cli PRIVATE TEEKO_COMPANION_FOLDER="${companion_path}")
target_link_libraries(teeko_cli PUBLIC teeko_api PRIVATE teeko_doors Boost::program_options)

add_executable(teeko programs/teeko.cpp)
target_link_libraries(teeko PRIVATE teeko_cli)
install(TARGETS teeko)

if(MPI_CXX_FOUND)
  add_executable(teeko-mpi programs/teeko_mpi.cpp "${PROJECT_SOURCE_DIR}/solver/jobs/mpi/mpi_exchange.cpp")
  target_link_libraries(teeko-mpi PRIVATE teeko_cli MPI::MPI_CXX)
  add_dependencies(teeko teeko-mpi)
  install(TARGETS teeko-mpi DESTINATION "${companion_folder}")
endif()

add_executable(write_manual programs/write_manual.cpp)
target_link_libraries(write_manual PRIVATE teeko_cli)
add_custom_command(OUTPUT teeko.1 teeko.bash _teeko COMMAND write_manual DEPENDS write_manual)
add_custom_target(manual ALL DEPENDS teeko.1 teeko.bash _teeko)

set(made "${CMAKE_CURRENT_BINARY_DIR}")
install(FILES "${made}/teeko.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES "${made}/teeko.bash" RENAME teeko
        DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
install(FILES "${made}/_teeko" DESTINATION "${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions")
