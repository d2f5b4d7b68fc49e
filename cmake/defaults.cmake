# With no preset and no options, a build is the same optimised game as the release preset's.
# This comes before project(), which would fill these in with CMake's own defaults.

if(NOT DEFINED ENV{CMAKE_BUILD_TYPE})
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Release, Debug, RelWithDebInfo or MinSizeRel")
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG" CACHE STRING "The compiler's flags for Release")
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile each folder's sources in batches")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 10 CACHE STRING "How many sources make a batch")
