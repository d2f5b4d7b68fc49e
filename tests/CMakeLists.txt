find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# The tests spend their time in the code that they test, so their own is compiled for speed of
# compiling.
add_compile_options(-O0 -Wall -Wextra)
include_directories(.)

gloam_library(test_support support PUBLIC core GTest::gmock rapidcheck)
gloam_library(test_drivers drivers PUBLIC test_support stage PkgConfig::sdl)
gloam_library(curse_test_support games/curse/support PUBLIC test_support curse)
gloam_library(hover_test_support games/hover/support PUBLIC test_support hover)
gloam_library(possess_test_support games/possess/support PUBLIC test_support possess)
gloam_library(campus_test_support games/campus/support PUBLIC test_support campus)

# gloam_tests(FOLDER libraries...): one program of all the tests in a folder.
function(gloam_tests folder)
    string(REPLACE "/" "_" name "test_${folder}")
    file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    add_executable(${name} ${sources})
    target_link_libraries(${name} PRIVATE test_support GTest::gtest_main ${ARGN})
    target_compile_definitions(${name} PRIVATE GLOAM_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
    add_dependencies(${name} data)
    gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
        PROPERTIES TIMEOUT 600)
endfunction()

gloam_tests(core)
gloam_tests(world world)
gloam_tests(match match nlohmann_json::nlohmann_json)
gloam_tests(net catalog curse_test_support hover_test_support)
gloam_tests(platform test_drivers)
gloam_tests(stage test_drivers pugixml::pugixml)
gloam_tests(ui ui test_drivers)
gloam_tests(games/curse/view curse_test_support)
gloam_tests(games/curse/rules curse_test_support catalog nlohmann_json::nlohmann_json)
gloam_tests(games/curse/bot curse_test_support)
gloam_tests(games/curse/tutorial curse_tutorial)
gloam_tests(games/curse/screen curse_test_support curse_screen test_drivers)
gloam_tests(games/hover/view hover_test_support catalog)
gloam_tests(games/hover/rules hover_test_support nlohmann_json::nlohmann_json)
gloam_tests(games/hover/bot hover_test_support)
gloam_tests(games/hover/screen hover_test_support hover_screen test_drivers)
gloam_tests(games/possess/view possess_view catalog)
gloam_tests(games/possess/rules possess_test_support)
gloam_tests(games/possess/bot possess_test_support nlohmann_json::nlohmann_json)
gloam_tests(games/possess/saving possess)
gloam_tests(games/possess/screen possess possess_screen test_drivers)
gloam_tests(games/campus/rules campus_test_support)
gloam_tests(games/campus/campaign campus_test_support catalog nlohmann_json::nlohmann_json)
gloam_tests(games/campus/screen campus_test_support campus_screen test_drivers)
gloam_tests(app app)
gloam_tests(e2e app test_drivers nlohmann_json::nlohmann_json)
add_dependencies(test_e2e gloam)
set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES "${CMAKE_CURRENT_SOURCE_DIR}/alone.cmake")

add_test(NAME Tools
    COMMAND Python3::Interpreter -B -m unittest discover -s tests/tools -p "*_test.py"
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
add_test(NAME ManPages
    COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/deploy/man_pages_test.py")
set_tests_properties(ManPages PROPERTIES ENVIRONMENT "GLOAM_BUILD=${PROJECT_BINARY_DIR}")
