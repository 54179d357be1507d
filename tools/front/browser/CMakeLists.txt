# The explorer as static files. scripts/site builds and installs them.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(teeko ${sources})
target_link_libraries(teeko PRIVATE teeko_tools)
target_compile_options(teeko PRIVATE ${untuned})
target_link_options(teeko PRIVATE --no-entry -O1 -sEXPORT_ES6 -sENVIRONMENT=worker -sFILESYSTEM=0
                    -sALLOW_MEMORY_GROWTH -sALLOW_TABLE_GROWTH -sSTACK_SIZE=1MB
                    -sEXPORTED_FUNCTIONS=_teeko_answer
                    -sEXPORTED_RUNTIME_METHODS=addFunction,stringToNewUTF8,UTF8ToString)

set(web "${PROJECT_SOURCE_DIR}/tools/front/web")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${web}/index.html" "${web}/standalone/start.js")
file(READ "${web}/index.html" page)
# It stands in the page, so that it can speak when no other file comes.
file(READ "${web}/standalone/start.js" start)
string(REPLACE [[<script type="module" src="main.js"></script>]]
       [[<link rel="stylesheet" href="standalone/standalone.css">]] page "${page}")
string(REPLACE "</body>" "<script>\n${start}</script>\n</body>" page "${page}")
file(CONFIGURE OUTPUT index.html CONTENT "${page}" @ONLY)

function(teeko_publish)
  install(${ARGN} COMPONENT site)
endfunction()

file(GLOB shared CONFIGURE_DEPENDS "${web}/*.js" "${web}/*.css" "${web}/*.svg")
list(REMOVE_ITEM shared "${web}/main.js")
file(GLOB own CONFIGURE_DEPENDS "${web}/standalone/*.js" "${web}/standalone/*.css")
list(REMOVE_ITEM own "${web}/standalone/start.js")
teeko_publish(FILES ${shared} "${CMAKE_CURRENT_BINARY_DIR}/index.html" DESTINATION .)
teeko_publish(FILES ${own} "${PROJECT_BINARY_DIR}/teeko.js" "${PROJECT_BINARY_DIR}/teeko.wasm"
              DESTINATION standalone)

# Not every server hands out a .py as it is, or knows that an .mjs is a script.
teeko_publish(FILES ../python/teeko/_course.py DESTINATION standalone RENAME adapter.txt)
set(pyodide "${web}/node_modules/pyodide")
foreach(script pyodide pyodide.asm)
  teeko_publish(FILES "${pyodide}/${script}.mjs" DESTINATION standalone/pyodide RENAME ${script}.js)
endforeach()
teeko_publish(FILES "${pyodide}/pyodide.asm.wasm" "${pyodide}/pyodide-lock.json" "${pyodide}/python_stdlib.zip"
              DESTINATION standalone/pyodide)

teeko_publish(FILES NOTICE.txt "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION licenses)
teeko_publish(DIRECTORY "${TEEKO_LICENSES}/" DESTINATION licenses)
