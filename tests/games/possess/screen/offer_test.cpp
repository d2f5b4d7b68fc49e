#include "games/possess/screen/offer.hpp"

#include "games/possess/screen/hud_style.hpp"
#include "games/possess/screen/run_viewer.hpp"

#include <set>

namespace gloam::possess {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Offers : public RunOnScreen {
protected:
    Offers() { run.state.witch.health = 50; }

    void open_offer(Seconds wait = Seconds(0.5F)) {
        run.state.offer = {run.upgrade("leech"), run.upgrade("glass_heart"), run.upgrade("ward")};
        play(wait);
    }
    void hold(std::initializer_list<std::string_view> names) {
        for (const std::string_view name : names) run.state.build.push_back({run.upgrade(name)});
    }
    void click_on(std::size_t spot) {
        push_click(offer_spots(run.setup().rules, run.view()).at(spot).area.centre());
        play();
    }
    [[nodiscard]] Held one(std::string_view name, int stacks = 1) const {
        return {run.upgrade(name), stacks};
    }
};

TEST_F(Offers, ACardIsTakenByMouseByArrowsByItsNumberOrByPad) {
    open_offer();
    click_on(2);
    EXPECT_THAT(run.state.build, ElementsAre(one("ward")));
    open_offer();
    tap({"Left", "Right", "Return"});
    open_offer();
    tap({"3"});
    EXPECT_THAT(run.state.build, ElementsAre(one("ward", 2), one("leech")));
    VirtualPad pad;
    open_offer();
    press(pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    press(pad, SDL_CONTROLLER_BUTTON_A);
    EXPECT_THAT(run.state.build, ElementsAre(one("ward", 2), one("leech"), one("glass_heart")));
    EXPECT_FALSE(std::ranges::any_of(run.asked, &Input::basic));
    EXPECT_FALSE(std::ranges::any_of(run.asked, &Input::possess));
}

TEST_F(Offers, TheClicksOfAFightChooseNothingAsOneOpens) {
    open_offer(Seconds(0.2F));
    click_on(0);
    tap({"Space"});
    EXPECT_THAT(run.state.build, IsEmpty());
}

TEST_F(Offers, OneCanBeSalvagedWhole) {
    open_offer();
    tap({"Down", "Return"});
    EXPECT_THAT(run.state.offer, IsEmpty());
    EXPECT_THAT(run.state.build, IsEmpty());
    EXPECT_FLOAT_EQ(run.state.witch.health, 50 + run.setup().rules.offers.salvage);
}

TEST_F(Offers, AFullBuildTakesANewKindOnlyAfterSheHasTwiceAskedToSalvageOne) {
    hold({"ward", "fleet", "dread", "tithe", "thrift"});
    open_offer();
    const Image full = look();
    tap({"1"});
    click_on(4);
    ASSERT_THAT(run.state.build, testing::SizeIs(5));
    click_on(4);
    ASSERT_THAT(run.state.build, testing::SizeIs(4));
    EXPECT_GT(changed(full, look(), offer_spots(run.setup().rules, run.view())[1].area), 0.03F);
    tap({"1"});
    EXPECT_EQ(run.state.build.back(), one("leech"));
}

TEST_F(Offers, HerBuildCanBeReadAndSalvagedAtAnyTimeWithTheClockStopped) {
    hold({"ward", "fleet"});
    play();
    const Ticks before = run.state.time;
    tap({"Tab", "Right"});
    play(Seconds(0.5F));
    look();
    EXPECT_EQ(run.state.time, before);
    tap({"Return", "Return"});
    EXPECT_THAT(run.state.build, ElementsAre(one("ward")));
    tap({"Tab"});
    play(Seconds(0.5F));
    EXPECT_GT(run.state.time, before + ticks(Seconds(0.5F)));
}

TEST_F(Offers, EveryUpgradeAndAbilityHasAPictureOfItsOwn) {
    const Rules& rules = run.setup().rules;
    std::vector<std::string> pictures;
    for (const Id<Upgrade> upgrade : rules.upgrades.ids())
        pictures.push_back(upgrade_art(rules, upgrade));
    for (const Kind kind : {Kind::witch, Kind::goblin, Kind::guard, Kind::ogre, Kind::dryad,
                            Kind::serpent, Kind::mage}) {
        pictures.push_back(move_art(rules.kinds[kind].basic));
        pictures.push_back(move_art(rules.kinds[kind].special));
    }
    std::set<std::string> drawings;
    for (const std::string& name : pictures) drawings.insert(read_bytes(data_path(name + ".svg")));
    EXPECT_EQ(drawings.size(), pictures.size());
}

} // namespace
} // namespace gloam::possess
