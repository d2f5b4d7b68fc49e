#include "drivers/hands.hpp"
#include "games/hover/screen/controls.hpp"
#include "games/hover/support/scene.hpp"
#include "support/matchers.hpp"

namespace gloam::hover {
namespace {

class Driver : public testing::Test {
protected:
    void frame() {
        stage.devices.poll();
        controls.read(stage);
    }
    Input tick() {
        const Input input = controls.next_input(scene[ada], scene.rules());
        scene.press(ada, input);
        return input;
    }
    Input tapping(std::initializer_list<std::string_view> keys) {
        for (const auto key : keys) push_tap(key);
        frame();
        return tick();
    }
    void drive(Seconds time) {
        for (Ticks done{}; done < ticks(time); ++done) tapping({});
    }
    void point(Vec2 way, SDL_GameControllerAxis first = SDL_CONTROLLER_AXIS_LEFTX) {
        pad.set(first, way.x);
        pad.set(static_cast<SDL_GameControllerAxis>(first + 1), way.y);
    }
    void SetUp() override { frame(); }

    Stage stage{Window::Kind::offscreen};
    VirtualPad pad;
    Scene scene{{{{60, 30}}, {{5, 5}}}};
    Controls controls;
};

TEST_F(Driver, EitherLayoutWorksEverythingForSomeoneAlone) {
    for (const auto& keys :
         {std::array{"W", "S", "D", "Q", "Space", "F", "G", "Left Shift"},
          std::array{"Up", "Down", "Right", "N", "L", "K", "J", "Right Shift"}}) {
        EXPECT_EQ(tapping({keys[0]}), Input({.push = {1, 0}}));
        EXPECT_EQ(tapping({keys[1]}), Input({.push = {-1, 0}}));
        EXPECT_GT(tapping({keys[2]}).turn, 0);
        EXPECT_EQ(tapping({keys[3]}), Input({.push = {0, -1}}));
        EXPECT_EQ(tapping({keys[4]}), Input({.rocket = true}));
        EXPECT_EQ(tapping({keys[5]}), Input({.spikes = true}));
        EXPECT_EQ(tapping({keys[6]}), Input({.flame = true}));
        EXPECT_EQ(tapping({keys[7]}), Input({.dash = Way::ahead}));
        EXPECT_EQ(controls.control_for(stage, actions().rocket), control_named(keys[4]));
    }
}

TEST_F(Driver, NoTwoActionsShareAControlUntilOneIsRebound) {
    const ActionTable table = action_table();
    for (const NamedAction& row : table.rows) {
        for (const Control control : row.action->usual_binding().controls)
            EXPECT_THAT(rivals_of(stage.devices, table, *row.action, control), testing::IsEmpty());
    }
    const Control w = control_named("W");
    bind_control(stage.devices, actions().rocket.back(), 0, w);
    EXPECT_THAT(rivals_of(stage.devices, table, actions().thrust.front(), w),
                testing::ElementsAre("Rocket (right keys)"));
    EXPECT_TRUE(tapping({"W"}).rocket);
    EXPECT_FALSE(tapping({"L"}).rocket);
}

TEST_F(Driver, ATapBetweenTwoTicksCountsForOne) {
    for (const auto* key : {"Space", "G", "W"}) push_tap(key);
    frame();
    frame();
    EXPECT_EQ(tick(), Input({.push = {1, 0}, .flame = true, .rocket = true}));
    EXPECT_EQ(tick(), Input());
}

TEST_F(Driver, SheLetsGoOfEverythingWhileSheRests) {
    push_down("W");
    push_tap("Space");
    point({0, 1});
    frame();
    controls.rest();
    EXPECT_EQ(tick(), Input());
}

TEST_F(Driver, ADashGoesTheWayThatSheIsPushing) {
    EXPECT_EQ(tapping({"S", "Left Shift"}).dash, Way::back);
    EXPECT_EQ(tapping({"W", "E", "Left Shift"}).dash, Way::right);
    point({0, -1});
    EXPECT_EQ(tapping({"Left Shift"}).dash, Way::left);
}

TEST_F(Driver, ABriefTapOfAKeyTurnsLittleEnoughToAimBy) {
    push_down("D");
    drive(67ms);
    push_up("D");
    drive(1s);
    const float miss_at_ten_tiles = 10 * std::tan(scene[ada].motion.facing);
    EXPECT_GT(miss_at_ten_tiles, 0.3F);
    EXPECT_LT(miss_at_ten_tiles, 2 * (scene.rules().craft.radius + scene.rules().rocket.radius));
}

TEST_F(Driver, TheNoseComesRoundToTheStickAndNeverSwingsPast) {
    constexpr float a_degree = pi / 180;
    for (const float turn : {0.2F, -1.5F, 3.0F, -3.0F}) {
        scene[ada].motion = {.at = {60, 30}, .facing = 1};
        point(heading(1 + turn));
        const auto left = [&] {
            return std::copysign(1.0F, turn) * turn_between(scene[ada].motion.facing, 1 + turn);
        };
        for (int i = 0; i < 66; ++i) {
            tapping({});
            ASSERT_GT(left(), -a_degree / 2) << turn;
        }
        EXPECT_LT(left(), a_degree) << turn;
    }
}

TEST_F(Driver, TheLeftStickDrivesThatWayOnTheScreenAsFastAsItIsPushed) {
    point({-1, 0});
    drive(3s);
    const float full = scene.speed(ada);
    EXPECT_GT(-scene[ada].motion.velocity.x, 0.9F * scene.rules().craft.top_speed);
    point({-0.56F, 0});
    drive(3s);
    EXPECT_NEAR(scene.speed(ada) / full, 0.5, 0.06);
}

TEST_F(Driver, TheRightStickSlidesThatWayOnTheScreenWithoutTurning) {
    scene[ada].motion.facing = south;
    point({1, 0}, SDL_CONTROLLER_AXIS_RIGHTX);
    drive(1s);
    EXPECT_THAT(unit_or(scene[ada].motion.velocity, {}), is_at({1, 0}));
    EXPECT_NEAR(scene[ada].motion.facing, south, 0.01);
}

} // namespace
} // namespace gloam::hover
