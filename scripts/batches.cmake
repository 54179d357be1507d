# Most of the compile time goes into library headers, so the files of a target are compiled
# together. Their unnamed namespaces then become one. So that a private name still belongs to its
# file, a file that shares one with an earlier file, or with a header, is compiled by itself.
option(CMAKE_UNITY_BUILD "Compile the files of a target together" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0 CACHE STRING "The most files to compile together, or 0 for all")

# The names that a file keeps private, or all those of a header. clang-format starts each
# declaration in the first column. Its name is the last word before a bracket, an equals sign or a
# base class.
function(teeko_names_in file result)
  file(STRINGS "${file}" lines REGEX "^[^ /#]" ENCODING UTF-8)
  string(REPLACE "[" "(" lines "${lines}") # square brackets have a meaning in CMake's lists
  string(REPLACE "]" ")" lines "${lines}")
  string(REGEX REPLACE "<[^<>;]*>|(alignas|decltype|static_assert)\\([^;)]*" "" lines "${lines}")
  set(names "")
  set(unnamed FALSE)
  foreach(line IN LISTS lines)
    if(line STREQUAL "namespace {")
      set(unnamed TRUE)
    elseif(line STREQUAL "}  // namespace")
      set(unnamed FALSE)
    elseif(unnamed OR line MATCHES "^static " OR file MATCHES "\\.hpp$")
      if(line MATCHES "^enum ([A-Z][A-Za-z0-9]* )?[{:]") # its enumerators are names here too
        string(REGEX MATCHALL "[A-Za-z_][A-Za-z0-9_]*" words "${line}")
        list(REMOVE_ITEM words enum)
        list(APPEND names ${words})
      elseif(line MATCHES "([A-Za-z_][A-Za-z0-9_]*)( final)?( ?[({;]| [=:] | =$)")
        list(APPEND names ${CMAKE_MATCH_1})
      endif()
    endif()
  endforeach()
  set(${result} "${names}" PARENT_SCOPE)
endfunction()

function(teeko_set_apart folder public_names)
  get_property(targets DIRECTORY "${folder}" PROPERTY BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    set(taken "${public_names}")
    foreach(source IN LISTS sources)
      get_filename_component(file "${source}" ABSOLUTE BASE_DIR "${folder}")
      if(NOT EXISTS "${file}")
        continue() # the build writes it
      endif()
      teeko_names_in("${file}" names)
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
    teeko_set_apart("${inner}" "${public_names}")
  endforeach()
endfunction()

# Applies to every target of the project. The arguments are its headers.
function(teeko_keep_private_names_apart)
  foreach(header IN LISTS ARGN)
    teeko_names_in("${header}" names)
    list(APPEND public_names ${names})
  endforeach()
  teeko_set_apart("${PROJECT_SOURCE_DIR}" "${public_names}")
endfunction()
