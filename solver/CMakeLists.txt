file(GLOB sources CONFIGURE_DEPENDS kernel/*.cpp jobs/*.cpp proof/*.cpp play/*.cpp survey/*.cpp
     odds/*.cpp dispatch/*.cpp)
if(TEEKO_SANITIZE MATCHES fuzzer) # it reads no input, and counting its branches only slows it
  set(solver teeko_solver)
  add_library(teeko_solver STATIC)
  target_compile_options(teeko_solver PRIVATE -fno-sanitize=fuzzer-no-link)
  target_link_libraries(teeko_solver PRIVATE teeko_engine)
  target_link_libraries(teeko_engine PRIVATE teeko_solver)
else()
  set(solver teeko_engine)
endif()
target_sources(${solver} PRIVATE ${sources})
target_link_libraries(${solver} PRIVATE hwy::hwy)
set_source_files_properties(dispatch/dispatch.cpp TARGET_DIRECTORY ${solver} PROPERTIES
                            SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)

# For readers, and not installed.
file(GLOB programs CONFIGURE_DEPENDS textbook/*.cpp)
foreach(program IN LISTS programs)
  get_filename_component(name "${program}" NAME_WE)
  add_executable(textbook_${name} "${program}")
  target_link_libraries(textbook_${name} PRIVATE teeko_engine)
endforeach()
