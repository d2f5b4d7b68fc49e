// `map info` and `map render`, as a script would run them.

#include "drivers/process.hpp"
#include "platform/image.hpp"
#include "support/matchers.hpp"

namespace gloam {
namespace {

class AnyMapCommands : public testing::Test {
protected:
    // Its status, output and messages, on a machine with no display.
    static std::tuple<int, std::string, std::string> gloam_map(std::vector<std::string> words) {
        words.insert(words.begin(), {built_program("gloam"), "map"});
        Process process(words, {"-uDISPLAY", "-uWAYLAND_DISPLAY", "-uSDL_VIDEODRIVER"});
        const int status = process.wait();
        return {status, process.out(), process.err()};
    }

    TemporaryFolder folder;
    Path map = folder.write("pond.tmj", R"({"infinite":true,"tilewidth":8,"tileheight":8,
        "tilesets":[{"firstgid":1,"image":"lost.png","tilewidth":8,"tileheight":8}],
        "layers":[{"type":"tilelayer","name":"fl\u001boor {}","visible":false,
                   "chunks":[{"x":-4,"y":2,"width":4,"height":1,"data":[0,3,0,2147483652]}]},
                  {"type":"objectgroup","objects":[{"type":"Spawn","x":-20,"y":20}]}]})");
};

TEST_F(AnyMapCommands, InfoPrintsJsonAndWarnsOfAMissingImage) {
    EXPECT_THAT(gloam_map({"info", map, "--json"}),
                testing::FieldsAre(0,
                                   R"({"orientation":"orthogonal","infinite":true,"width":3,)"
                                   R"("height":1,"tile_layers":1,"objects":1,"tiles":2,)"
                                   "\"gid_sum\":7}\n",
                                   mentions("warning", "lost.png")));
}

TEST_F(AnyMapCommands, InfoInWordsIsSafeForATerminal) {
    const std::string words = std::get<1>(gloam_map({"info", map}));
    EXPECT_THAT(words, mentions("3 by 1 tiles", "from tile -3,2", "oor {} (hidden)", "1  spawn"));
    EXPECT_THAT(words, testing::Not(mentions("\x1b")));
}

TEST_F(AnyMapCommands, RenderSavesAPictureButNeverOverTheMap) {
    const Path picture = folder.path() / "pond.png";
    EXPECT_THAT(gloam_map({"render", map, "-o", picture}),
                testing::FieldsAre(0, "", mentions("lost.png")));
    EXPECT_EQ(load_png(picture).size(), Cell(24, 8));
    EXPECT_THAT(gloam_map({"render", map, "-o", map}),
                testing::FieldsAre(1, "", mentions("another name")));
}

TEST_F(AnyMapCommands, WrongUsageIsToldFromABadFile) {
    EXPECT_THAT(gloam_map({"inof", map}), testing::FieldsAre(2, "", mentions("info")));
    EXPECT_THAT(gloam_map({"render", map}), testing::FieldsAre(2, "", mentions("--output")));
    EXPECT_THAT(gloam_map({"info", "nowhere.tmx"}),
                testing::FieldsAre(1, "", mentions("nowhere.tmx")));
}

} // namespace
} // namespace gloam
