set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

find_program(GLOAM_CCACHE ccache)
if(GLOAM_CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER "${GLOAM_CCACHE}")
endif()

include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold GLOAM_HAS_MOLD)
if(GLOAM_HAS_MOLD)
    add_link_options(-fuse-ld=mold)
endif()

# Nothing reads errno or the floating-point flags after maths, and keeping them right would stop
# square roots and clamps from being inlined. Neither flag changes a result.
add_compile_options(-fno-math-errno -fno-trapping-math)

if(GLOAM_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_compile_options(${sanitizers} -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(${sanitizers})
    add_library(keep_libraries OBJECT "${PROJECT_SOURCE_DIR}/tests/keep_libraries.cpp")
    link_libraries(keep_libraries)
endif()

if(GLOAM_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link -w)
endif()

# gloam_library(NAME FOLDER [PUBLIC libraries...] [PRIVATE libraries...])
# A static library of all the sources in a folder.
function(gloam_library name folder)
    file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC "${PROJECT_SOURCE_DIR}/src")
    target_link_libraries(${name} ${ARGN})
endfunction()
