# Each folder here defines what system.hpp declares, and is a library of its own.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  set(ways linux posix)
else()
  set(ways posix)
endif()
list(GET ways 0 usual)
set(TEEKO_PLATFORM ${usual} CACHE STRING "The system calls to use: linux or posix")
if(NOT TEEKO_PLATFORM IN_LIST ways)
  list(JOIN ways " or " choices)
  message(FATAL_ERROR "TEEKO_PLATFORM must be ${choices} on this system, not '${TEEKO_PLATFORM}'.")
endif()

foreach(way IN LISTS ways)
  file(GLOB sources CONFIGURE_DEPENDS ${way}/*.cpp)
  add_library(teeko_${way} STATIC EXCLUDE_FROM_ALL ${sources})
  target_link_libraries(teeko_${way} PRIVATE teeko_engine)
endforeach()

# The property is read from the program that is being linked. The tests set it on a second set.
target_link_libraries(teeko_engine INTERFACE
                      $<IF:$<BOOL:$<TARGET_PROPERTY:TEEKO_POSIX>>,teeko_posix,teeko_${TEEKO_PLATFORM}>)
