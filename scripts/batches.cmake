# Most of the compile time goes into library headers, so the files of a target are compiled
# together. Their unnamed namespaces then become one. So that a private name still belongs to its
# file, a file that shares such a name with an earlier one is compiled by itself.
option(CMAKE_UNITY_BUILD "Compile the files of a target together" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0 CACHE STRING "The most files to compile together, or 0 for all")

# The names that a file declares in unnamed namespaces. clang-format starts each declaration in the
# first column, and its name is the last word before a bracket, an equals sign or a base class.
function(teeko_private_names file result)
  file(STRINGS "${file}" lines REGEX "^[^ /#]" ENCODING UTF-8)
  string(REPLACE "[" "(" lines "${lines}") # square brackets have a meaning in CMake's lists
  string(REPLACE "]" ")" lines "${lines}")
  string(REGEX REPLACE "<[^<>;]*>" "" lines "${lines}")
  set(names "")
  set(inside FALSE)
  foreach(line IN LISTS lines)
    if(line STREQUAL "namespace {")
      set(inside TRUE)
    elseif(line STREQUAL "}  // namespace")
      set(inside FALSE)
    elseif(inside AND line MATCHES "([A-Za-z_][A-Za-z0-9_]*)( final)?( ?[({;]| [=:] | =$)")
      list(APPEND names ${CMAKE_MATCH_1})
    endif()
  endforeach()
  list(REMOVE_ITEM names static_assert)
  set(${result} "${names}" PARENT_SCOPE)
endfunction()

# Applies to every target in a folder and below it.
function(teeko_keep_private_names_apart folder)
  get_property(targets DIRECTORY "${folder}" PROPERTY BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    set(taken "")
    foreach(source IN LISTS sources)
      get_filename_component(file "${source}" ABSOLUTE BASE_DIR "${folder}")
      if(NOT EXISTS "${file}")
        continue() # the build writes it
      endif()
      teeko_private_names("${file}" names)
      set(free "${names}")
      list(REMOVE_ITEM free ${taken} "")
      if("${free}" STREQUAL "${names}")
        list(APPEND taken ${names})
      else()
        message(VERBOSE "Compiling ${file} by itself")
        set_source_files_properties("${file}" TARGET_DIRECTORY ${target}
                                    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
      endif()
    endforeach()
  endforeach()
  get_property(folders DIRECTORY "${folder}" PROPERTY SUBDIRECTORIES)
  foreach(inner IN LISTS folders)
    teeko_keep_private_names_apart("${inner}")
  endforeach()
endfunction()
