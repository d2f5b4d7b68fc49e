#include "core/file_watch.hpp"
#include "match/maps.hpp"
#include "support/matchers.hpp"
#include "support/players_folder.hpp"

namespace gloam {
namespace {

class OwnFiles : public testing::Test {
protected:
    static std::string tmx(std::string_view title, std::string_view game = "") {
        return fmt::format(R"(<map width="2" height="2" tilewidth="8" tileheight="8"><properties>
            <property name="title" value="{}"/><property name="game" value="{}"/>
            </properties></map>)",
                           title, game);
    }

    // The titles of the player's maps, by name.
    static std::map<std::string, std::string> own_maps(bool (*recognises)(const TiledMap&) = any) {
        std::map<std::string, std::string> titles;
        for (const MapOnOffer& map : maps_on_offer("curse", recognises))
            titles[map.name] = map.title;
        for (const std::string& name : names_in(data_path("curse/maps"), ".tmx"))
            titles.erase(name);
        return titles;
    }
    static bool any(const TiledMap& /*map*/) { return true; }

    PlayersFolder folder;
};

using testing::ElementsAre;
using testing::Pair;

TEST_F(OwnFiles, MapsAreFoundLooseOrInFoldersAndInEitherFormat) {
    const Path moor = folder.write("maps/moor/moor.tmx", tmx("Black Moor"));
    folder.write("maps/loose.TMX", tmx(""));
    folder.write("maps/curse/deep/fen.tmx", tmx("Fen"));
    folder.write("curse/maps/heath.json", R"({"type": "map", "orientation": "orthogonal",
        "width": 2, "height": 2, "tilewidth": 8, "tileheight": 8, "layers": [], "tilesets": []})");
    EXPECT_THAT(own_maps(), ElementsAre(Pair("fen", "Fen"), Pair("heath", "Heath"),
                                        Pair("loose", "Loose"), Pair("moor", "Black Moor")));
    for (const std::string& wanted :
         std::vector<std::string>{"Moor", "moor.tmx", moor.parent_path()}) {
        EXPECT_EQ(find_map("curse", wanted), moor);
    }
    EXPECT_THAT(refusal_of([] { return find_map("curse", "mooor"); }), mentions("\"moor\"?"));
}

TEST_F(OwnFiles, TilesetsDraftsAndOtherGamesMapsAreNotOffered) {
    folder.write("maps/tiles.json", R"({"type": "tileset", "tiles": []})");
    folder.write("maps/.draft.tmx", tmx("Draft"));
    folder.write("maps/track.tmx", tmx("Track", "hover"));
    folder.write("maps/vague.tmx", tmx("Vague"));
    folder.write("maps/ours.tmx", tmx("Ours", "Curse"));
    EXPECT_THAT(own_maps([](const TiledMap&) { return false; }), ElementsAre(Pair("ours", "Ours")));
    EXPECT_THAT(own_maps(), ElementsAre(Pair("ours", "Ours"), Pair("vague", "Vague")));
}

TEST_F(OwnFiles, ACopyOfAShippedMapHidesNeitherAndABrokenOneIsStillListed) {
    const Path copy = folder.write("maps/village.tmx", tmx("Hollow Village"));
    folder.write("maps/torn.tmx", "<map width=");
    EXPECT_THAT(own_maps(), ElementsAre(Pair("torn", "Torn (broken)"),
                                        Pair("village-2", "Hollow Village (village-2)")));
    EXPECT_EQ(find_map("curse", "village"), data_path("curse/maps/village.tmx"));
    EXPECT_EQ(find_map("curse", "village-2"), copy);
}

TEST_F(OwnFiles, ALoopOfLinksListsAMapOnce) {
    const Path moor = folder.write("maps/moor.tmx", tmx("Moor"));
    std::filesystem::create_directory_symlink(".", moor.parent_path() / "again");
    EXPECT_THAT(own_maps(), ElementsAre(Pair("moor", "Moor")));
}

TEST_F(OwnFiles, RulesAreFoundInTheSameWay) {
    const Path file = folder.write("rules/snowy.toml", "");
    EXPECT_EQ(choice_of_files("rules", "curse/rules", ".toml", "default").options.back().value,
              "snowy");
    EXPECT_EQ(find_named_file("rule set", "snowy", "curse/rules", ".toml"), file);
}

TEST_F(OwnFiles, ASaveInSeveralStepsIsNoticedOnceWhenItIsDone) {
    const Path file = folder.write("maps/moor.tmx", "old");
    FileWatch watch;
    watch.add(file);
    const auto look = [&] { return watch.poll(Seconds{1}); };
    EXPECT_FALSE(look());
    std::filesystem::remove(file);
    EXPECT_FALSE(look());
    write_file(file, "newer");
    EXPECT_FALSE(look());
    EXPECT_TRUE(look());
    EXPECT_FALSE(look());
}

} // namespace
} // namespace gloam
