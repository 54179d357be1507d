# Builds files into the program.
#
# teeko_embed(OUTPUT HEADER FUNCTION PATTERN...) generates the source file OUTPUT. It defines the
# FUNCTION that HEADER declares, which gives the bytes of each matching file by its path.
# It does so as CMake configures, since a rule of the build would make whole targets wait in line.
function(teeko_embed output header function)
  list(TRANSFORM ARGN PREPEND "${PROJECT_SOURCE_DIR}/" OUTPUT_VARIABLE patterns)
  file(GLOB names CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" ${patterns})
  set(code "#include \"${header}\"\n\n")
  string(APPEND code "std::optional<std::string_view> teeko::${function}(std::string_view path) {\n")
  foreach(name IN LISTS names)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${name}")
    file(READ "${PROJECT_SOURCE_DIR}/${name}" bytes HEX)
    string(LENGTH "${bytes}" digits)
    math(EXPR size "${digits} / 2")
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    string(APPEND code "  if (path == \"${name}\") return std::string_view(\"${bytes}\", ${size});\n")
  endforeach()
  file(CONFIGURE OUTPUT ${output} CONTENT "${code}  return std::nullopt;\n}\n" @ONLY)
  set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
