file(GLOB sources CONFIGURE_DEPENDS kernel/*.cpp jobs/*.cpp proof/*.cpp play/*.cpp survey/*.cpp)
set_source_files_properties(kernel/vector_kernel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                            COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
add_library(teeko_solver STATIC ${sources})
target_link_libraries(teeko_solver PUBLIC teeko_core PRIVATE hwy::hwy)

# For readers and for the tests.
add_library(teeko_textbook STATIC EXCLUDE_FROM_ALL textbook/bit_matrix_method.cpp)
target_link_libraries(teeko_textbook PUBLIC teeko_core)
