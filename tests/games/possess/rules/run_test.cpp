#include "games/possess/support/scene.hpp"
#include "support/manual.hpp"
#include "support/matchers.hpp"

#include <set>

namespace gloam::possess {
namespace {

const Setting peopled{.is_peopled = true};

std::vector<std::pair<Kind, float>> people_of(const State& state) {
    std::vector<std::pair<Kind, float>> people;
    for (const Wave& wave : state.fight.waves) {
        for (const Arrival& arrival : wave) people.emplace_back(arrival.kind, arrival.at.x);
    }
    return people;
}

void skip_room(Scene& scene) {
    scene.fight() = {.cleared = true};
    scene.her().at = scene.setup().rooms[scene.state().here().room].exit;
    scene.step();
}

TEST(TheRun, ItHasThreeLevelsOfFiveRoomsAndABoss) {
    Scene scene(prepare({}), 3);
    std::set<Id<Room>> seen;
    std::vector<Kind> bosses;
    for (int stop = 0; stop < 18; ++stop) {
        const View view = scene.view();
        const Room& room = scene.setup().rooms[view.where.room];
        seen.insert(view.where.room);
        EXPECT_EQ(static_cast<int>(room.level), stop / 6);
        EXPECT_EQ(room.role == RoomRole::first, stop == 0);
        EXPECT_EQ(view.boss() != nullptr, stop % 6 == 5);
        if (view.boss() != nullptr) bosses.push_back(view.boss()->kind);
        EXPECT_FALSE(view.outcome);
        skip_room(scene);
    }
    EXPECT_EQ(seen.size(), 18);
    EXPECT_THAT(bosses, testing::ElementsAre(Kind::warden, Kind::broodmother, Kind::hierophant));
    EXPECT_EQ(scene.view().outcome.value().result, Result::won);
}

TEST(TheRun, ItsSeedDrawsAndPeoplesItsRoomsHoweverItIsPlayed) {
    const auto setup = prepare({});
    Scene first(setup, 5);
    Scene again(setup, 5);
    Scene other(setup, 6);
    again.run(20s);
    for (Scene* scene : {&first, &again, &other}) skip_room(*scene);
    EXPECT_EQ(first.state().route, again.state().route);
    EXPECT_NE(first.state().route, other.state().route);
    EXPECT_EQ(people_of(first.state()), people_of(again.state()));
    EXPECT_NE(people_of(first.state()), people_of(other.state()));
}

TEST(TheRun, SheWearsHerHostIntoTheNextRoom) {
    Scene scene(prepare({}), 1);
    scene.wear(Kind::ogre, 0.5F);
    skip_room(scene);
    EXPECT_EQ(scene.events<Entered>().at(0).room, 1);
    EXPECT_NEAR(scene.view().clock.host.value().health, 120, 0.1);
    EXPECT_THAT(scene.her().at, is_at(scene.setup().rooms[scene.view().where.room].entry, 0.6F));
}

TEST(Doors, TheyOpenWhenOnlyHerHostIsLeft) {
    Scene scene;
    scene.fight().cleared = false;
    scene.her().at = scene.setup().rooms.begin()->exit;
    const Tag last = scene.add_dummy(Kind::goblin, -east * 4.0F);
    scene.run(1s);
    EXPECT_FALSE(scene.view().where.doors_open || scene.view().outcome);
    scene.possess(last);
    EXPECT_TRUE(scene.view().where.doors_open);
}

TEST(Waves, EachIsAnnouncedAndComesAsTheLastThinsOut) {
    Scene scene(peopled);
    const int waves = scene.view().where.waves_left;
    scene.run(0.9s);
    EXPECT_EQ(scene.view().figures.size(), 1);
    EXPECT_GT(scene.view().arrivals.size(), 1);
    scene.run(2s);
    EXPECT_EQ(scene.view().where.waves_left, waves - 1);
    scene.fight().enemies.resize(1);
    scene.step();
    EXPECT_EQ(scene.view().where.waves_left, waves - 2);
}

TEST(Waves, SheIsNeverLeftWithoutAHostToTake) {
    for (const bool is_herself : {true, false}) {
        Scene scene;
        scene.fight().cleared = false;
        scene[scene.add_dummy(Kind::ogre, east * 9.0F)].spent = true;
        if (!is_herself) scene.wear(Kind::guard, 0.25F);
        EXPECT_LT(scene.run_until([&] { return scene.view().marked() != nullptr; }), 4s);
        scene.run(3s);
        EXPECT_EQ(scene.times(Sign::What::arrived), 1);
    }
}

TEST(FirstRoom, ItTeachesOneThingAtATime) {
    Scene scene({.rules = "levels.prison.damage = 0", .role = RoomRole::first, .is_peopled = true});
    const auto prompt = [&] { return scene.view().prompt; };
    EXPECT_EQ(prompt(), Prompt::walk);
    scene.her().at += east * 2.0F;
    scene.run(10s);
    EXPECT_EQ(prompt(), Prompt::possess);
    EXPECT_TRUE(scene.events<Moved>().empty()) << "its lone enemy only watches";
    scene.possess(scene.fight().enemies.at(0).tag);
    EXPECT_EQ(prompt(), Prompt::basic);
    scene.press({.basic = true});
    scene.run(1s);
    EXPECT_EQ(prompt(), Prompt::special);
    scene.press({.special = true});
    EXPECT_EQ(prompt(), Prompt::fight);
    scene.run_until([&] { return prompt() == Prompt::jump && scene.view().marked() != nullptr; });
    scene.possess(scene.view().possession.marked.value());
    EXPECT_EQ(prompt(), Prompt::fight);
    scene.fight() = {};
    scene.step();
    EXPECT_EQ(prompt(), Prompt::take_offer);
    scene.fight().drops.clear();
    EXPECT_EQ(prompt(), Prompt::go_on);
}

TEST(Chronicle, ItKeepsHerHealthForEachSecond) {
    Scene scene;
    scene.run(2s);
    scene.possess(scene.add_dummy(Kind::guard, east));
    scene.run(2s);
    scene.press({.give_up = true});
    const Chronicle run = scene.view().chronicle;
    EXPECT_EQ(run.ending.value().cause, Cause::gave_up);
    EXPECT_EQ(run.hosts_worn, 1);
    ASSERT_EQ(run.samples->size(), 1 + 4 + 1);
    EXPECT_NEAR(run.samples->at(2).witch, 99, 0.01);
    EXPECT_EQ(run.samples->at(4).kind, Kind::guard);
    EXPECT_NEAR(run.samples->at(3).host - run.samples->at(4).host, 3, 0.01);
}

TEST(Soundness, AStateThatCouldNotBePlayedIsRefused) {
    const auto refusal = [](const std::function<void(State&)>& spoil) {
        Scene scene({.role = RoomRole::boss, .is_peopled = true});
        spoil(scene.state());
        return refusal_of([&] { check_state(scene.setup(), scene.state()); });
    };
    EXPECT_EQ(refusal([](State&) {}), "");
    EXPECT_THAT(refusal([](State& s) { s.stop = 1; }), mentions("route"));
    EXPECT_THAT(refusal([](State& s) { s.route[0].room = Id<Room>(1); }), mentions("room"));
    EXPECT_THAT(refusal([](State& s) { s.offer = {Id<Upgrade>(99)}; }), mentions("upgrade"));
    EXPECT_THAT(refusal([](State& s) { s.build = {{Id<Upgrade>(99)}}; }), mentions("upgrade"));
    EXPECT_THAT(refusal([](State& s) { s.fight.enemies[0].phase = 3; }), mentions("phase"));
    EXPECT_THAT(refusal([](State& s) { s.fight.enemies[0].tag = 0; }), mentions("tag"));
    EXPECT_THAT(refusal([](State& s) { s.soul.cast = Cast{7}; }), mentions("possessing"));
    EXPECT_THAT(refusal([](State& s) { s.witch.at.x = -50; }), mentions("outside"));
    EXPECT_THAT(refusal([](State& s) { s.witch.act = Act(); }), mentions("no time"));
    EXPECT_THAT(refusal([](State& s) { s.host = s.fight.enemies[0]; }), mentions("worn"));
}

TEST(RulesFile, WhatIsPrintedForPossessReadsBackTheSame) {
    const std::string printed = rules_as_toml(load_rules());
    EXPECT_EQ(rules_as_toml(rules_from(printed, "r")), printed);
}

TEST(RulesFile, TheManualsExampleChangesOneValueOfAMoveAlone) {
    const Rules rules = rules_from(example_in("possess.md", "Your own rules"), "r");
    EXPECT_EQ(rules.moves[Move::club].blow.value().harm.knockback, 4);
    EXPECT_EQ(rules.moves[Move::club].blow.value().reach, 2.4F);
}

TEST(RulesFile, RulesThatCantBePlayedAreRefusedWithTheMend) {
    const auto refusal = [](const char* text) {
        return refusal_of([&] { return rules_from(text, "r.toml"); });
    };
    EXPECT_THAT(refusal("upgrades.leach.title = 'x'"), mentions("r.toml:1:", "\"leech\""));
    EXPECT_THAT(refusal("health.witch_decay = 0"), mentions("witch_decay", "0.05"));
    EXPECT_THAT(refusal("levels.prison.enemies = []"), mentions("levels.prison.enemies"));
    EXPECT_THAT(refusal("levels.ritual.boss = 'ogre'"), mentions("levels.ritual.boss"));
    EXPECT_THAT(refusal("kinds.warden.phases = []"), mentions("kinds.warden.phases"));
    EXPECT_THAT(refusal("kinds.ogre.radius = 1.2"), mentions("kinds.ogre.radius"));
}

TEST(Options, BotsAreRefusedAndAMapIsPlayedAlone) {
    EXPECT_THROW(prepare({.bots = 1}), UsageError);
    EXPECT_EQ(start(prepare({.map = "sanctum"}), 0).route.size(), 1);
}

} // namespace
} // namespace gloam::possess
