// docs/maps.md, followed with the real programs.

#include "catalog/games.hpp"
#include "drivers/served.hpp"
#include "match/replay_file.hpp"
#include "net/client.hpp"
#include "support/matchers.hpp"
#include "support/players_folder.hpp"

namespace gloam {
namespace {

class MapManual : public testing::Test {
protected:
    struct Said {
        int status = 0;
        std::string out;
        std::string err;
    };

    static Said gloam(std::vector<std::string> words) {
        words.insert(words.begin(), built_program("gloam"));
        Process process(words);
        const int status = process.wait();
        return {status, process.out(), process.err()};
    }
    Said make() { return gloam({"map", "new", map.parent_path(), "--game", "curse"}); }
    Said check() { return gloam({"map", "check", map, "--game", "curse"}); }
    void edit(const std::string& from, const std::string& to) {
        ASSERT_THAT(read_text(map), mentions(from));
        write_file(map, replaced(read_text(map), from, to));
    }

    PlayersFolder authors;
    Path map = player_folder() / "maps/moor/moor.tmx";
};

using testing::FieldsAre;

TEST_F(MapManual, AMapGoesFromNewThroughAnEditToAMatchWithAGuestWhoLacksIt) {
    ASSERT_THAT(make(), FieldsAre(0, mentions("curse.tiled-project", "It is in the menus"), ""));
    ASSERT_THAT(check(), FieldsAre(0, map.string() + " can be played in Curse.\n", ""));

    edit("\"Moor\"", "\"Black Moor\"");
    edit("<object id=\"1\" ",
         R"(<object id="900" type="campfier" x="1200" y="960"/><object id="1" )");
    EXPECT_THAT(check(), FieldsAre(1, mentions("at tile 25,20", "did you mean \"campfire\"?"),
                                   mentions("1 thing to mend")));
    edit("campfier", "campfire");
    ASSERT_EQ(check().status, 0);

    Served server({"--rules",
                   authors.write("quick.toml", "[curse]\nfirst_time = 1\nlast_time = 1\n"),
                   "--bots", "1"});
    Client host({.address = server.address, .name = "Ada"}, online_games());
    const auto until = [&](const auto& holds) {
        return eventually([&] {
                   host.poll();
                   return host.phase() == Client::Phase::closed || holds();
               }) &&
               host.phase() == Client::Phase::joined;
    };
    ASSERT_TRUE(until([&] { return host.phase() == Client::Phase::joined; })) << host.farewell();
    const auto maps = *std::ranges::find(host.lobby().choices, "map", &Choice::key);
    EXPECT_THAT(maps.options, testing::Contains(FieldsAre("moor", "Black Moor")));
    host.send(Pick{"map", "moor"});
    host.send(Pick{"map", data_path("curse/maps/village.tmx")}); // a path is never taken

    const TemporaryFolder guests;
    const Path replay = guests.path() / "match.replay";
    const Process guest({built_program("gloam"), "join", server.address, "--headless",
                         "--autopilot", "--seconds", "300", "--record", replay},
                        {"XDG_DATA_HOME=" + guests.path().string()});
    ASSERT_TRUE(until([&] { return host.lobby().members.size() == 2; }));
    host.send(Ready{});
    ASSERT_TRUE(until([&] { return std::filesystem::exists(replay); })) << guest.err();
    EXPECT_THAT(guest.out(), mentions("\"winners\":["));
    EXPECT_THAT(to_json(parse_replay(read_bytes(replay)).header.charter), mentions("Black Moor"));
    EXPECT_FALSE(std::filesystem::exists(guests.path() / "gloam/maps"));
}

TEST_F(MapManual, NewWritesOverNothing) {
    const Path tileset = authors.write("maps/moor/tiles/props.tsx", "hers");
    EXPECT_THAT(make(), FieldsAre(1, "", mentions("props.tsx is already there")));
    EXPECT_EQ(read_bytes(tileset), "hers");
    EXPECT_FALSE(std::filesystem::exists(map));

    std::filesystem::remove(tileset);
    ASSERT_EQ(make().status, 0);
    edit("\"Moor\"", "\"Mine\"");
    EXPECT_THAT(make(), FieldsAre(1, "", mentions("moor.tmx is already there")));
    EXPECT_THAT(read_text(map), mentions("\"Mine\""));
}

TEST_F(MapManual, AnyFoldersNameMakesAMapThatPasses) {
    map = player_folder() / "Ada's <\"é\"> & co/Ada's <\"é\"> & co.tmx";
    EXPECT_THAT(make(), FieldsAre(0, mentions("Ada'\\''s", "move its folder into"), ""));
    EXPECT_EQ(check().status, 0);
}

TEST_F(MapManual, AMissingGameIsWrongUsageAndAMissingMapAFailure) {
    EXPECT_THAT(gloam({"map", "check", map}), FieldsAre(2, "", mentions("--game")));
    EXPECT_THAT(gloam({"map", "new", map, "--game", "curs"}), FieldsAre(2, "", mentions("curse")));
    EXPECT_THAT(check(), FieldsAre(1, "", mentions("moor.tmx", "no such file")));
}

} // namespace
} // namespace gloam
