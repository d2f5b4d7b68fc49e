# What CPack makes: a .deb of each component, and one .tar.gz of them all.

set(GLOAM_MAINTAINER "The Gloam authors" CACHE STRING "Who answers for the .deb: Name <address>")

set(CPACK_GENERATOR TGZ)
find_program(GLOAM_SHLIBDEPS dpkg-shlibdeps)
if(GLOAM_SHLIBDEPS)
    list(APPEND CPACK_GENERATOR DEB)
endif()

set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "${GLOAM_MAINTAINER}")
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_PROJECT_CONFIG_FILE "${PROJECT_SOURCE_DIR}/deploy/generators.cmake")

set(archive gloam)
if(GLOAM_SERVER_ONLY)
    set(archive gloam-server)
endif()
string(TOLOWER "${archive}-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}"
    CPACK_PACKAGE_FILE_NAME)

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(same_data "gloam-data (= ${PROJECT_VERSION})")

set(CPACK_DEBIAN_GAME_PACKAGE_NAME gloam)
# dpkg-shlibdeps adds what is linked. These are opened only when the game runs.
set(CPACK_DEBIAN_GAME_PACKAGE_DEPENDS
    "${same_data}, fonts-sil-gentiumplus, fonts-dejavu-core, libgl1, libegl1, libgl1-mesa-dri")
set(CPACK_DEBIAN_GAME_PACKAGE_SUGGESTS "gloam-server, tiled")
set(CPACK_DEBIAN_GAME_DESCRIPTION [[top-down games of light, sound and nerve
Curse is hide-and-seek by night, in which one witch is secretly cursed and
must kill before her time runs out. You see only what your beam or a fire
lights, and every footstep gives you away. Hover is a neon hovercraft brawl
for points, with up to four people on one screen. Play either against bots,
or host and join matches online. Possess is a roguelite for one, in which a
dying witch fights her way out by wearing her enemies. Campus is a comic
stealth campaign of sneaking, arguing and running. Squad is a turn-based
roguelike aboard a spinning liner.]])

set(CPACK_DEBIAN_SERVER_PACKAGE_NAME gloam-server)
set(CPACK_DEBIAN_SERVER_PACKAGE_DEPENDS "${same_data}")
set(CPACK_DEBIAN_SERVER_DESCRIPTION [[dedicated server for Gloam's online games
Gloam is a set of top-down games of light, sound and nerve. This server hosts
matches of Curse and Hover, in rooms that players create by joining them. It
needs no display, and no graphics or sound library.]])

set(CPACK_DEBIAN_DATA_PACKAGE_NAME gloam-data)
set(CPACK_DEBIAN_DATA_PACKAGE_ARCHITECTURE all)
set(CPACK_DEBIAN_DATA_PACKAGE_SHLIBDEPS OFF)
set(CPACK_DEBIAN_DATA_DESCRIPTION [[maps, rules, art, sound and manual for Gloam
Gloam is a set of top-down games of light, sound and nerve. These are the
files that the game and its dedicated server both read.]])

include(CPack)
