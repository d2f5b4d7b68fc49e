cmake_minimum_required(VERSION 3.25)
project(gloam VERSION 0.1.0 LANGUAGES CXX)

option(GLOAM_STRICT "Treat warnings in the source as errors" OFF)
option(GLOAM_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(GLOAM_DEVELOP "Also offer the tests and benchmarks as targets" OFF)

include(cmake/toolchain.cmake)
include(cmake/dependencies.cmake)
include(cmake/data.cmake)

add_subdirectory(src)
if(GLOAM_DEVELOP)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(bench)
endif()
