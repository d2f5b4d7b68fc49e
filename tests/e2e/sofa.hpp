#pragma once

#include "app/app.hpp"
#include "drivers/frames.hpp"
#include "drivers/hands.hpp"
#include "games/hover/view/view.hpp"
#include "support/matchers.hpp"
#include "support/temporary_folder.hpp"

namespace gloam {

// Most of a round is played without being drawn, which keeps these quick.
class OnASofa : public testing::Test {
protected:
    using HoverSession = Session<hover::Setup, hover::Input, hover::View>;

    explicit OnASofa(std::optional<Audio> speakers = {})
        : app(Window::Kind::offscreen,
              Profile(
                  home.write("profile.toml", "[games.hover.picks]\nround_time = \"1 minute\"\n")),
              std::move(speakers)) {
        app.stage.preferences.display.quality = Quality::low;
    }

    // Each of these gives the window's title afterwards.
    std::string run(int frames = 1) {
        for (int i = 0; i < frames; ++i) app.frame(Seconds{0.1F});
        return app.stage.window.title();
    }
    std::string press(std::size_t pad, SDL_GameControllerButton button = SDL_CONTROLLER_BUTTON_A) {
        pads.at(pad)->set(button, true);
        run();
        pads.at(pad)->set(button, false);
        return run();
    }
    std::string tap(std::initializer_list<std::string_view> keys) {
        for (const auto key : keys) {
            push_tap(key);
            run();
        }
        return run();
    }
    void look() {
        run();
        kept_for_viewing(app.stage.window.read_frame());
    }

    void play(Seconds time) {
        constexpr Seconds frame{0.1F};
        for (; time > frame / 2 && !app.match_screen()->is_finished(); time -= frame) {
            app.stage.begin_frame(frame);
            app.match_screen()->play(app.stage);
        }
    }
    void point(std::size_t pad, Vec2 way) {
        pads.at(pad)->set(SDL_CONTROLLER_AXIS_LEFTX, way.x);
        pads.at(pad)->set(SDL_CONTROLLER_AXIS_LEFTY, way.y);
    }

    HoverSession& session() { return dynamic_cast<HoverSession&>(app.match_screen()->session()); }
    hover::Craft craft(std::size_t seat) { return session().view(0).craft.at(seat); }
    std::vector<std::string> entrants() {
        const hover::Setup& setup = session().setup();
        std::vector<std::string> all;
        all.reserve(setup.seats.size());
        for (const hover::Entrant& one : setup.seats)
            all.push_back(one.is_bot ? "bot" : one.name + " " + setup.liveries.name(one.livery));
        return all;
    }
    std::vector<std::size_t> thrusting() {
        play(Seconds{0.2F});
        std::vector<std::size_t> seats;
        for (std::size_t seat = 0; seat < session().people(); ++seat) {
            if (craft(seat).push.x > 0) seats.push_back(seat);
        }
        return seats;
    }
    std::vector<std::size_t> thrusting_by(std::size_t pad) {
        pads.at(pad)->set(SDL_CONTROLLER_BUTTON_DPAD_UP, true);
        auto seats = thrusting();
        pads.at(pad)->set(SDL_CONTROLLER_BUTTON_DPAD_UP, false);
        return seats;
    }

    void open_set_up_with_pads(std::size_t count) {
        for (std::size_t i = 0; i < count; ++i) pads.at(i).emplace();
        run();
        ASSERT_EQ(press(0), "Gloam: main menu");
        press(0, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        ASSERT_EQ(press(0), "Gloam: Hover, set-up");
    }
    void begin_with_pads() {
        ASSERT_EQ(press(0), "Gloam: Hover, controls");
        look();
        ASSERT_EQ(press(0), "Gloam: Hover");
        while (session().view(0).time < ticks(Seconds{0.2F})) play(Seconds{1});
    }

    // Each chases the next, firing and spiking.
    void brawl_to_the_end() {
        for (int i = 0; i < 400 && !app.match_screen()->is_finished(); ++i) {
            for (std::size_t pad = 0; pad < pads.size(); ++pad) {
                const Vec2 to_next =
                    craft((pad + 1) % pads.size()).motion.at - craft(pad).motion.at;
                point(pad, unit_or(to_next, {}));
                pads.at(pad)->set(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, static_cast<float>(i % 2));
                pads.at(pad)->set(SDL_CONTROLLER_BUTTON_X, i % 2 == 0);
            }
            play(Seconds{0.2F});
        }
        for (std::size_t pad = 0; pad < pads.size(); ++pad) point(pad, {});
    }

    TemporaryFolder home;
    App app;
    std::array<std::optional<VirtualPad>, 4> pads;
};

} // namespace gloam
