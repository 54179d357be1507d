include(CMakePackageConfigHelpers)

# Shared, with the rest of the project inside it, so that its users need no other headers.
add_library(teeko_library SHARED tablebase.cpp)
add_library(teeko::teeko ALIAS teeko_library)
set_target_properties(teeko_library PROPERTIES OUTPUT_NAME teeko EXPORT_NAME teeko
                      VERSION ${PROJECT_VERSION} SOVERSION 1) # that of the namespace teeko::v1
target_compile_features(teeko_library INTERFACE cxx_std_17)
target_include_directories(teeko_library PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
target_link_libraries(teeko_library PRIVATE teeko_tools)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/teeko")
write_basic_package_version_file(teekoConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS teeko_library EXPORT teeko INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY include/ TYPE INCLUDE)
install(EXPORT teeko FILE teekoConfig.cmake NAMESPACE teeko:: DESTINATION "${package_folder}")
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/teekoConfigVersion.cmake" DESTINATION "${package_folder}")
