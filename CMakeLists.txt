cmake_minimum_required(VERSION 3.20)
project(teeko VERSION 2.0.0 LANGUAGES CXX
        DESCRIPTION "Solver and exact tables for the board game Teeko")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF) # there are none, and scanning would undo the unity build
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# The shared library takes in the static ones, and shows only its public header.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
include(GNUInstallDirs)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON) # libraries outside the system's folders, as in conda
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

option(TEEKO_TESTS "Build the tests and benchmarks" OFF)
option(TEEKO_WERROR "Treat warnings as errors" OFF)
set(TEEKO_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
# Much of the compile time goes into library headers, so there are few targets, and the files of
# each are compiled as one.
option(CMAKE_UNITY_BUILD "Compile the files of a target together" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0 CACHE STRING "The most files to compile together, or 0 for all")
set(CMAKE_OPTIMIZE_DEPENDENCIES ON) # a library need not wait for those that it links to

add_compile_options(-Wall -Wextra -Wshadow $<$<BOOL:${TEEKO_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 reports these falsely, inside std::string and Boost's static_vector.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()
# -O3 takes half as long again to compile, and gains only by its vectoriser and by inlining,
# which the few hot loops ask for with [[gnu::flatten]].
add_compile_options("$<$<CONFIG:Release>:-O2;-ftree-vectorize>")
add_link_options($<$<NOT:$<PLATFORM_ID:Darwin,Emscripten>>:LINKER:--as-needed>)
if(EMSCRIPTEN)
  # Exceptions go through JavaScript. With those of WebAssembly, WebKit 2.50 misses some catches.
  add_compile_options(-msimd128 -fexceptions)
  add_link_options(-msimd128 -fexceptions)
  set(CMAKE_POSITION_INDEPENDENT_CODE OFF)
endif()
if(TEEKO_SANITIZE)
  add_compile_options(-fsanitize=${TEEKO_SANITIZE} -fno-sanitize-recover=all -UNDEBUG)
  add_link_options(-fsanitize=${TEEKO_SANITIZE})
endif()

include(scripts/libraries.cmake)
include(scripts/embed.cmake)
add_subdirectory(core)
add_subdirectory(solver)
add_subdirectory(tools)
if(TEEKO_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
include(scripts/package.cmake)
