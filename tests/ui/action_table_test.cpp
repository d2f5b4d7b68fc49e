#include "drivers/eyes.hpp"
#include "drivers/hands.hpp"
#include "support/matchers.hpp"
#include "ui/action_table.hpp"
#include "ui/controls_card.hpp"

namespace gloam {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Rebound : public testing::Test {
protected:
    std::vector<std::string> names(const Action& action) const {
        std::vector<std::string> all(action.binding(devices).controls.size());
        std::ranges::transform(action.binding(devices).controls, all.begin(), control_name);
        return all;
    }
    void put(const Action& action, std::size_t place, std::string_view name) {
        bind_control(devices, action, place, control_named(name));
    }
    bool is_worked_by(const Action& action, std::string_view key) {
        push_tap(key);
        devices.poll();
        return action.pressed(devices);
    }
    Image picture_of(const auto& draw) {
        stage.begin_frame({});
        draw();
        stage.end_frame();
        return stage.window.read_frame();
    }
    Image prompt_for(const Action& action) {
        return picture_of([&] {
            draw_prompts(stage, std::array{Prompt{&action, "Go"}}, {99, 99});
        });
    }

    Stage stage{Window::Kind::offscreen};
    Devices& devices = stage.devices;
    Action jump{"Space", "J", "Pad A"};
    Action duck{"C", "Pad B"};
    Action stick{"Pad Stick Up"};
    ActionTable table{
        "leap", {{"jump", "Jump", &jump}, {"duck", "Duck", &duck}}, {{"", "Move", &stick}}};
};

TEST_F(Rebound, TheNewControlWorksAndTheOneThatItReplacedDoesNot) {
    put(jump, 0, "F");
    EXPECT_TRUE(is_worked_by(jump, "F"));
    EXPECT_TRUE(is_worked_by(jump, "J"));
    EXPECT_FALSE(is_worked_by(jump, "Space"));
    reset_bindings(devices, table);
    EXPECT_TRUE(is_worked_by(jump, "Space"));
}

TEST_F(Rebound, EachDeviceHasItsOwnPlacesAndNoControlComesTwice) {
    put(jump, 1, "Pad RT");
    put(jump, 0, "J");
    EXPECT_THAT(names(jump), ElementsAre("J", "Space", "Pad A", "Pad RT"));
    put(duck, 1, "C");
    EXPECT_THAT(names(duck), ElementsAre("C", "Pad B"));
    put(jump, 0, "Space");
    clear_control(devices, jump, 1, true);
    EXPECT_THAT(devices.bindings, IsEmpty()) << "both are as usual again";
}

TEST_F(Rebound, AConflictNamesTheOtherAction) {
    EXPECT_THAT(rivals_of(devices, table, duck, control_named("C")), IsEmpty());
    put(jump, 0, "C");
    EXPECT_THAT(rivals_of(devices, table, duck, control_named("C")), ElementsAre("Jump"));
    EXPECT_THAT(rivals_of(devices, table, jump, control_named("C")), ElementsAre("Duck"));
    EXPECT_THAT(rivals_of(devices, table, jump, control_named("Pad Stick Up")),
                ElementsAre("Move"));
}

TEST_F(Rebound, AnActionIsUnboundOnlyWhereItUsuallyHasAControl) {
    clear_control(devices, duck, 0, true);
    EXPECT_TRUE(duck.is_unbound(devices, true));
    EXPECT_FALSE(duck.is_unbound(devices, false));
    EXPECT_FALSE(stick.is_unbound(devices, false));
}

TEST_F(Rebound, PromptsAndTheCardShowTheCurrentControl) {
    const Image with_c = prompt_for(duck);
    const auto card_of = [&](const Action& action) {
        return picture_of([&] { draw_controls_card(stage, "", {{}, {{"Go", {&action}}}}); });
    };
    EXPECT_GT(changed(with_c, prompt_for(jump)), 0);
    EXPECT_GT(changed(card_of(duck), card_of(jump)), 0);
    put(jump, 0, "C");
    put(jump, 0, "Pad B");
    clear_control(devices, jump, 1, false);
    EXPECT_EQ(changed(with_c, prompt_for(jump)), 0);
    EXPECT_EQ(changed(card_of(duck), card_of(jump)), 0);
}

TEST_F(Rebound, APromptForAnUnboundActionStaysWithAMark) {
    const Image bound = prompt_for(duck);
    clear_control(devices, duck, 0, false);
    EXPECT_GT(changed(bound, prompt_for(duck)), 0);
    EXPECT_GT(changed(prompt_for(stick), prompt_for(duck)), 0);
}

TEST_F(Rebound, EveryKeyHasANameThatLeadsBackToItAndALabel) {
    for (std::size_t i = 1; i < first_pad_push; ++i) {
        EXPECT_EQ(control_named(control_name(Control(i))), Control(i));
        EXPECT_THAT(label_of(Control(i)), testing::Not(IsEmpty())) << i;
    }
}

} // namespace
} // namespace gloam
