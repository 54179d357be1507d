# The manual and the samples, and the Debian package that `cpack` makes of everything installed.
install(FILES README.md CHANGELOG.md LICENSE CITATION.cff TYPE DOC)
install(FILES tools/checker/check.cpp DESTINATION "${CMAKE_INSTALL_DOCDIR}/tools/checker")
install(DIRECTORY docs data TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The teeko authors")
set(CPACK_PACKAGE_DESCRIPTION
    "Solves every variant of John Scarne's Teeko and gives the exact value of any position.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS openmpi-bin)
set(CPACK_STRIP_FILES ON)
include(CPack)
