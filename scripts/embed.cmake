# Builds files into the program.
#
# teeko_embed(OUTPUT HEADER FUNCTION PATTERN...) generates the source file OUTPUT. It defines the
# FUNCTION that HEADER declares, which gives the bytes of each matching file by its path.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(teeko_embed output header function)
    list(TRANSFORM ARGN PREPEND "${PROJECT_SOURCE_DIR}/" OUTPUT_VARIABLE patterns)
    file(GLOB files CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" ${patterns})
    list(JOIN files "," names)
    list(TRANSFORM files PREPEND "${PROJECT_SOURCE_DIR}/")
    add_custom_command(
      OUTPUT ${output}
      COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" "-DNAMES=${names}" -DHEADER=${header}
              -DFUNCTION=${function} -DOUTPUT=${output} -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      DEPENDS ${files} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      VERBATIM)
    set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  endfunction()
  return()
endif()

string(REPLACE "," ";" names "${NAMES}")
set(code "#include \"${HEADER}\"\n\n")
string(APPEND code "std::optional<std::string_view> teeko::${FUNCTION}(std::string_view path) {\n")
foreach(name IN LISTS names)
  file(READ "${ROOT}/${name}" bytes HEX)
  string(LENGTH "${bytes}" digits)
  math(EXPR size "${digits} / 2")
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND code "  if (path == \"${name}\") return std::string_view(\"${bytes}\", ${size});\n")
endforeach()
file(WRITE "${OUTPUT}" "${code}  return std::nullopt;\n}\n")
