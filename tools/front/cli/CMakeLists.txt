add_compile_options(${untuned})

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
target_sources(teeko_tools PRIVATE ${sources})
file(RELATIVE_PATH companion_path "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBEXECDIR}/teeko")
target_compile_definitions(teeko_tools PRIVATE TEEKO_COMPANION_FOLDER="${companion_path}")

add_executable(teeko programs/teeko.cpp)
target_link_libraries(teeko PRIVATE teeko_tools)
install(TARGETS teeko DESTINATION "${program_folder}" COMPONENT programs)

# The adapter for course programs is a companion too.
configure_file(../python/teeko/_course.py "${PROJECT_BINARY_DIR}" COPYONLY)
install(FILES ../python/teeko/_course.py DESTINATION "${companion_folder}")

if(MPI_CXX_FOUND)
  add_executable(teeko-mpi programs/teeko_mpi.cpp "${PROJECT_SOURCE_DIR}/solver/jobs/mpi/mpi_exchange.cpp")
  target_link_libraries(teeko-mpi PRIVATE teeko_tools MPI::MPI_CXX)
  add_dependencies(teeko teeko-mpi)
  install(TARGETS teeko-mpi DESTINATION "${companion_folder}" COMPONENT programs)
endif()

add_executable(write_manual programs/write_manual.cpp)
target_link_libraries(write_manual PRIVATE teeko_tools)
add_custom_command(OUTPUT teeko.1 teeko.bash _teeko COMMAND write_manual DEPENDS write_manual)
add_custom_target(manual ALL DEPENDS teeko.1 teeko.bash _teeko)

set(made "${CMAKE_CURRENT_BINARY_DIR}")
install(FILES "${made}/teeko.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES "${made}/teeko.bash" RENAME teeko
        DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
install(FILES "${made}/_teeko" DESTINATION "${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions")
