find_package(benchmark REQUIRED)
pkg_check_modules(tcod REQUIRED IMPORTED_TARGET libtcod)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(gloam-bench ${sources})
target_compile_options(gloam-bench PRIVATE -Wall -Wextra)
target_include_directories(gloam-bench PRIVATE . "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(gloam-bench PRIVATE app test_drivers benchmark::benchmark PkgConfig::tcod)
target_compile_definitions(gloam-bench PRIVATE
    GLOAM_MOVINGAI="${PROJECT_SOURCE_DIR}/../shared/data/movingai")
add_dependencies(gloam-bench gloam)
