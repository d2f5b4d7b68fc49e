#include "drivers/eyes.hpp"
#include "games/squad/screen/deck/glyph_view.hpp"
#include "games/squad/screen/helm/helm.hpp"
#include "games/squad/screen/helm/words.hpp"
#include "games/squad/screen/on_screen.hpp"
#include "games/squad/screen/soundscape.hpp"

namespace gloam::squad {
namespace {

class SquadOnScreen : public testing::Test {
protected:
    Exercise& show(Exercise staged) {
        staged.wait();
        bridge.emplace(stage, std::make_unique<StagedShip>(std::move(staged)));
        bridge->settle();
        return dynamic_cast<StagedShip&>(bridge->session()).scene;
    }
    void tap(std::initializer_list<std::string_view> keys) {
        for (const std::string_view key : keys) {
            push_tap(key);
            bridge->play();
        }
    }
    void click(Cell offset, Uint8 button = SDL_BUTTON_LEFT) {
        push_pointer(bridge->pixel_of(offset));
        push_click(bridge->pixel_of(offset), button);
        bridge->settle();
    }

    Stage stage{Window::Kind::offscreen};
    std::optional<Bridge> bridge;
};

TEST_F(SquadOnScreen, ArrowsNumberPadViKeysAPadAndTheMouseAllMove) {
    VirtualPad pad;
    Exercise& scene = show({"1.......", "........", "........", "........"});
    tap({"Right", "Keypad 3", "J", "U"});
    EXPECT_EQ(scene.hero().at, Cell(4, 2));
    pad.set(SDL_CONTROLLER_BUTTON_DPAD_DOWN, true);
    bridge->play();
    pad.set(SDL_CONTROLLER_BUTTON_DPAD_DOWN, false);
    bridge->settle();
    EXPECT_EQ(scene.hero().at, Cell(4, 3));
    click({4, -2});
    EXPECT_EQ(scene.hero().at, Cell(8, 1));
}

TEST_F(SquadOnScreen, AClickPicksAHeroOrStrikesAFoeAndARightClickChangesPlaces) {
    Exercise staged{"12."};
    staged.foe({3, 1});
    Exercise& scene = show(staged);
    click({1, 0});
    click({1, 0});
    EXPECT_EQ(scene.state.decks[0].foes[0].health, 898);
    click({-1, 0}, SDL_BUTTON_RIGHT);
    EXPECT_EQ(scene.hero(0).at, Cell(2, 1));
}

TEST_F(SquadOnScreen, TheStarCyclesThroughFoesThatAnyHeroSeesAndSheHasALineTo) {
    Exercise staged{"1..(..2", ".%.....", "*%....."};
    staged.give("pistol");
    for (const Cell at : {Cell(3, 1), Cell(6, 1), Cell(3, 3)})
        staged.foe(at, {.health = 99}, Mood::asleep).stun = 9;
    Exercise& scene = show(staged);
    const View view = scene.view();
    EXPECT_EQ(view.foes.size(), 3);
    EXPECT_THAT(targets_for({scene.setup.rules, view, 0}, false),
                testing::ElementsAre(Cell(3, 1), Cell(6, 1)));
    const Image before = bridge->look();
    tap({"Keypad *", "Keypad *"});
    EXPECT_GT(changed(before, bridge->look(), Rect::around(bridge->pixel_of({5, 0}), Vec2(46))),
              0.03F);
    tap({"F"});
    EXPECT_EQ(scene.state.company.feats.other_damage, 11);
}

TEST_F(SquadOnScreen, OneKeyShowsGlyphsThatSpanTheWholeDeck) {
    show({"*.....*", "..1.2..", "*.....*"});
    const Image tiles = bridge->look();
    tap({"`"});
    const Image glyphs = bridge->look();
    EXPECT_GT(changed(tiles, glyphs, deck_area), 0.03F);
    EXPECT_LT(changed(tiles, glyphs, {{1084, 0}, {1280, 660}}), 0.002F) << "the sidebar stays";
    EXPECT_THAT(deck_area.size() / glyph_on_screen, is_at({180, 65}));
    EXPECT_GT(brightness(glyphs, {{514, 340}, {566, 380}}),
              2 * brightness(glyphs, {{0, 340}, {400, 380}}));
}

TEST_F(SquadOnScreen, WhatIsLitWhatIsOnlyInViewAndWhatIsRememberedLookDifferent) {
    Exercise staged{"....#.....", "...+1.....", "....#....."};
    Grid<TileId>& known = staged.state.charts[0].tiles.edit();
    known = *staged.state.decks[0].tiles;
    Exercise& scene = show(staged);
    const auto light_at = [&](Cell offset) {
        return mean_colour(bridge->look(), Rect::around(bridge->pixel_of(offset), Vec2(30)));
    };
    const Rgb lit = light_at({2, 0});
    scene.hero().gear.clear();
    tap({"."});
    const Rgb dim = light_at({2, 0});
    const Rgb remembered = light_at({-3, 0});
    EXPECT_GT(glm::distance(lit, dim), 0.15F);
    EXPECT_GT(glm::distance(lit, remembered), 0.15F);
    EXPECT_GT(glm::distance(dim, remembered), 0.07F);
}

TEST_F(SquadOnScreen, EveryCommandIsInTheMenuWithItsOwnKeyAndEachSheetOpens) {
    std::set<std::string> keys;
    for (const SheetRow& row : sheet_of_commands(stage.devices).rows) keys.insert(row.note);
    EXPECT_EQ(keys.size(), every<Order>().size() - 1);
    EXPECT_FALSE(keys.contains(""));

    Exercise staged({Drawing{"1$....*", "2......"}, Drawing{">"}},
                    "ship.decks = ['promenade', 'bridge']");
    staged.act(Deed::secure);
    staged.foe({6, 2}, {.health = 30}, Mood::asleep);
    show(staged);
    std::vector<Image> frames{bridge->look()};
    for (const auto* key : {"Space", "I", "C", "D", "A", "P", "/"}) {
        tap({key});
        const Image frame = bridge->look();
        for (const Image& other : frames) EXPECT_GT(changed(frame, other), 0.005F) << key;
        frames.push_back(frame);
        tap({"Escape"});
    }
}

TEST(Sheets, TheBestItemAndTheFlaggedOneAreBothHighlighted) {
    Exercise scene{"1"};
    for (const auto* item : {"knife", "sabre"}) scene.give(item);
    scene.give("pipe").is_flagged = true;
    const View view = scene.view();
    std::vector<std::string> lit;
    for (const SheetRow& row : sheet_of_gear({scene.setup.rules, view, 0}).rows) {
        if (row.is_lit) lit.push_back(row.title + ", " + row.note);
    }
    EXPECT_THAT(lit, testing::ElementsAre(mentions("ipe, flagged"), mentions("abre, best")));
}

TEST(Pointing, ExplainsHeroesFoesLootAndTilesButNotTheUnknown) {
    Exercise scene{"1..a#."};
    scene.state.decks[0].loot.push_back({{3, 1}, {scene.setup.rules.item("sabre")}});
    scene.foe({2, 1});
    const auto words_at = [&](int x) {
        const auto words = explain(scene.setup.rules, scene.view(), 0, {x, 1});
        return words ? words->title + " " + words->text : "";
    };
    EXPECT_THAT(words_at(1), mentions(scene.setup.rules.backstories[scene.hero().story].past));
    EXPECT_THAT(words_at(2), mentions("Beast", "Its parts"));
    EXPECT_THAT(words_at(3), mentions("abre", "15"));
    EXPECT_THAT(words_at(4), mentions("Acid"));
    EXPECT_EQ(words_at(6), "");
}

TEST(SquadSound, TheMusicRisesWithAFightAndMostWithACounterattack) {
    Exercise scene{"1..."};
    const float peace = danger_in(scene.view());
    scene.foe({4, 1});
    const float fight = danger_in(scene.view());
    scene.state.company.raid = {0, 0, true};
    EXPECT_LT(peace, fight);
    EXPECT_LT(fight, danger_in(scene.view()));
}

} // namespace
} // namespace gloam::squad
