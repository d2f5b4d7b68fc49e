#include "games/squad/rules/generation.hpp"
#include "games/squad/support/exercise.hpp"
#include "games/squad/view/works.hpp"

namespace gloam::squad {
namespace {

using testing::Not;

TEST(TheShip, IsEightRingsThatShrinkInwardWithGuardsAtEachGoal) {
    const squad::Setup setup = setup_with("");
    const State state = start(setup, 7);
    ASSERT_EQ(state.decks.size(), 8);
    EXPECT_EQ(state.decks.front().tiles->size(), Cell(180, 325));
    EXPECT_EQ(state.decks.back().tiles->size(), Cell(180, 65));
    for (const Deck& deck : state.decks) {
        EXPECT_EQ(setup.rules.tiles[(*deck.tiles)[deck.goal]].role, Role::goal);
        EXPECT_GT(std::ranges::count(deck.foes, true, &Foe::is_guard), 0);
    }
    EXPECT_EQ(state.charts[0].goal, state.decks[0].goal);
    EXPECT_EQ(start(setup, 7).decks[7].goal, state.decks[7].goal);
    EXPECT_NE(start(setup, 8).decks[7].goal, state.decks[7].goal);
}

TEST(TheShip, AnAreasThemeDecidesItsRoomsAndWhatIsFoundThere) {
    const squad::Setup setup = setup_with("");
    const State state = start(setup, 7);
    const auto has_tile = [&](std::size_t deck, std::string_view name) {
        return std::ranges::count(state.decks[deck].tiles->cells(), setup.rules.tile(name)) > 0;
    };
    const auto guns_on = [&](std::size_t deck) {
        return std::ranges::count_if(state.decks[deck].loot, [&](const Loot& loot) {
            return setup.rules.items[loot.item.kind].use == Use::gun;
        });
    };
    EXPECT_TRUE(has_tile(2, "tree") && has_tile(4, "scaffold") && has_tile(6, "rack"));
    EXPECT_FALSE(has_tile(0, "tree"));
    EXPECT_EQ(guns_on(0), 0);
    EXPECT_GT(guns_on(6), 0);
}

// On foot, with no tool. It takes its seeds' decks in turn, unless GLOAM_ALL_DECKS is set.
TEST(TheShip, OnTwoHundredSeedsEveryRoomAndStairCanBeWalkedTo) {
    const Rules rules = setup_with("").rules;
    const bool is_thorough = std::getenv("GLOAM_ALL_DECKS") != nullptr;
    for (std::size_t i = 0; i < 1600; i += is_thorough ? 1 : 8 + i / 8 % 2) {
        Random random(i / 8);
        const Layout layout = lay_out(rules, i % 8, random);
        const Terrain terrain{rules, *layout.deck.tiles};
        Grid<std::uint8_t> reached(terrain.board.size);
        std::vector<Cell> edge{layout.deck.way_down};
        while (!edge.empty()) {
            const Cell at = edge.back();
            edge.pop_back();
            terrain.board.each_beside(at, [&](Cell next) {
                const bool is_open =
                    terrain[next].is_footing() || terrain[next].change(Verb::open) != nullptr;
                if (is_open && std::exchange(reached[next], 1) == 0) edge.push_back(next);
            });
        }
        const auto is_reached = [&](Cell at) { return reached[at] != 0; };
        ASSERT_TRUE(is_reached(layout.deck.goal) && is_reached(layout.deck.way_up)) << i;
        for (const auto& lane : layout.lanes)
            ASSERT_TRUE(std::ranges::all_of(lane, is_reached)) << i;
        ASSERT_GT(layout.route.size(), 4) << i;
    }
}

TEST(TheShip, ARingJoinsUpEndToEnd) {
    Exercise scene{"1"};
    Grid<TileId>& tiles = scene.state.decks[0].tiles.edit();
    tiles[{1, 0}] = tiles[{1, 51}] = tiles[{1, 50}] = scene.setup.rules.tile("floor");
    refresh(scene.setup, scene.state);
    EXPECT_TRUE(scene.sees({1, 50}));
    scene.run({Chore::Kind::travel, 0, {1, 50}});
    EXPECT_EQ(scene.hero().at, Cell(1, 50));
    EXPECT_EQ(scene.state.turn, 3);
}

TEST(Gravity, InwardThrowsAndShovesCarryFurtherAndShotsLessFarButNeverShortOfSight) {
    Exercise scene{"1"};
    const Rules& rules = scene.setup.rules;
    const Grid<TileId> outermost({180, 325}, rules.tile("floor"));
    const Grid<TileId> innermost({180, 65}, rules.tile("floor"));
    const Terrain outer{rules, outermost};
    const Terrain inner{rules, innermost};
    const ItemKind& rifle = rules.items[rules.item("scoped_rifle")];
    EXPECT_FLOAT_EQ(outer.gravity(), 1);
    EXPECT_FLOAT_EQ(inner.gravity(), 0.2F);
    EXPECT_GE(throw_range(inner, scene.hero()), 2 * throw_range(outer, scene.hero()));
    EXPECT_GT(shove_range(inner), shove_range(outer));
    EXPECT_EQ(shot_range(outer, rifle), 20);
    EXPECT_EQ(shot_range(inner, rifle), rules.heroes.sight);
}

TEST(Gravity, TheSpinBendsALongThrowJustAsItsPreviewShows) {
    Exercise scene{"1...........", "............"};
    scene.give("dart");
    EXPECT_EQ(course_of_throw(scene.terrain(), {1, 1}, {5, 1}, 12).back(), Cell(5, 1));
    const std::vector<Cell> preview = course_of_throw(scene.terrain(), {1, 1}, {11, 1}, 12);
    EXPECT_EQ(preview.back(), Cell(11, 2));
    scene.act(Deed::hurl, {11, 1});
    EXPECT_EQ(scene.state.decks[0].loot.at(0).at, preview.back());
}

TEST(Tiles, EachSaysWhatPassesIt) {
    const auto passes = [](const std::string& glyphs) {
        std::set<std::string> answers;
        for (const char glyph : glyphs) {
            const Exercise scene({Drawing{std::string("1") + glyph + "."}});
            const auto has = [&](bool TileKind::*what) {
                return !scene.terrain().line({1, 1}, {3, 1}, what).empty();
            };
            answers.insert(fmt::format("{}{}{}", has(&TileKind::bodies) ? "bodies " : "",
                                       has(&TileKind::shots) ? "shots " : "",
                                       scene.sees({3, 1}) ? "light" : ""));
        }
        return answers;
    };
    using testing::ElementsAre;
    EXPECT_THAT(passes("./"), ElementsAre("bodies shots light"));
    EXPECT_THAT(passes("(w"), ElementsAre("bodies shots "));
    EXPECT_THAT(passes("|x"), ElementsAre("shots light"));
    EXPECT_THAT(passes("W"), ElementsAre("shots "));
    EXPECT_THAT(passes("%^"), ElementsAre("light"));
    EXPECT_THAT(passes("#+"), ElementsAre(""));
}

TEST(Hazards, StopNoThrowAndNoHeroStepsIntoADeadlyOne) {
    Exercise scene{"1a0&p~."};
    EXPECT_EQ(course_of_throw(scene.terrain(), {1, 1}, {7, 1}, 9).size(), 6);
    EXPECT_THAT(scene.act(Deed::step, {2, 1}), mentions("won't step into the acid"));
}

TEST(Hazards, AFoeCanBeShovedInAndTheHarmGrowsWithTime) {
    Exercise scene{"1.a"};
    Foe& foe = scene.foe({2, 1});
    foe.stun = 5;
    scene.act(Deed::shove, {2, 1});
    EXPECT_EQ(foe.at, Cell(3, 1));
    EXPECT_EQ(foe.health, 900 - 6);
    scene.wait(2);
    EXPECT_EQ(foe.health, 900 - 6 - 9 - 12);
}

TEST(Hazards, AFoeDecidesByItsWingsItsSkinAndItsBrain) {
    const auto crossing = [](int wits, bool flies, Trait trait) {
        Exercise scene{"1.aa.."};
        const Foe& foe = scene.foe(
            {5, 1}, {.health = 99, .sight = 12, .land_pace = 2, .wits = wits, .flies = flies});
        scene.state.species.back().trait = trait;
        scene.wait(4);
        return std::pair(foe.at.x, foe.health < 99);
    };
    EXPECT_EQ(crossing(1, false, Trait::none), std::pair(5, false));
    EXPECT_EQ(crossing(0, false, Trait::none), std::pair(2, true));
    EXPECT_EQ(crossing(1, true, Trait::none), std::pair(2, false));
    EXPECT_EQ(crossing(1, false, Trait::acidproof), std::pair(2, false));
}

TEST(Tiles, NoneIsShownAsAFoesLetterOrAHerosDigit) {
    const Rules rules = load_rules();
    for (const TileKind& tile : rules.tiles) {
        const std::string& shown = tile.sign.empty() ? tile.glyph : tile.sign;
        EXPECT_THAT(shown, testing::Not(testing::MatchesRegex("[A-Za-z0-9]"))) << tile.title;
    }
}

TEST(Tiles, AreTransformedAlongEdgesWithToolsTimeAndMaterials) {
    Exercise scene{"1+"};
    const auto work = [&](Verb verb) { return scene.run({Chore::Kind::work, 0, {2, 1}, verb}); };
    EXPECT_THAT(work(Verb::weld), mentions("needs a welder"));
    scene.give("welder");
    EXPECT_THAT(work(Verb::weld), mentions("needs scrap"));
    scene.stock("scrap");
    work(Verb::weld);
    EXPECT_EQ(scene.tile({2, 1}), "welded_door");
    EXPECT_EQ(scene.state.turn, 3);
    EXPECT_EQ(scene.stocked("scrap"), 0);
    EXPECT_THAT(work(Verb::dig), mentions("Nobody can dig"));
    scene.give("crowbar");
    work(Verb::force);
    EXPECT_EQ(scene.tile({2, 1}), "open_door");
}

TEST(Tiles, FoesTransformThemToo) {
    Exercise scene{"1.+B."};
    scene.foe({5, 1}, {.health = 9, .land_pace = 2, .tools = 1}).is_raider = true;
    scene.wait(16);
    EXPECT_EQ(scene.tile({4, 1}), "rubble");
    EXPECT_EQ(scene.tile({3, 1}), "open_door");
}

TEST(Tiles, MeleeCrossesAnyBorder) {
    Exercise scene{"1#", "#("};
    EXPECT_GT(scene.blow_at(scene.foe({2, 2})), 0);
}

TEST(Sound, ComesThroughWallsWithADirection) {
    Exercise scene{"1##B."};
    scene.foe({5, 1}, {.health = 9, .land_pace = 2, .tools = 127}).is_raider = true;
    EXPECT_THAT(scene.wait(8), mentions("Heavy blows, to the east."));
}

TEST(Scent, SpreadsOnlyWhereGasCan) {
    const auto mood_behind = [](char glyph) {
        Exercise scene({Drawing{std::string("1.") + glyph + ".."}});
        const Foe& foe = scene.foe({5, 1}, {.health = 9, .smell = 8}, Mood::idle);
        scene.act(Deed::step, {2, 1});
        return foe.mood;
    };
    EXPECT_EQ(mood_behind('('), Mood::hunting);
    EXPECT_EQ(mood_behind('%'), Mood::idle);
}

} // namespace
} // namespace gloam::squad
