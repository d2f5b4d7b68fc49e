#include "drivers/windowed.hpp"
#include "games/campus/bot/bot.hpp"
#include "games/campus/screen/on_screen.hpp"

#include <set>

namespace gloam::campus {
namespace {

// Works the keys of a real window, as the bot would have them.
class Typist {
public:
    explicit Typist(const Desktop& desktop) : desktop_(&desktop) {}

    // Call once a frame.
    void follow(const Input& input, const View& view) {
        std::set<std::string> wanted;
        const Vec2 way = unit_or(input.walk, {});
        for (const auto& [key, is_down] : {std::pair{"d", way.x > 0.38F},
                                           {"a", way.x < -0.38F},
                                           {"s", way.y > 0.38F},
                                           {"w", way.y < -0.38F},
                                           {"c", input.sneak}}) {
            if (is_down) wanted.insert(key);
        }
        std::string words;
        for (const std::string& key : held_)
            words += wanted.contains(key) ? "" : "keyup " + key + " ";
        for (const std::string& key : wanted)
            words += held_.contains(key) ? "" : "keydown " + key + " ";
        held_ = wanted;

        if (input.slot) words += fmt::format("key {} ", static_cast<int>(*input.slot) + 1);
        if (input.equip && !input.slot) words += "key q ";
        if (input.interact || input.jump) words += "key e ";
        if (input.choice) {
            const bool steps = std::holds_alternative<Arguing>(view.mode) && row_ < *input.choice;
            row_ = steps ? row_ + 1 : 0;
            words += steps ? "key Down " : "key Return ";
        }
        if (!words.empty()) desktop_->act(trimmed(words));
    }

private:
    const Desktop* desktop_;
    std::set<std::string> held_;
    int row_ = 0;
};

// It takes minutes, so it is run by name, with --gtest_also_run_disabled_tests.
TEST(RealKeys, DISABLED_PlayTheFirstThreeBuildings) {
    Windowed window;
    Stage& stage = window.stage;
    const auto screen =
        make_match_screen(stage, std::make_unique<StagedCampaign>(Rehearsal::campaign()));
    const Rehearsal& scene = dynamic_cast<StagedCampaign&>(screen->session()).scene;
    Bot bot(scene.setup(), "brazen", Random(1));
    Typist typist(window.desktop);
    window.desktop.act("mousemove 5 715");
    while (scene.state.progress.cleared < 8 && scene.state.time < 40min) {
        typist.follow(bot.think(scene.view()), scene.view());
        stage.elapsed = Seconds{1.0001F * tick_seconds};
        stage.devices.poll();
        screen->play(stage);
        if (scene.state.time % 40s != 1s) continue;
        stage.begin_frame({});
        screen->draw(stage, false);
        stage.end_frame();
        kept_for_viewing(stage.window.read_frame());
        stage.window.present();
    }
    EXPECT_EQ(scene.events<BuildingFinished>().size(), 3);
}

} // namespace
} // namespace gloam::campus
