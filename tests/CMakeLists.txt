find_package(Catch2 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS oracle/*.cpp)
add_library(teeko_oracle STATIC ${sources})
target_include_directories(teeko_oracle PUBLIC "${PROJECT_SOURCE_DIR}")

file(GLOB sources CONFIGURE_DEPENDS core/*.cpp solver/*.cpp tools/*.cpp)
add_executable(unit_tests ${sources})
target_link_libraries(unit_tests PRIVATE teeko_tools teeko_oracle Catch2::Catch2WithMain)
# Optimising the test macros takes longer than running them.
target_compile_options(unit_tests PRIVATE -O1)

add_executable(library_tests library/library_test.cpp)
target_include_directories(library_tests PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(library_tests PRIVATE teeko::teeko Catch2::Catch2WithMain)

add_executable(ask_library library/ask_library.cpp)
target_link_libraries(ask_library PRIVATE teeko::teeko)

add_library(hold MODULE cli/hold.cpp)
set_target_properties(hold PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
# It is called before a sanitizer is ready. The thread sanitizer's build gets it with library_tests.
target_compile_options(hold PRIVATE -fno-sanitize=all)
target_link_options(hold PRIVATE -fno-sanitize=all)
add_dependencies(library_tests hold)

add_executable(probe_rate bench/probe_rate.cpp)
target_link_libraries(probe_rate PRIVATE teeko::teeko)

add_executable(sweep_time bench/sweep_time.cpp)
target_link_libraries(sweep_time PRIVATE teeko_engine)

# Here for the linters. A test builds it against the installed package.
add_executable(best_line ../tools/front/library/example/best_line.cpp)
target_link_libraries(best_line PRIVATE teeko::teeko)

# Only the browser's build links these. Here they are for the linters too.
file(GLOB sources CONFIGURE_DEPENDS ../tools/front/browser/*.cpp ../core/table/compression/none.cpp)
add_library(browser OBJECT EXCLUDE_FROM_ALL ${sources})
target_link_libraries(browser PRIVATE teeko_tools)

# Without libFuzzer it is only compiled, for the linters.
if(TEEKO_SANITIZE MATCHES fuzzer)
  target_compile_options(unit_tests PRIVATE -fno-sanitize=fuzzer-no-link)
  add_executable(fuzz fuzz/fuzz.cpp)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
else()
  add_library(fuzz OBJECT EXCLUDE_FROM_ALL fuzz/fuzz.cpp)
endif()
target_link_libraries(fuzz PRIVATE teeko_tools)

add_test(NAME library COMMAND library_tests "~[fork]")
add_test(NAME library_fork COMMAND library_tests "[fork]")
add_test(NAME unit COMMAND unit_tests "~[slow]~[damage]$<$<STREQUAL:${TEEKO_PLATFORM},posix>:~[linux_only]>")
add_test(NAME unit_damage COMMAND unit_tests "[damage]")
add_test(NAME exhaustive COMMAND unit_tests "[slow]")

file(GLOB scripts CONFIGURE_DEPENDS cli/test_*.py)
foreach(script IN LISTS scripts)
  get_filename_component(name "${script}" NAME_WE)
  add_test(NAME ${name} COMMAND "${Python_EXECUTABLE}" -B -m pytest -q -p no:cacheprovider "${script}")
endforeach()

# Suites run side by side, so a thread that waits must not keep its core. The time limit is for a
# hang, and leaves room for a busy machine and for the sanitizers.
get_property(suites DIRECTORY PROPERTY TESTS)
set_tests_properties(${suites} PROPERTIES TIMEOUT 1800
                     ENVIRONMENT "TEEKO_BUILD=${PROJECT_BINARY_DIR};TEEKO_PLATFORM=${TEEKO_PLATFORM};OMP_WAIT_POLICY=passive")
set_tests_properties(test_conformance_page test_page test_page_answers test_page_look test_page_state test_page_words
                     test_page_work test_site test_site_browsers test_site_grade
                     PROPERTIES SKIP_RETURN_CODE 5) # pytest found nothing to run
# The longest start first.
set_tests_properties(exhaustive test_docs test_large test_page test_page_state PROPERTIES COST 100)
set_tests_properties(test_checker test_faults test_grade test_page_words test_page_work test_python
                     test_research test_surveys unit PROPERTIES COST 50)
set_tests_properties(library unit test_api test_inputs test_own_rules test_query
                     PROPERTIES LABELS quick)

if(TEEKO_PLATFORM STREQUAL linux)
  include(posix.cmake)
endif()
