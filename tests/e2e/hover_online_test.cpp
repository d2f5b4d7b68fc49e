#include "app/online_pages.hpp"
#include "catalog/games.hpp"
#include "drivers/frames.hpp"
#include "drivers/hands.hpp"
#include "drivers/served.hpp"
#include "games/hover/view/view.hpp"
#include "support/matchers.hpp"
#include "support/temporary_folder.hpp"

namespace gloam {
namespace {

// Wren is at the window. Moth has none, and tells what the server has heard.
class HoverOnline : public testing::Test {
protected:
    using HoverSession = Session<hover::Setup, hover::Input, hover::View>;

    // Under the sanitizers, painting an arena at full size can outlast the server's patience.
    HoverOnline() { app.stage.preferences.display.quality = Quality::low; }

    [[nodiscard]] JoinRequest request(const std::string& name) const {
        return {.address = server.address, .name = name, .seats_folder = home.path() / "seats"};
    }

    void frame() {
        const auto before = std::exchange(last_frame, Clock::now());
        app.frame(last_frame - before);
        poll_moth();
    }
    void poll_moth() {
        if (!moth) return;
        moth->poll();
        if (const auto match = moth->take_match()) moths = match->session();
        if (moths) seen_by_moth().advance(std::array{hover::Input()});
    }
    bool comes_to(const auto& holds) {
        return eventually([&] {
            frame();
            return holds();
        });
    }
    bool reaches(const std::string& title) {
        return comes_to([&] { return app.stage.window.title() == title; });
    }
    void tap(std::initializer_list<std::string_view> keys) {
        for (const auto key : keys) {
            push_tap(key);
            frame();
        }
        frame();
    }
    void look() {
        for (int i = 0; i < 5; ++i) frame();
        kept_for_viewing(app.stage.window.read_frame());
    }

    HoverSession& seen_by_moth() { return dynamic_cast<HoverSession&>(*moths); }

    // Bots all but never strafe so squarely, so it is the keys that do this. Between slow frames
    // the server runs out of her inputs, and so Moth looks just after each.
    bool two_drive_apart() {
        push_down("Q");
        push_down("M");
        const auto is_seen = [&] {
            poll_moth();
            const auto craft = seen_by_moth().view(0).craft;
            return craft[0].push == Vec2(0, -1) && craft[1].push == Vec2(0, 1);
        };
        int sightings = 0;
        return comes_to([&] {
            if (eventually(is_seen, std::chrono::milliseconds(200))) ++sightings;
            return sightings == 3;
        });
    }

    TemporaryFolder home;
    Served server;
    App app{Window::Kind::offscreen,
            Profile(home.write("profile.toml", "[games.hover]\nknows_controls = true\n"
                                               "[games.hover.picks]\nlivery = \"amber\"\n"))};
    Clock::time_point last_frame = Clock::now();
    std::optional<Client> moth;
    std::unique_ptr<AnySession> moths;
};

TEST_F(HoverOnline, TheHostChangesTheGameAndTwoAtHerKeyboardPlayIt) {
    app.go_to(connecting_page(app, {request("Wren")}));
    ASSERT_TRUE(reaches("Gloam: Curse, lobby"));
    moth.emplace(request("Moth"), online_games());
    tap({"Down", "Down", "Down"});
    look();
    tap({"Right"});
    ASSERT_TRUE(reaches("Gloam: Hover, lobby"));
    look();

    tap({"T", "L", "Escape"});
    ASSERT_EQ(app.stage.party.size(), 0) << "typing joins nobody";
    tap({"F", "L"});
    ASSERT_TRUE(reaches("Gloam: Hover, players"));
    tap({"Return"});
    ASSERT_TRUE(comes_to([&] {
        return moth->phase() == Client::Phase::joined && moth->lobby().members[0].people() == 2;
    }));
    tap({"Up"});
    look();
    moth->send(Ready{});
    tap({"Up", "Return"});
    ASSERT_TRUE(reaches("Gloam: Hover, online"));
    ASSERT_TRUE(comes_to([&] { return moths != nullptr; }));
    const auto& setup = seen_by_moth().setup();
    EXPECT_EQ(setup.liveries.name(setup.seats[0].livery), "amber");
    EXPECT_EQ(setup.seats[1].name, "Wren 2");
    EXPECT_TRUE(two_drive_apart());
    look();
}

TEST_F(HoverOnline, AfterACrashTwoTakeUpTheirKeysAndHaveTheirSeatsAgain) {
    Client crashed(request("Wren"), online_games());
    const auto hears = [&](const auto& holds) {
        return eventually([&] {
            crashed.poll();
            poll_moth();
            return holds();
        });
    };
    ASSERT_TRUE(hears([&] { return crashed.phase() == Client::Phase::joined; }));
    const Path token = std::filesystem::directory_iterator(home.path() / "seats")->path();
    crashed.send(Pick{"game", "hover"});
    crashed.send(Company{{{}}});
    moth.emplace(request("Moth"), online_games());
    ASSERT_TRUE(hears([&] { return moth->lobby().game == "hover"; }));
    crashed.send(Ready{});
    moth->send(Ready{});
    ASSERT_TRUE(hears([&] { return moths != nullptr; }));

    // The token is locked while its game lives, so the one that comes back is given a copy.
    TemporaryFolder afresh;
    afresh.write(token.filename().string(), read_bytes(token));
    JoinRequest again = request("Wren");
    again.seats_folder = afresh.path();
    app.go_to(connecting_page(app, {again}));
    ASSERT_TRUE(reaches("Gloam: Hover, players"));
    tap({"F", "L"});
    ASSERT_TRUE(reaches("Gloam: Hover, online"));
    EXPECT_TRUE(two_drive_apart());
}

} // namespace
} // namespace gloam
