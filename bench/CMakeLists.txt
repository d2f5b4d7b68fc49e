find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(gloam-bench ${sources})
target_compile_options(gloam-bench PRIVATE -Wall -Wextra)
target_include_directories(gloam-bench PRIVATE . "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(gloam-bench PRIVATE app test_drivers benchmark::benchmark)
add_dependencies(gloam-bench gloam)
