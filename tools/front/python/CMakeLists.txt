# The package `teeko`, in the build's python/ folder. It is left out where pybind11 is missing.
find_package(Python 3.10 QUIET COMPONENTS Interpreter Development.Module)
if(Python_FOUND)
  # A compiler with its own system headers, as conda's is, cannot use those of the system's Python.
  include(CheckIncludeFileCXX)
  set(CMAKE_REQUIRED_INCLUDES ${Python_INCLUDE_DIRS})
  check_include_file_cxx(Python.h TEEKO_PYTHON_COMPILES)
endif()
if(TEEKO_PYTHON_COMPILES)
  find_package(pybind11 2.10 CONFIG QUIET)
endif()
if(NOT pybind11_FOUND)
  if(SKBUILD)
    message(FATAL_ERROR "The module needs pybind11, and Python 3.10 or later with its headers.")
  endif()
  return()
endif()

set(package "${PROJECT_BINARY_DIR}/python/teeko")
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
Python_add_library(teeko_module MODULE WITH_SOABI ${sources})
set_target_properties(teeko_module PROPERTIES OUTPUT_NAME _native LIBRARY_OUTPUT_DIRECTORY "${package}")
target_link_libraries(teeko_module PRIVATE teeko_tools pybind11::headers)

file(GLOB files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/teeko" teeko/*.py*)
foreach(file IN LISTS files ITEMS py.typed)
  configure_file(teeko/${file} "${package}/${file}" COPYONLY)
endforeach()
file(CREATE_LINK ../../teeko "${package}/teeko" SYMBOLIC)

# Only a wheel installs it; see pyproject.toml.
install(TARGETS teeko_module DESTINATION teeko COMPONENT python EXCLUDE_FROM_ALL)
if(TEEKO_LICENSES)
  install(DIRECTORY "${TEEKO_LICENSES}/" DESTINATION "${SKBUILD_METADATA_DIR}/licenses"
          COMPONENT python EXCLUDE_FROM_ALL)
endif()
