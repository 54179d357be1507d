file(GLOB sources CONFIGURE_DEPENDS kernel/*.cpp jobs/*.cpp proof/*.cpp play/*.cpp survey/*.cpp)
set_source_files_properties(kernel/vector_kernel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                            COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
add_library(teeko_solver STATIC ${sources})
target_link_libraries(teeko_solver PUBLIC teeko_core PRIVATE hwy::hwy)
if(TEEKO_SANITIZE MATCHES fuzzer) # it reads no input, and counting its branches only slows it
  target_compile_options(teeko_solver PRIVATE -fno-sanitize=fuzzer-no-link)
endif()

# For readers, and not installed.
file(GLOB programs CONFIGURE_DEPENDS textbook/*.cpp)
foreach(program IN LISTS programs)
  get_filename_component(name "${program}" NAME_WE)
  add_executable(textbook_${name} "${program}")
  target_link_libraries(textbook_${name} PRIVATE teeko_core)
endforeach()
