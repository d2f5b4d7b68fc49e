#pragma once

#include "drivers/eyes.hpp"
#include "drivers/frames.hpp"
#include "games/hover/screen/world_painter.hpp"
#include "games/hover/support/scene.hpp"

namespace gloam::hover {

// A small yard, seen through a small pane, since painting an arena is slow.
class WorldOnScreen : public testing::Test {
protected:
    static constexpr Rect pane_area{{160, 120}, {544, 376}};
    static constexpr Vec2 adas_place{9, 12};
    static constexpr Vec2 beas_place{15, 12};

    explicit WorldOnScreen(const Setting& setting = {.size = {24, 24}})
        : scene({{adas_place}, {beas_place}}, setting) {
        pane.camera.centre = {12, 12};
    }

    // One frame of the painter as it stands, over a plain screen.
    Image look(std::span<const Pane> panes) {
        stage.begin_frame({});
        stage.canvas.fill(whole_screen, opaque(rgb(0x808080)));
        world.draw(stage, panes);
        stage.end_frame();
        return kept_for_viewing(stage.window.read_frame());
    }
    Image look() { return look(std::array{pane}); }

    // The scene as it is, or would be after a change, with no past.
    Image still(const auto& change) {
        View view = scene.view(ada);
        change(view);
        world.cut_to(view);
        return look();
    }
    Image still() {
        return still([](View& /*view*/) {});
    }

    // Shows the painter the tick that has just been played.
    void show_tick() {
        world.take(scene.view(ada));
        world.advance(Seconds{tick_seconds}, 1);
    }

    void play(Seconds time) {
        for (Ticks played{}; played < ticks(time); ++played) {
            scene.step();
            show_tick();
        }
    }

    [[nodiscard]] Rect round(Vec2 place, float tiles) const {
        const Projection seen = pane.camera.projection();
        return Rect::around(seen.to_screen(place), Vec2(tiles * seen.unit));
    }

    Stage stage{Window::Kind::offscreen};
    Scene scene;
    WorldPainter world{scene.setup(), scene.view(ada)};
    Pane pane{Camera({12, 8}, pane_area), ada};
};

} // namespace gloam::hover
