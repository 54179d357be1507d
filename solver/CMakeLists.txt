file(GLOB sources CONFIGURE_DEPENDS *.cpp)
set_source_files_properties(vector_kernel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_library(teeko_solver STATIC ${sources})
target_link_libraries(teeko_solver PUBLIC teeko_core PRIVATE hwy::hwy)
