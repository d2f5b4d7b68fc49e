#include "drivers/windowed.hpp"
#include "games/curse/screen/viewer.hpp"

#include <fmt/core.h>

namespace gloam::curse {
namespace {

// She points at a spot, and both her aim and the crosshair must be on it.
void expect_aim_under_the_pointer(Windowed& windowed, Viewer& viewer, Vec2 offset) {
    const Vec2 pixels = windowed.stage.window.pixels();
    const float scale = std::min(pixels.x / screen_size.x, pixels.y / screen_size.y);
    const Cell pointer = pixels / 2.0F + offset * 40.0F * scale;
    const Image before = viewer.look();
    windowed.desktop.act(fmt::format("mousemove {} {}", pointer.x, pointer.y));
    ASSERT_TRUE(
        windowed.comes_to([&] { return windowed.stage.devices.pointer() == Vec2(pointer); }));
    const Image after = viewer.look();
    EXPECT_GT(changed(before, after, Rect::around(pointer, Vec2(24 * scale))), 0.05F);
    viewer.run(1s);
    const Body& body = viewer.scene[ada].body;
    EXPECT_THAT(heading(body.facing) * body.aim, is_at(offset, 0.1F));

    const Vec2 bars = (pixels - screen_size * scale) / 2.0F;
    const Rect health = Rect{Vec2(110, 38) * scale, Vec2(170, 44) * scale}.moved(bars);
    EXPECT_GT(mean_colour(after, health).r, 0.8F);
    if (bars == Vec2(0)) return;
    const Rect bar{{0, 0},
                   bars.x > bars.y ? Vec2(bars.x - 2, pixels.y) : Vec2(pixels.x, bars.y - 2)};
    EXPECT_EQ(brightness(after, bar), 0);
}

TEST(InAWindow, OfAnyShapeThePictureFitsAndAimStaysUnderThePointer) {
    Windowed windowed({1720, 900});
    Viewer viewer(windowed.stage, Scene({{middle, east}}, wide_field()));
    Vec2 offset{6, -3};
    Quality& quality = windowed.stage.preferences.display.quality;
    for (const Cell size : {Cell(800, 600), Cell(1720, 720), Cell(1600, 900), Cell(640, 360)}) {
        SCOPED_TRACE(size.x);
        ASSERT_TRUE(windowed.resize(size));
        expect_aim_under_the_pointer(windowed, viewer, offset);
        offset = -offset;
        quality = quality == Quality::high ? Quality::low : Quality::high;
    }
}

} // namespace
} // namespace gloam::curse
