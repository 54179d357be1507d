# Links the programs a second time, from the same object code, with core/platform/posix. The tests
# that are marked `platform` then run against these too.
set(folder "${PROJECT_BINARY_DIR}/posix")
foreach(program teeko teeko-serve teeko-mpi unit_tests)
  if(TARGET ${program})
    add_executable(posix_${program} $<TARGET_OBJECTS:${program}>)
    get_target_property(libraries ${program} LINK_LIBRARIES)
    set_target_properties(posix_${program} PROPERTIES TEEKO_POSIX ON LINK_LIBRARIES "${libraries}"
                          OUTPUT_NAME ${program} RUNTIME_OUTPUT_DIRECTORY "${folder}")
  endif()
endforeach()
file(MAKE_DIRECTORY "${folder}")
file(CREATE_LINK ../libhold.so "${folder}/libhold.so" SYMBOLIC)

add_test(NAME posix_unit COMMAND posix_unit_tests "[platform]~[linux_only]")
add_test(NAME posix_programs WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/cli"
         COMMAND "${Python_EXECUTABLE}" -B -m pytest -q -p no:cacheprovider -m platform
                 test_faults.py test_grade.py test_large.py test_output_files.py test_platform.py)
set_tests_properties(posix_unit posix_programs PROPERTIES TIMEOUT 1800)
set_tests_properties(posix_programs PROPERTIES
                     ENVIRONMENT "TEEKO_BUILD=${folder};TEEKO_PLATFORM=posix;OMP_WAIT_POLICY=passive")
