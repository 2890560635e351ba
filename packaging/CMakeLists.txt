# What "cmake --install" puts in place, and the Debian package that CPack makes of it.
include(GNUInstallDirs)

set(application_id org.flowsieve.FlowSieve)
set(data ${CMAKE_INSTALL_DATADIR})

install(TARGETS flowsieve flowsieve-cli DESTINATION bin)
install(TARGETS flowsieve_trainer DESTINATION ${FLOWSIEVE_MODULE_DIR})

install(FILES ${application_id}.desktop DESTINATION ${data}/applications)
install(FILES ${application_id}.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ${application_id}.mime.xml DESTINATION ${data}/mime/packages RENAME ${application_id}.xml)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/flowsieve.svg
    DESTINATION ${data}/icons/hicolor/scalable/apps RENAME ${application_id}.svg)

set(documents ${data}/doc/flowsieve)
install(FILES copyright ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION ${documents})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${documents})

# The command line describes itself, so these cannot fall behind its options.
set(generated ${CMAKE_CURRENT_BINARY_DIR})
set(describe ${CMAKE_COMMAND} -E env LC_ALL=C LANGUAGE=en $<TARGET_FILE:flowsieve-cli> describe)
set(squeeze gzip --best --no-name --stdout)
add_custom_command(
    OUTPUT flowsieve.1.gz flowsieve-cli.1.gz flowsieve-cli.bash _flowsieve-cli changelog.gz
    COMMAND ${describe} bash > flowsieve-cli.bash
    COMMAND ${describe} zsh > _flowsieve-cli
    COMMAND ${describe} man > flowsieve-cli.1
    COMMAND ${squeeze} flowsieve-cli.1 > flowsieve-cli.1.gz
    COMMAND ${squeeze} ${CMAKE_CURRENT_SOURCE_DIR}/flowsieve.1 > flowsieve.1.gz
    COMMAND ${squeeze} changelog > changelog.gz
    DEPENDS flowsieve-cli flowsieve.1 ${generated}/changelog)
add_custom_target(installable ALL DEPENDS flowsieve flowsieve-cli.1.gz)

install(FILES ${generated}/flowsieve.1.gz ${generated}/flowsieve-cli.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${generated}/flowsieve-cli.bash DESTINATION ${data}/bash-completion/completions RENAME flowsieve-cli)
install(FILES ${generated}/_flowsieve-cli DESTINATION ${data}/zsh/site-functions COMPONENT local)

set(FLOWSIEVE_MAINTAINER "FlowSieve maintainers <maintainers@flowsieve.example>"
    CACHE STRING "Who answers for the Debian package")
string(TIMESTAMP today "%a, %d %b %Y 00:00:00 +0000" UTC)
configure_file(changelog.in changelog)

# Debian looks for these in places of its own.
install(FILES ${generated}/_flowsieve-cli DESTINATION ${data}/zsh/vendor-completions
    COMPONENT debian EXCLUDE_FROM_ALL)
install(FILES ${generated}/changelog.gz DESTINATION ${documents} COMPONENT debian EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME flowsieve)
set(CPACK_PACKAGE_CONTACT ${FLOWSIEVE_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "workbench that finds the unusual in network traffic")
set(CPACK_PACKAGE_DESCRIPTION "FlowSieve reads flow logs and packet captures, learns what normal traffic
looks like, measures how well each detector does, and groups what it flags
into incidents. It has a window and a command line. It captures nothing
itself, and opens no network connection.")
set(CPACK_INSTALL_CMAKE_PROJECTS
    ${PROJECT_BINARY_DIR} ${PROJECT_NAME} Unspecified /
    ${PROJECT_BINARY_DIR} ${PROJECT_NAME} debian /)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION net)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so unknown to dpkg-shlibdeps.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-dejavu-core, libopenblas0-openmp, qt6-qpa-plugins")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, qt6-wayland")
include(CPack)
