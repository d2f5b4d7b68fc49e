# What `cmake --install` lays out, in the components data, server and game.

include(GNUInstallDirs)

# The programs look for their data from their own place, so it follows them and not DATADIR.
cmake_path(SET data_destination NORMALIZE "${CMAKE_INSTALL_BINDIR}/../share/gloam")
install(DIRECTORY "${PROJECT_BINARY_DIR}/share/gloam/" DESTINATION "${data_destination}"
    COMPONENT data)

# The manual keeps the checkout's shape, so that its links hold.
install(FILES README.md LICENSE TYPE DOC COMPONENT data)
install(DIRECTORY docs TYPE DOC COMPONENT data)

function(gloam_install_program program component)
    set(page "${PROJECT_BINARY_DIR}/man/${program}.6")
    configure_file("deploy/${program}.6.in" "${page}" @ONLY)
    install(TARGETS ${program} COMPONENT ${component})
    install(FILES "${page}" DESTINATION "${CMAKE_INSTALL_MANDIR}/man6" COMPONENT ${component})
endfunction()

gloam_install_program(gloam-server server)

if(NOT GLOAM_SERVER_ONLY)
    gloam_install_program(gloam game)
    install(FILES deploy/gloam.desktop DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/applications"
        COMPONENT game)
    install(FILES data/common/art/icon.svg RENAME gloam.svg
        DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps" COMPONENT game)
endif()
