#include "app/online_pages.hpp"
#include "catalog/games.hpp"
#include "core/text.hpp"
#include "drivers/eyes.hpp"
#include "drivers/hands.hpp"
#include "drivers/served.hpp"
#include "games/curse/view/input.hpp"
#include "games/curse/view/view.hpp"
#include "match/starter_map.hpp"
#include "support/matchers.hpp"
#include "support/players_folder.hpp"

namespace gloam {
namespace {

// The whole client, in this process, with a map of the player's own.
class MapPages : public testing::Test {
protected:
    Image look(Seconds elapsed = Seconds{0.1F}) {
        app.frame(elapsed);
        return app.stage.window.read_frame();
    }
    bool comes_to_show(const auto& holds) {
        Image frame;
        const bool shown = eventually([&] { return holds(frame = look()); });
        if (const char* const frames = std::getenv("GLOAM_FRAMES")) {
            save_png(frame,
                     Path(frames) / fmt::format("map-{}.png", names_in(frames, ".png").size()));
        }
        return shown;
    }
    std::string tap(std::string_view key) {
        push_tap(key);
        look();
        look();
        return app.stage.window.title();
    }
    void flood_the_grass() {
        const Path tileset = map.parent_path() / "tiles/terrain.tsx";
        write_file(tileset, replaced(read_text(tileset), "\"grass\"", "\"water\""));
    }

    static auto is_green(Rect area) {
        return [area](const Image& now) {
            const Rgb mean = mean_colour(now, area);
            return mean.g > 1.2F * mean.r && mean.g > 0.9F * mean.b;
        };
    }

    const AnyGame& game = find_game("curse");
    PlayersFolder folder;
    Path map = make_starter_map(game.maps.value_or(MapTools()), player_folder() / "maps/moor");
    App app{Window::Kind::offscreen,
            Profile(folder.write("profile.toml", "[games.curse]\nknows_controls = true\n"
                                                 "picks = { map = \"moor\", bots = \"1\" }\n"))};
};

TEST_F(MapPages, SetUpShowsThePlanOrTheErrorAndABrokenMapStaysInTheMenus) {
    const auto has_plan = is_green({{890, 380}, {1000, 460}});
    app.go_to(setup_page(app, game));
    ASSERT_TRUE(comes_to_show(has_plan));

    const std::string whole = read_text(map);
    write_file(map, replaced(whole, "\"door\"", "\"dor\""));
    ASSERT_TRUE(comes_to_show(std::not_fn(has_plan)));
    const Image blank = look({});
    EXPECT_TRUE(comes_to_show([&](const Image& now) {
        return !has_plan(now) && sharpness(now, {{890, 320}, {1190, 380}}) > 10;
    })) << "the error is written there";
    EXPECT_EQ(tap("Return"), "Gloam: Curse, can't begin");
    EXPECT_TRUE(comes_to_show([&](const Image& now) { return changed(blank, now) > 0.05F; }));
    EXPECT_EQ(tap("Return"), "Gloam: Curse, set-up");

    write_file(map, whole);
    EXPECT_TRUE(comes_to_show(has_plan));
    EXPECT_EQ(tap("Return"), "Gloam: Curse");
}

TEST_F(MapPages, TheHostsLobbyShowsHerMapAndAGuestsOpensNoFileOfThatName) {
    const auto has_plan = is_green({{570, 400}, {680, 480}});
    const ServerOptions options{.bind = "127.0.0.1", .port = 0, .match = {.map = "moor"}};
    auto server = std::make_unique<BackgroundServer>(options, online_games());
    const Join plan{{.address = fmt::format("127.0.0.1:{}", server->port())}};
    const auto in_lobby = [&](const Image&) { return app.stage.window.title().ends_with("lobby"); };
    app.go_to(connecting_page(app, plan, std::move(server)));
    ASSERT_TRUE(comes_to_show(in_lobby));
    EXPECT_TRUE(comes_to_show(has_plan));

    const Served elsewhere({"--map", "moor"});
    app.go_to(connecting_page(app, {{.address = elsewhere.address}}));
    look();
    EXPECT_TRUE(comes_to_show([&](const Image& now) {
        return in_lobby(now) && !has_plan(now) && sharpness(now, {{600, 360}, {830, 390}}) > 10;
    })) << "it says whose map it is";
}

TEST_F(MapPages, ASavedTilesetReloadsAPausedMatchAndABrokenSaveKeepsIt) {
    constexpr Rect scenery{{0, 150}, {230, 540}};
    constexpr Rect error_panel{{260, 570}, {1020, 700}};
    const MatchOptions options = options_from(app.profile.picks("curse"), 1);
    app.go_to(match_page(app, show_match(app.stage, game, options, game.open(options))));
    look();
    ASSERT_EQ(tap("Escape"), "Gloam: Curse, paused");
    const Image before = look();

    const std::string whole = read_text(map);
    write_file(map, whole.substr(0, whole.size() / 2));
    ASSERT_TRUE(
        comes_to_show([&](const Image& now) { return changed(before, now, error_panel) > 0.05F; }));
    EXPECT_EQ(changed(before, look(), scenery), 0);

    write_file(map, whole);
    ASSERT_TRUE(comes_to_show([&](const Image& now) {
        return brightness(now, scenery) > 1.2F * brightness(before, scenery);
    })) << "the pause menu's veil is lifted";
    const auto blueness = [](const Image& now) { return mean_colour(now).b / mean_colour(now).g; };
    const float dry = blueness(look());
    flood_the_grass();
    EXPECT_TRUE(comes_to_show([&](const Image& now) { return blueness(now) > 1.1F * dry; }));
    EXPECT_EQ(app.stage.window.title(), "Gloam: Curse, paused");
    EXPECT_EQ(tap("Return"), "Gloam: Curse");
}

TEST_F(MapPages, InSetUpTheBotsFollowTheMapUntilSheChoosesANumber) {
    write_file(map, replaced(read_text(map), "value=\"10\"", "value=\"4\""));
    const auto bots_on_her_map_after = [&](const std::string& bots) {
        app.profile.keep_picks("curse", {{"map", "village"}, {"bots", bots}});
        app.go_to(setup_page(app, game));
        look();
        for (const char* key : {"Up", "Up", "Up", "Right", "Down", "Down", "Down", "Return"}) {
            push_tap(key);
            app.frame({});
        }
        EXPECT_EQ(app.profile.picks("curse").at("map"), "moor");
        return app.profile.picks("curse").at("bots");
    };
    EXPECT_EQ(bots_on_her_map_after("9"), "3");
    EXPECT_EQ(bots_on_her_map_after("7"), "7");
}

TEST_F(MapPages, AfterAReloadSheStandsWhereSheStoodOrBesideWhatIsThereNow) {
    using CurseSession = Session<curse::Setup, curse::Input, curse::View>;
    const auto place_in = [](AnySession& session) {
        return dynamic_cast<CurseSession&>(session).view(0).self.body.at;
    };
    const auto before = game.open(options_from({{"map", "moor"}}, 1));
    const Vec2 place = place_in(*before);
    const auto reloaded = [&] {
        const auto fresh = game.open(options_from({{"map", "moor"}}, 2));
        EXPECT_THAT(place_in(*fresh), testing::Not(is_at(place, 2)));
        game.maps.value_or(MapTools()).carry_over(*fresh, *before);
        return place_in(*fresh);
    };
    EXPECT_THAT(reloaded(), is_at(place));

    const std::string spawn = fmt::format(R"("spawn" x="{}" y="{}")", place.x * 48, place.y * 48);
    ASSERT_THAT(read_text(map), mentions(spawn));
    write_file(map, replaced(read_text(map), spawn, replaced(spawn, "spawn", "oak")));
    EXPECT_THAT(reloaded(), testing::AllOf(is_at(place, 1.5F), testing::Not(is_at(place, 0.6F))));
}

} // namespace
} // namespace gloam
