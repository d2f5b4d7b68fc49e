#include "drivers/hands.hpp"
#include "platform/player_device.hpp"
#include "platform/window.hpp"
#include "support/matchers.hpp"

namespace gloam {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class PartyTest : public testing::Test {
protected:
    void frame() {
        devices.poll();
        party.follow(devices);
    }

    void seat_pads(std::initializer_list<const char*> models) {
        for (const char* model : models) {
            pads.at(party.size()).emplace(model);
            frame();
            party.join(devices.pads().back());
        }
    }

    // Who is found to fire when that pad's button is pressed, or that key.
    std::vector<std::size_t> firing_by(std::size_t pad) {
        pads.at(pad)->set(SDL_CONTROLLER_BUTTON_X, true);
        auto found = firing();
        pads.at(pad)->set(SDL_CONTROLLER_BUTTON_X, false);
        frame();
        return found;
    }
    std::vector<std::size_t> firing_by(std::string_view key) {
        push_tap(key);
        return firing();
    }
    std::vector<std::size_t> firing() {
        frame();
        std::vector<std::size_t> found;
        for (std::size_t person = 0; person < party.size(); ++person) {
            if (device(person).pressed(fire)) found.push_back(person);
        }
        return found;
    }
    [[nodiscard]] PlayerDevice device(std::size_t person) const {
        return device_of(devices, party, person, party.size());
    }

    Window window{Window::Kind::offscreen, {640, 360}};
    Devices devices{window};
    Party party;
    std::array<std::optional<VirtualPad>, 4> pads;
    PlayerAction fire{Action{"F", "Pad X"}, Action{"L"}};
};

TEST_F(PartyTest, EachPadAndEachLayoutIsOnePersons) {
    seat_pads({"Acme", "Acme"});
    party.join_at_keyboard(1);
    party.join_at_keyboard(0);
    EXPECT_THAT(firing_by(0), ElementsAre(0));
    EXPECT_THAT(firing_by(1), ElementsAre(1));
    EXPECT_THAT(firing_by("L"), ElementsAre(2));
    EXPECT_THAT(firing_by("F"), ElementsAre(3));
    EXPECT_EQ(device(1).control_for(fire), control_named("Pad X"));
    EXPECT_EQ(device(2).control_for(fire), control_named("L"));

    pads[0]->set(SDL_CONTROLLER_AXIS_LEFTX, 1);
    pads[1]->set(SDL_CONTROLLER_AXIS_LEFTX, -1);
    frame();
    EXPECT_THAT(device(0).left_stick(), is_at({1, 0}));
    EXPECT_THAT(device(1).left_stick(), is_at({-1, 0}));
    EXPECT_EQ(device(2).left_stick(), Vec2(0));
}

TEST_F(PartyTest, SomeoneAloneMayUseAnything) {
    seat_pads({"Acme"});
    pads[1].emplace();
    frame();
    EXPECT_THAT(firing_by(1), ElementsAre(0));
    EXPECT_THAT(firing_by("F"), ElementsAre(0));
    EXPECT_THAT(firing_by("L"), ElementsAre(0));
}

TEST_F(PartyTest, MenusHearEveryPadAndOneLettingGoDoesNotReleaseAnother) {
    seat_pads({"Acme", "Acme"});
    for (const std::size_t pad : {0, 1}) {
        pads.at(pad)->set(SDL_CONTROLLER_BUTTON_A, true);
        frame();
        EXPECT_TRUE(devices.pressed(control_named("Pad A")));
    }
    pads[1].reset();
    frame();
    EXPECT_TRUE(devices.held(control_named("Pad A")));
}

TEST_F(PartyTest, PadsOfTwoModelsFindTheirOwnersInAnyOrder) {
    seat_pads({"Acme", "Zenith"});
    for (auto& pad : pads) pad.reset();
    frame();
    EXPECT_THAT(party.lacking_pads(), ElementsAre(0, 1));
    pads[1].emplace("Zenith");
    frame();
    EXPECT_THAT(party.lacking_pads(), ElementsAre(0));
    pads[0].emplace("Acme");
    frame();
    EXPECT_THAT(firing_by(1), ElementsAre(1));
    EXPECT_THAT(firing_by(0), ElementsAre(0));
}

TEST_F(PartyTest, OfTwoIdenticalPadsTheFirstPressedIsTheFirstPlayers) {
    seat_pads({"Acme", "Acme"});
    for (auto& pad : pads) pad.reset();
    frame();
    pads[1].emplace("Acme");
    pads[0].emplace("Acme");
    frame();
    EXPECT_THAT(party.lacking_pads(), ElementsAre(0, 1)) << "a guess could swap them";
    EXPECT_THAT(firing_by(0), IsEmpty()) << "the press that claims it does nothing else";
    EXPECT_THAT(party.lacking_pads(), IsEmpty());
    EXPECT_THAT(firing_by(0), ElementsAre(0));
    EXPECT_THAT(firing_by(1), ElementsAre(1));
}

TEST_F(PartyTest, ASpareTakesOverOnlyWhenItIsPressedOrNewlyPluggedIn) {
    seat_pads({"Acme", "Acme"});
    pads[2].emplace("Acme");
    frame();
    pads[1].reset();
    frame();
    EXPECT_THAT(party.lacking_pads(), ElementsAre(1));
    firing_by(2);
    EXPECT_THAT(firing_by(2), ElementsAre(1));

    pads[0].reset();
    pads[3].emplace("Zenith");
    frame();
    EXPECT_THAT(firing_by(3), ElementsAre(0));
}

} // namespace
} // namespace gloam
