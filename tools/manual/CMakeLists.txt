add_executable(write_manual main.cpp)
target_link_libraries(write_manual PRIVATE teeko_cli)
add_custom_command(OUTPUT teeko.1 teeko.bash _teeko COMMAND write_manual DEPENDS write_manual)
add_custom_target(manual ALL DEPENDS teeko.1 teeko.bash _teeko)

set(made "${CMAKE_CURRENT_BINARY_DIR}")
install(FILES "${made}/teeko.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES "${made}/teeko.bash" RENAME teeko
        DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
install(FILES "${made}/_teeko" DESTINATION "${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions")
