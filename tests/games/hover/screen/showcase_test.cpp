#include "games/hover/screen/showcase.hpp"

#include "core/error.hpp"
#include "drivers/eyes.hpp"
#include "drivers/frames.hpp"
#include "games/hover/screen/craft_art.hpp"
#include "match/maps.hpp"

namespace gloam::hover {
namespace {

Image frame_drawn_by(Stage& stage, Seconds elapsed, const auto& draw) {
    stage.begin_frame(elapsed);
    draw();
    stage.end_frame();
    return kept_for_viewing(stage.window.read_frame());
}

TEST(CraftArt, NoTwoLiveriesDifferByColourAlone) {
    constexpr Rect area{{60, 60}, {140, 140}};
    Stage stage(Window::Kind::offscreen);
    Named<Livery> all_grey;
    const Named<Livery> shipped = load_liveries();
    for (const std::string& name : shipped.names()) all_grey.entry(name).colour = Rgb(0.7F);
    std::vector<Image> seen;
    for (const Id<Livery> livery : all_grey.ids()) {
        Image frame = frame_drawn_by(
            stage, {}, [&] { draw_craft(stage, all_grey, livery, area.centre(), 64, 0); });
        for (const Image& other : seen) {
            EXPECT_GT(changed(frame, other, area), 0.1F) << all_grey.name(livery);
        }
        seen.push_back(std::move(frame));
    }
}

TEST(HoverShowcase, CraftKeepCruisingBehindTheMenus) {
    Stage stage(Window::Kind::offscreen);
    // With no rain, nothing else moves.
    stage.preferences.display.quality = Quality::low;
    const auto showcase = make_showcase();
    const auto after = [&](Seconds time) {
        return frame_drawn_by(stage, time, [&] { showcase->draw(stage); });
    };
    const Image later = after(Seconds{10});
    EXPECT_GT(brightness(later), 0.1F);
    EXPECT_GT(changed(later, after(Seconds{0.5F})), 0.02F);
}

TEST(HoverShowcase, ShowsThePickedLiverysCraft) {
    constexpr Rect area{{70, 160}, {410, 620}};
    Stage stage(Window::Kind::offscreen);
    const auto showcase = make_showcase();
    const auto colour_with = [&](const char* livery) {
        const auto draw = [&] { showcase->draw_picks(stage, {{"livery", livery}}, area); };
        return mean_colour(frame_drawn_by(stage, {}, draw), area);
    };
    const Rgb scarlet = colour_with("scarlet");
    const Rgb cobalt = colour_with("cobalt");
    EXPECT_GT(scarlet.r, 1.3F * scarlet.b);
    EXPECT_GT(cobalt.b, 1.3F * cobalt.r);
}

TEST(ArenaPlan, KeepsTheArenasShapeAndShowsItsLights) {
    const Image plan = paint_map_plan(read_tiled_map(find_map("hover", "rooftop")), "", 128);
    EXPECT_EQ(plan.size(), Cell(128, 96));
    EXPECT_GT(changed(plan, Image(plan.size(), to_pixel(opaque(mean_colour(plan))))), 0.1F);
}

TEST(ArenaPlan, OfABrokenArenaIsAnErrorForTheMenuToShow) {
    TiledMap map = read_tiled_map(find_map("hover", "rooftop"));
    map.objects.clear();
    EXPECT_THROW(paint_map_plan(map, "", 128), Error);
}

} // namespace
} // namespace gloam::hover
