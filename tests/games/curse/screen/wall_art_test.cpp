#include "games/curse/screen/wall_art.hpp"
#include "stage/picture.hpp"
#include "support/matchers.hpp"

namespace gloam::curse {
namespace {

constexpr Cell walled_middle{1, 1};

// A wall with another on each side whose bit is set: north, east, south and west from the lowest.
Land walls_joined(const std::string& style, unsigned sides) {
    Land land;
    land.wall_styles = {style, "stone"};
    land.rooms = Grid<Room>({3, 3});
    land.walls = Grid<std::uint8_t>({3, 3});
    land.walls[walled_middle] = 1;
    for (const Cell way : {Cell(0, -1), Cell(1, 0), Cell(0, 1), Cell(-1, 0)}) {
        land.walls[walled_middle + way] = static_cast<std::uint8_t>(sides % 2);
        sides /= 2;
    }
    return land;
}

TEST(WallArt, AStyleIsBuiltInTheWayForWhichItHasArt) {
    EXPECT_EQ(wall_build("timber"), WallBuild::plain);
    EXPECT_EQ(wall_build("ruin"), WallBuild::broken);
    EXPECT_EQ(wall_build("rock"), WallBuild::massive);
    EXPECT_EQ(wall_build("rampart"), WallBuild::massive);
}

TEST(WallArt, APieceIsNamedForItsJoins) {
    const Land corner = walls_joined("rock", 0b0011);
    EXPECT_THAT(cap_art(corner, walled_middle), testing::MatchesRegex(".*/rock_cap_ne[012]"));
    EXPECT_THAT(side_art(corner, walled_middle), testing::MatchesRegex(".*/rock_side_e[012]"));
}

TEST(WallArt, AMassEndsAtABuildingAndAtAnotherStyle) {
    Land land = walls_joined("rock", 0b1111);
    land.rooms[Cell(1, 2)] = Room(1);
    land.walls[Cell(0, 1)] = 2;
    EXPECT_THAT(cap_art(land, walled_middle), testing::MatchesRegex(".*/rock_cap_ne[012]"));
}

TEST(WallArt, AMassHasArtHoweverItIsJoined) {
    for (const char* style : {"rock", "rampart"}) {
        for (unsigned sides = 0; sides < 16; ++sides) {
            const Land land = walls_joined(style, sides);
            for (const std::string& art :
                 {cap_art(land, walled_middle), side_art(land, walled_middle),
                  face_art(land, walled_middle, "face"), face_art(land, walled_middle, "inner")}) {
                EXPECT_TRUE(has_art(art)) << art;
            }
        }
    }
}

} // namespace
} // namespace gloam::curse
