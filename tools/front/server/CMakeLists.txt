teeko_embed(web_files.cpp tools/front/server/web_files.hpp web_file
            tools/front/web/*.html tools/front/web/*.css tools/front/web/*.js tools/front/web/*.svg)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(teeko-serve ${sources} web_files.cpp)
target_link_libraries(teeko-serve PRIVATE teeko_tools)
target_compile_options(teeko-serve PRIVATE ${untuned})
add_dependencies(teeko teeko-serve)
install(TARGETS teeko-serve DESTINATION "${companion_folder}" COMPONENT programs)
