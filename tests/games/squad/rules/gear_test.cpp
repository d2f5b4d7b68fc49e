#include "games/squad/support/exercise.hpp"
#include "games/squad/view/quartermaster.hpp"

namespace gloam::squad {
namespace {

TEST(Gear, TakingOrStashingCostsATurnAndNeedsCalm) {
    Exercise scene{"1..."};
    scene.stock("knife", 500);
    scene.act(Deed::take);
    scene.act(Deed::stash);
    EXPECT_EQ(scene.state.turn, 2);
    scene.hero().health = 10;
    EXPECT_THAT(scene.act(Deed::take), mentions("not calm"));
    scene.hero().health = 80;
    const Foe& foe = scene.foe({3, 1});
    scene.wait();
    EXPECT_THAT(scene.act(Deed::take), mentions("not calm"));
    EXPECT_EQ(scene.blow_at(foe), 7) << "her own is always at hand";
}

TEST(Gear, SheCarriesFromFiveToTwentyThingsAndSomeHaveDrawbacks) {
    Exercise scene{"1"};
    Rules& rules = scene.setup.rules;
    Hero& hero = scene.hero();
    Backstory& story = rules.backstories.entry(rules.backstories.name(hero.story));
    story.strength = 1;
    scene.stock("knife", 9);
    for (int i = 0; i < 4; ++i) scene.act(Deed::take);
    EXPECT_THAT(scene.act(Deed::take), mentions("can carry no more"));
    EXPECT_EQ(hero.gear.size(), 5);
    story.strength = 7;
    scene.give("cargo_frame");
    scene.give("welding_mask");
    EXPECT_EQ(pockets_of(rules, hero), 20);
    EXPECT_EQ(wind_of(rules, hero), 3);
    EXPECT_EQ(sight_of(rules, hero), 9);
}

TEST(Gear, SheUsesTheBestAsFarAsThePlayerKnowsAndUseRevealsTheRest) {
    Exercise scene{"1."};
    scene.give("knife");
    Item& cleaver = scene.give("cleaver");
    cleaver.quirk = -5;
    cleaver.is_known = false;
    EXPECT_EQ(scene.view().company.heroes[0].gear.back().quirk, 0);
    const Foe& foe = scene.foe({2, 1});
    EXPECT_THAT(scene.act(Deed::step, foe.at), mentions("proves shoddy (-5)", "for 4."));
    EXPECT_EQ(scene.blow_at(foe), 7);
}

TEST(Gear, AFlagOverridesTheBestAndCostsCalmButNoTime) {
    Exercise scene{"1."};
    scene.give("pipe");
    scene.give("sabre");
    scene.act(Deed::flag, {}, 1);
    EXPECT_EQ(scene.hero().calm, 85);
    EXPECT_EQ(scene.state.turn, 0);
    EXPECT_EQ(scene.blow_at(scene.foe({2, 1})), 6);
}

TEST(Crafting, AHeadlampIsOneActionAndThereAreSixtyItemsAndTwentyRecipes) {
    Exercise scene{"1"};
    const Rules& rules = scene.setup.rules;
    EXPECT_THAT(scene.act(Deed::assemble, {}, rules.item("headlamp")), mentions("lacks its parts"));
    for (const auto* part : {"hat", "torch", "tape"}) scene.stock(part);
    scene.act(Deed::assemble, {}, rules.item("headlamp"));
    EXPECT_EQ(scene.state.turn, 1);
    EXPECT_EQ(scene.state.company.stash.size(), 1);
    EXPECT_EQ(scene.stocked("headlamp"), 1);
    EXPECT_GE(rules.items.size(), 60);
    EXPECT_GE(std::ranges::count(rules.items, true, &ItemKind::recipe), 20);
}

// Counted in raw materials, so that it owes nothing to the masses that the rules work out.
void add_matter(const Rules& rules, ItemId kind, int count, std::map<ItemId, int>& matter) {
    if (rules.items[kind].pieces.empty()) matter[kind] += count;
    for (const ItemId piece : rules.items[kind].pieces) add_matter(rules, piece, count, matter);
}

TEST(Crafting, EveryMadeThingComesApartSomePartsBreakAndNoMatterIsEverCreated) {
    Exercise scene{"1"};
    const Rules& rules = scene.setup.rules;
    const Items& stash = scene.state.company.stash;
    const auto matter = [&] {
        std::map<ItemId, int> all;
        for (const Item& item : stash) add_matter(rules, item.kind, item.count, all);
        return all;
    };
    for (const ItemId id : rules.items.ids()) {
        EXPECT_TRUE(rules.items[id].use == Use::material || !rules.items[id].pieces.empty());
        scene.stock(rules.items.name(id), 3);
    }
    Random random(1);
    std::string told;
    for (int i = 0; i < 600; ++i) {
        std::map<ItemId, int> before = matter();
        told += i % 2 == 0 ? scene.act(Deed::take_apart, {}, random.below(stash.size()))
                           : scene.act(Deed::assemble, {}, random.below(rules.items.size()));
        for (const auto& [kind, count] : matter()) ASSERT_LE(count, before[kind]) << i;
    }
    EXPECT_THAT(told, mentions("(broken)", "puts together"));
}

TEST(Gear, OneCommandHandsRoundTheBestAndAnotherTakesApartTheRest) {
    Exercise scene{"12"};
    for (const auto* item : {"sabre", "knife", "table_leg", "flak_vest"}) scene.stock(item);
    scene.run({Chore::Kind::outfit, 0});
    EXPECT_EQ(scene.state.company.stash.size(), 1);
    EXPECT_EQ(scene.stocked("table_leg"), 1);
    EXPECT_THAT(scene.run({Chore::Kind::salvage, 0}), mentions("table leg comes apart"));
}

} // namespace
} // namespace gloam::squad
