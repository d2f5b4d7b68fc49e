# CPack runs this on the laid-out components, to add what Debian asks of a package.

# Without it CPack would go on, and make packages that name none of their libraries.
find_program(shlibdeps dpkg-shlibdeps REQUIRED)

foreach(component IN LISTS CPACK_COMPONENTS_ALL)
    string(TOUPPER "${component}" key)
    set(package "${CPACK_DEBIAN_${key}_PACKAGE_NAME}")
    set(share "${CPACK_TEMPORARY_DIRECTORY}/${component}${CPACK_PACKAGING_INSTALL_PREFIX}/share")

    configure_file("${CPACK_RESOURCE_FILE_LICENSE}" "${share}/doc/${package}/copyright" COPYONLY)

    set(excuses "# The history is in git.\nno-changelog\n")
    if(EXISTS "${share}/../bin/${package}")
        string(APPEND excuses "# /usr/games is not on the PATH of root or of a service.\n"
            "package-section-games-but-contains-no-game\n")
        execute_process(COMMAND gzip -9n "${share}/man/man6/${package}.6"
            COMMAND_ERROR_IS_FATAL ANY)
    endif()
    file(WRITE "${share}/lintian/overrides/${package}" "${excuses}")
endforeach()
