# Finds the libraries that this kind of build needs.
set(TEEKO_HEADERS "" CACHE PATH
    "For a cross build: a folder with the headers of the libraries that need nothing else")
set(TEEKO_LICENSES "" CACHE PATH "For a wheel or the site: the licences of the libraries in it")
if(NOT EMSCRIPTEN)
  find_package(PkgConfig REQUIRED)
endif()

if(TEEKO_HEADERS)
  foreach(library Boost::headers fmt::fmt hwy::hwy nlohmann_json::nlohmann_json PkgConfig::xxhash)
    add_library(${library} INTERFACE IMPORTED)
    target_include_directories(${library} INTERFACE "${TEEKO_HEADERS}")
  endforeach()
  add_compile_definitions(FMT_HEADER_ONLY XXH_INLINE_ALL)
else()
  find_package(Boost 1.74 CONFIG REQUIRED)
  # Older versions of Boost do not notice what libc++ has dropped from C++20.
  if(Boost_VERSION VERSION_LESS 1.81)
    add_compile_definitions(BOOST_ASIO_HAS_STD_INVOKE_RESULT=1 BOOST_NO_CXX98_FUNCTION_BASE=)
  endif()
  find_package(fmt 9 REQUIRED)
  find_package(hwy 1.0 REQUIRED)
  find_package(nlohmann_json 3.11 REQUIRED)
  pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
endif()

# A browser has one thread, and no files.
if(NOT EMSCRIPTEN)
  find_package(Iconv REQUIRED)
  find_package(OpenMP REQUIRED)
  pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
  # The Python that belongs with these libraries, and not the first on the path, has headers that
  # suit the compiler, and the packages for the tests. Under pip it is already given.
  find_program(Python_EXECUTABLE python3 HINTS "${zstd_PREFIX}/bin")
  set(MPI_CXX_SKIP_MPICXX ON)
  find_package(MPI QUIET COMPONENTS CXX)
endif()
