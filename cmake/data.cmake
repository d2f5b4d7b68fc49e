# Gathers data/ and the generated art in share/gloam beside bin/, where the programs look for them.

find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

file(GLOB_RECURSE data_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/data/*")
file(GLOB art_scripts CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/tools/art/*.py")
set(share "${PROJECT_BINARY_DIR}/share/gloam")
set(stamp "${PROJECT_BINARY_DIR}/data.stamp")

# The list changes when a file is removed, which would otherwise linger and be packaged.
set(listing "${PROJECT_BINARY_DIR}/data.list")
file(CONFIGURE OUTPUT "${listing}" CONTENT "@data_files@" @ONLY)

add_custom_command(
    OUTPUT "${stamp}"
    COMMAND "${CMAKE_COMMAND}" -E rm -rf "${share}"
    COMMAND "${CMAKE_COMMAND}" -E copy_directory data "${share}"
    COMMAND Python3::Interpreter -B -m tools.art "${share}"
    COMMAND "${CMAKE_COMMAND}" -E touch "${stamp}"
    DEPENDS ${data_files} ${art_scripts} "${listing}"
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    COMMENT "Gathering data and generating art"
    VERBATIM)
add_custom_target(data ALL DEPENDS "${stamp}")
