# One target a folder. Each links only to those above it, and tools/layering.py holds the includes
# to the same order.

add_compile_options(-Wall -Wextra -Wconversion $<$<BOOL:${GLOAM_STRICT}>:-Werror>)

gloam_library(core core
    PUBLIC fmt::fmt glm::glm
    PRIVATE spdlog::spdlog nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus
            PkgConfig::utf8proc PkgConfig::zstd ZLIB::ZLIB)
gloam_library(tiled world/tiled PUBLIC core PRIVATE pugixml::pugixml nlohmann_json::nlohmann_json)
gloam_library(world world PUBLIC tiled)
gloam_library(match match PUBLIC core world PRIVATE Threads::Threads)

gloam_library(net net PUBLIC match PRIVATE PkgConfig::network Threads::Threads)

gloam_library(curse_view games/curse/view PUBLIC world match)
gloam_library(curse_rules games/curse/rules PUBLIC curse_view)
gloam_library(curse_bot games/curse/bot PUBLIC curse_view)
gloam_library(curse_tutorial games/curse/tutorial PUBLIC curse_rules)
gloam_library(curse games/curse PUBLIC curse_rules curse_bot curse_tutorial)

gloam_library(hover_view games/hover/view PUBLIC world match PRIVATE box2d::box2d)
gloam_library(hover_rules games/hover/rules PUBLIC hover_view)
gloam_library(hover_bot games/hover/bot PUBLIC hover_view)
gloam_library(hover games/hover PUBLIC hover_rules hover_bot)

gloam_library(possess_view games/possess/view PUBLIC world match)
gloam_library(possess_rules games/possess/rules PUBLIC possess_view)
gloam_library(possess_bot games/possess/bot PUBLIC possess_view)
gloam_library(possess games/possess PUBLIC possess_rules possess_bot)

gloam_library(campus_view games/campus/view PUBLIC world match)
gloam_library(campus_rules games/campus/rules PUBLIC campus_view)
gloam_library(campus_bot games/campus/bot PUBLIC campus_view)
gloam_library(campus games/campus PUBLIC campus_rules campus_bot)

gloam_library(squad_view games/squad/view PUBLIC world match)
gloam_library(squad_rules games/squad/rules PUBLIC squad_view)
gloam_library(squad_bot games/squad/bot PUBLIC squad_view)
gloam_library(squad_tutorial games/squad/tutorial PUBLIC squad_rules)
gloam_library(squad games/squad PUBLIC squad_bot squad_tutorial)

gloam_library(catalog catalog PUBLIC match net PRIVATE squad campus possess hover curse)
set_target_properties(catalog PROPERTIES UNITY_BUILD OFF)

gloam_library(server server PUBLIC catalog PRIVATE CLI11::CLI11 PkgConfig::http)
target_compile_definitions(server PRIVATE GLOAM_VERSION="${PROJECT_VERSION}")
add_executable(gloam-server server/main.cpp)
target_link_libraries(gloam-server PRIVATE server)
add_dependencies(gloam-server data)

if(GLOAM_SERVER_ONLY)
    return()
endif()

gloam_library(platform platform PUBLIC core PRIVATE PkgConfig::sdl PkgConfig::openal)
gloam_library(map_picture stage/map_picture PUBLIC platform world)
gloam_library(stage stage PUBLIC map_picture PRIVATE pugixml::pugixml)
# Its loops over pixels and samples are most of a frame's cost, and gain from vectorising.
target_compile_options(stage PRIVATE -ftree-vectorize)
gloam_library(ui ui PUBLIC stage match)
gloam_library(curse_screen games/curse/screen PUBLIC curse_view ui)
gloam_library(hover_screen games/hover/screen PUBLIC hover_view ui)
gloam_library(possess_screen games/possess/screen PUBLIC possess_view ui)
gloam_library(campus_figures games/campus/screen/figures PUBLIC campus_view ui)
gloam_library(campus_controls games/campus/screen/controls PUBLIC campus_view ui)
gloam_library(campus_place games/campus/screen/place PUBLIC campus_figures)
gloam_library(campus_pages games/campus/screen/pages PUBLIC campus_figures campus_controls)
gloam_library(campus_runner games/campus/screen/runner PUBLIC campus_figures campus_controls)
gloam_library(campus_hud games/campus/screen/hud PUBLIC campus_pages campus_place)
gloam_library(campus_screen games/campus/screen PUBLIC campus_hud campus_runner)
gloam_library(squad_helm games/squad/screen/helm PUBLIC squad_view ui)
gloam_library(squad_deck games/squad/screen/deck PUBLIC squad_view ui)
gloam_library(squad_screen games/squad/screen PUBLIC squad_helm squad_deck)
gloam_library(app app PUBLIC catalog ui
    PRIVATE curse_screen hover_screen possess_screen campus_screen squad_screen CLI11::CLI11)
target_compile_definitions(app PRIVATE GLOAM_VERSION="${PROJECT_VERSION}")

add_executable(gloam app/main.cpp)
target_link_libraries(gloam PRIVATE app)
add_dependencies(gloam data gloam-server)
