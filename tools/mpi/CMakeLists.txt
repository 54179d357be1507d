add_executable(teeko-mpi main.cpp "${PROJECT_SOURCE_DIR}/solver/mpi/mpi_exchange.cpp")
target_link_libraries(teeko-mpi PRIVATE teeko_cli MPI::MPI_CXX)
add_dependencies(teeko teeko-mpi)
install(TARGETS teeko-mpi DESTINATION "${companion_folder}")
