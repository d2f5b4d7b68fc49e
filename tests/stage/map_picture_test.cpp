#include "stage/map_picture/map_picture.hpp"

#include "platform/any_image.hpp"
#include "support/matchers.hpp"
#include "support/temporary_folder.hpp"
#include "world/tiled/reader.hpp"

namespace gloam {
namespace {

// Pictures are written a letter a pixel, and a string a row.
using PixelRows = std::vector<std::string>;
constexpr std::array<std::pair<char, std::uint32_t>, 7> lettered_colours{{
    {'.', 0x000000},
    {'r', 0xff0000},
    {'g', 0x00ff00},
    {'b', 0x0000ff},
    {'w', 0xffffff},
    {'m', 0xff00ff},
    {'h', 0x800000},
}};

Image image_from_rows(const PixelRows& rows) {
    Image image(Cell(rows[0].size(), rows.size()));
    image.each([&](Cell cell) {
        for (const auto& [letter, hex] : lettered_colours) {
            if (letter == rows[cell.y][cell.x]) image[cell] = to_pixel(opaque(rgb(hex)));
        }
    });
    return image;
}

PixelRows rows_from_image(const Image& image) {
    PixelRows rows(image.size().y, std::string(image.size().x, '?'));
    image.each([&](Cell cell) {
        for (const auto& [letter, hex] : lettered_colours) {
            if (image[cell] == to_pixel(opaque(rgb(hex)))) rows[cell.y][cell.x] = letter;
        }
    });
    return rows;
}

// Maps of 2-pixel cells. Tile 1 has four colours, 2 is red beside a clear colour, and 9 is larger.
class MapPicture : public testing::Test {
protected:
    MapPicture() {
        save_png(image_from_rows({".......", ".rg.rm.", ".bw.rm.", "......."}), path("sheet.png"));
        save_png(image_from_rows({"rrgg", "rrgg", "bbbb"}), path("big.png"));
    }

    [[nodiscard]] Path path(const char* name) const { return folder.path() / name; }

    Image drawn(std::string_view header, std::string_view layers, int largest = 64) {
        const std::string text = fmt::format(
            R"(<map {} tilewidth="2" tileheight="2" backgroundcolor="#000000">
            <tileset firstgid="1" tilewidth="2" tileheight="2" margin="1" spacing="1">
             <image source="sheet.png" trans="ff00ff"/></tileset>
            <tileset firstgid="9"><tile id="0"><image source="big.png"/></tile>
             <tile id="1" x="1" y="1" width="2" height="2"><image source="big.png"/></tile></tileset>
            <tileset firstgid="20" tilewidth="2" tileheight="2" margin="1"><tileoffset x="1" y="-1"/>
             <image source="sheet.png"/></tileset>
            <tileset firstgid="30" tilewidth="2" tileheight="2"><image source="lost.png"/></tileset>
            {}</map>)",
            header, layers);
        tiled::Allowance allowance("map");
        return draw_map(describe_file(folder.write("map.tmx", text), allowance), largest);
    }

    PixelRows tiles(Cell size, std::string_view csv, std::string_view layer = "",
                    std::string_view header = "") {
        return rows_from_image(
            drawn(fmt::format(R"(width="{}" height="{}" {})", size.x, size.y, header),
                  fmt::format(R"(<layer {}><data encoding="csv">{}</data></layer>)", layer, csv)));
    }

    PixelRows two_by_two(std::string_view layers) {
        return rows_from_image(drawn(R"(width="2" height="2")", layers));
    }

    TemporaryFolder folder;
};

TEST_F(MapPicture, TilesAreCutByMarginSpacingAndClearColour) {
    EXPECT_EQ(tiles({4, 1}, "1,0,2,10"), (PixelRows{"rg..r.rg", "bw..r.bb"}));
}

TEST_F(MapPicture, TilesAreFlippedDiagonallyFirst) {
    EXPECT_EQ(tiles({4, 1}, "2147483649,1073741825,536870913,2684354561"),
              (PixelRows{"grbwrbbr", "wbrggwwg"}));
}

TEST_F(MapPicture, LargeTilesRiseToTheRightInTheRenderOrder) {
    EXPECT_EQ(tiles({2, 2}, "0,0,9,1"), (PixelRows{"....", "rrgg", "rrrg", "bbbw"}));
    EXPECT_EQ(tiles({2, 2}, "1,0,9,1", "", R"(renderorder="left-up")"),
              (PixelRows{"rg..", "bwgg", "rrgg", "bbbb"}));
}

TEST_F(MapPicture, OffsetsMoveTilesAndALayersWidensThePicture) {
    EXPECT_EQ(tiles({2, 2}, "0,0,20,0"), (PixelRows{"....", ".rg.", ".bw.", "...."}));
    EXPECT_EQ(tiles({1, 1}, "1", R"(offsetx="1")"), (PixelRows{".rg", ".bw"}));
}

TEST_F(MapPicture, LayersAreTintedFadedOrHidden) {
    EXPECT_EQ(tiles({1, 1}, "1", R"(tintcolor="#ff0000")"), (PixelRows{"r.", ".r"}));
    EXPECT_EQ(tiles({1, 1}, "2", R"(opacity="0.5")"), (PixelRows{"h.", "h."}));
    EXPECT_EQ(tiles({1, 1}, "1", R"(visible="0")"), (PixelRows{"..", ".."}));
}

TEST_F(MapPicture, AnImageLayerRepeats) {
    EXPECT_EQ(
        two_by_two(R"(<imagelayer offsetx="1" repeatx="1"><image source="big.png"/></imagelayer>)"),
        (PixelRows{"grrgg", "grrgg", "bbbbb", "....."}));
}

TEST_F(MapPicture, ATileObjectIsStretchedAndTurned) {
    EXPECT_EQ(two_by_two(R"(<objectgroup><object gid="1" width="4" height="2" rotation="90"/>
                            <object gid="1" x="2" y="2" visible="0"/></objectgroup>)"),
              (PixelRows{"br..", "br..", "wg..", "wg.."}));
}

TEST_F(MapPicture, APlainObjectIsAnOutline) {
    EXPECT_EQ(
        two_by_two(R"(<objectgroup color="#00ff00"><object width="3" height="3"/></objectgroup>)")
            .at(2),
        "g..g");
}

TEST_F(MapPicture, AMissingImagesTilesGetColoursOfTheirOwn) {
    const Image image =
        drawn(R"(width="3" height="1")", R"(<layer><data encoding="csv">30,31,30</data></layer>)");
    EXPECT_NE((image[{0, 0}]), (image[{2, 0}]));
    EXPECT_EQ((image[{0, 0}]), (image[{5, 1}]));
}

TEST_F(MapPicture, ALargeMapIsShrunkByAveraging) {
    const Image image =
        drawn(R"(width="2" height="1")", R"(<layer><data encoding="csv">0,1</data></layer>)", 2);
    ASSERT_EQ(image.size(), Cell(2, 1));
    EXPECT_EQ((image[{1, 0}]), to_pixel({0.5F, 0.5F, 0.5F, 1}));
}

TEST_F(MapPicture, AnImageThatIsTooLargeIsNotUnpacked) {
    const std::string png = read_bytes(path("big.png"));
    EXPECT_EQ(decode_image(png, 12).size(), Cell(4, 3));
    EXPECT_THAT(refusal_of([&] { return decode_image(png.substr(0, 24), 11); }),
                mentions("too large"));
    EXPECT_THAT(refusal_of([&] { return decode_image(png.substr(0, 20), 12); }),
                mentions("cut off"));
}

} // namespace
} // namespace gloam
