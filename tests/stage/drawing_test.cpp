#include "core/decode.hpp"
#include "drivers/eyes.hpp"
#include "stage/appearances.hpp"
#include "stage/ground_painter.hpp"
#include "stage/lettering.hpp"
#include "support/matchers.hpp"

namespace gloam {
namespace {

Image filled_screen(Window& window, Canvas& canvas) {
    canvas.begin_frame();
    canvas.fill(whole_screen.grown(500), opaque(white));
    canvas.flush();
    return window.read_frame();
}

TEST(Canvas, AWideWindowGetsBarsAtItsSidesAndShowsNoMore) {
    Window window(Window::Kind::offscreen, {840, 360});
    Canvas canvas(window);
    const Image frame = filled_screen(window, canvas);
    EXPECT_EQ(brightness(frame, {{0, 0}, {98, 359}}), 0);
    EXPECT_GT(brightness(frame, {{101, 0}, {738, 359}}), 0.99F);
    EXPECT_THAT(canvas.from_pixels({100, 0}), is_at({0, 0}));
    EXPECT_THAT(canvas.from_pixels({740, 360}), is_at(screen_size));
}

TEST(Canvas, ATallWindowGetsBarsAboveAndBelow) {
    Window window(Window::Kind::offscreen, {640, 480});
    Canvas canvas(window);
    const Image frame = filled_screen(window, canvas);
    EXPECT_EQ(brightness(frame, {{0, 0}, {639, 58}}), 0);
    EXPECT_THAT(canvas.from_pixels({320, 240}), is_at(whole_screen.centre()));
}

TEST(Atlas, SpritesNeverShareTheirPixels) {
    Window window(Window::Kind::offscreen, {640, 360});
    Atlas atlas(window, 128);
    std::vector<Sprite> sprites;
    for (int i = 0; i < 60; ++i) {
        const Cell size{5 + i * 7 % 50, i == 30 ? 300 : 5 + i * 13 % 40};
        sprites.push_back(atlas.sprite(std::to_string(i), [&] {
            return Picture{Image(size, {9, 9, 9, 255})};
        }));
        EXPECT_THAT(sprites.back().box.size(), is_at(size));
        EXPECT_TRUE((Rect{{0, 0}, {1, 1}}.contains(sprites.back().uv.max)));
        for (int j = 0; j < i; ++j) {
            EXPECT_FALSE(sprites[j].texture == sprites[i].texture &&
                         sprites[j].uv.overlaps(sprites[i].uv));
        }
    }
}

TEST(Lettering, TextIsSqueezedIntoItsWidth) {
    Window window(Window::Kind::offscreen, screen_size);
    Canvas canvas(window);
    Lettering text(window, canvas);
    canvas.begin_frame();
    text.draw("{} far too long a name for its place", {100, 50},
              {.align = Align::left, .widest = 80});
    canvas.flush();
    const Image frame = window.read_frame();
    EXPECT_GT(brightness(frame, {{100, 42}, {180, 58}}), 0.1F);
    EXPECT_EQ(brightness(frame, {{184, 0}, {900, 100}}), 0);
}

TEST(GroundPainter, PiecesJoinWithoutSeams) {
    const auto looks = load_toml<Named<GroundLook>>(data_path("curse/ground.toml"));
    GroundPlan plan{{looks.begin(), looks.end()}, Grid<std::uint16_t>({8, 8}), {}};
    plan.tiles.each(
        [&](Cell tile) { plan.tiles[tile] = (tile.x / 3 + tile.y / 3 * 3) % looks.size(); });
    GroundPainter painter(plan, 40);
    const Image whole = painter.paint({0, 0}, 8);
    const Image piece = painter.paint({4, 4}, 4);
    Image same_part(piece.size());
    same_part.each([&](Cell cell) { same_part[cell] = whole[cell + piece.size()]; });
    EXPECT_EQ(changed(piece, same_part), 0);
    EXPECT_GT(changed(piece, whole), 0.2F);
}

TEST(Appearances, AThingFadesInAndLingersBriefly) {
    Appearances<int> things;
    things.follow({7}, std::equal_to());
    things.advance(Seconds{1}, Seconds{2});
    EXPECT_FLOAT_EQ(things.begin()->shown, 0.5F);
    things.follow({}, std::equal_to());
    things.advance(Seconds{0.5F}, Seconds{2});
    EXPECT_FLOAT_EQ(things.begin()->shown, 0.25F);
    things.advance(Seconds{1}, Seconds{2});
    EXPECT_EQ(things.begin(), things.end());
}

} // namespace
} // namespace gloam
