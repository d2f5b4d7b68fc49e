// What lies past the limits is refused. docs/tiled.md tells how quickly.

#include "core/base64.hpp"
#include "core/compress.hpp"
#include "world/tiled_maps.hpp"

#include <sys/stat.h>

namespace gloam {
namespace {

constexpr std::string_view largest_header = R"(width="1024" height="1024")";

std::string nested(std::string_view open, std::string_view close, std::size_t depth) {
    return repeated(open, depth) + repeated(close, depth);
}

std::string zstd_layer(std::size_t bytes) {
    return fmt::format("<layer><data encoding='base64' compression='zstd'>{}</data></layer>",
                       to_base64(compressed(std::string(bytes, '\0'))));
}

std::string refusal_of_file(const Path& file) {
    return refusal_of([&] { return read_tiled_map(file); });
}

TEST(TiledLimits, FilesOver64MiBTogetherAreRefused) {
    TemporaryFolder folder;
    const Path map = folder.write("pond.tmx", tmx_round(R"(<tileset source="a.tsx"/>)"));
    std::filesystem::resize_file(folder.write("a.tsx", "<tileset/>"), largest_file - 10);
    EXPECT_THAT(refusal_of_file(map), mentions("pond.tmx", "64 MiB"));
    std::filesystem::resize_file(map, largest_file + 1);
    EXPECT_THAT(refusal_of_file(map), mentions("pond.tmx", "64 MiB"));
}

TEST(TiledLimits, LayersThatUnpackToOver64MiBTogetherAreRefused) {
    EXPECT_THAT(refusal_among(tmx_round(repeated(zstd_layer(4 * mebibyte), 17), largest_header)),
                mentions("pond.tmx", "64 MiB"));
}

TEST(TiledLimits, ALayerIsUnpackedNoFurtherThanItsSize) {
    EXPECT_THAT(refusal_among(tmx_round(zstd_layer(mebibyte))),
                mentions("pond.tmx:2:", "over 6 tiles"));
}

TEST(TiledLimits, FarApartChunksAreRefused) {
    const auto chunks_apart = [](int far, std::size_t empty_layers = 0) {
        return tmx_round(
            fmt::format(
                R"(<layer><data encoding="csv"><chunk width="1" height="1">1</chunk>)"
                R"(<chunk x="{0}" y="{0}" width="1" height="1">1</chunk></data></layer>{1})",
                far, repeated("<layer/>", empty_layers)),
            R"(infinite="1")");
    };
    EXPECT_THAT(refusal_among(chunks_apart(-1024)), mentions("pond.tmx:2:", "1025 by 1025"));
    EXPECT_THAT(refusal_among(chunks_apart(9'000'000)), mentions("limit of 1024"));
    EXPECT_THAT(refusal_among(chunks_apart(1023, 16)), mentions("64 MiB"));
}

TEST(TiledLimits, DeepNestingIsRefused) {
    EXPECT_EQ(refusal_among(tmx_round(nested("<group>", "</group>", 32))), "");
    EXPECT_THAT(refusal_among(tmx_round(nested("<group>", "</group>", 20'000))),
                mentions("pond.tmx:2:", "groups are nested"));
    EXPECT_THAT(refusal_among(tmx_round(
                    nested("<properties><property>", "</property></properties>", 20'000))),
                mentions("properties are nested"));
    EXPECT_THAT(refusal_among(tmj_round("\"layers\":" + nested("[", "]", 20'000))),
                mentions("pond.tmx:2:", "nested"));
}

TEST(TiledLimits, AFileThatIncludesItselfIsRefused) {
    EXPECT_THAT(refusal_among(tmx_round("<objectgroup><object template='a.tx'/></objectgroup>"),
                              {{"a.tx", "<template><object template='a.tx'/></template>"}}),
                mentions("a.tx:1:", "include itself"));
    EXPECT_THAT(refusal_among(tmx_round("<tileset source='a.tsx'/>"),
                              {{"a.tsx", "<tileset source='a.tsx'/>"}}),
                mentions("a.tsx:1:", "may not include"));
}

TEST(TiledLimits, ThousandsOfLayersOrFilesAreRefused) {
    EXPECT_EQ(refusal_among(tmx_round(repeated("<objectgroup/>", 1000))), "");
    EXPECT_THAT(refusal_among(tmx_round(repeated("<objectgroup/>", 1001))),
                mentions("over 1000 layers"));
    EXPECT_THAT(refusal_among(tmx_round(repeated("<tileset source='a.tsx'/>", 2000)),
                              {{"a.tsx", "<tileset/>"}}),
                mentions("over 2000 files"));
}

TEST(TiledLimits, APipeOrAFolderInPlaceOfAFileIsRefusedUnopened) {
    TemporaryFolder folder;
    ASSERT_EQ(mkfifo((folder.path() / "pipe").c_str(), S_IRWXU), 0);
    for (const char* part : {"<tileset source='pipe'/>", "<tileset source='.'/>",
                             "<objectgroup><object template='pipe'/></objectgroup>"}) {
        EXPECT_THAT(refusal_of_file(folder.write("pond.tmx", tmx_round(part))),
                    mentions("pond.tmx:2:", "no plain file"));
    }
}

TEST(TiledLimits, MillionsOfTinyElementsAreRefusedUnparsed) {
    EXPECT_THAT(refusal_among(tmx_round(repeated(repeated("<a/>x", 1000), 800))),
                mentions("too many parts"));
}

TEST(TiledLimits, AHugeValueInJsonIsRefused) {
    EXPECT_THAT(refusal_among(tmj_round(R"("class":")" + std::string(mebibyte + 9, 'a') + '"')),
                mentions("pond.tmx:2:", "over 1 MiB"));
    const std::string spaced = repeated("true," + std::string(mebibyte / 2, ' '), 3);
    EXPECT_THAT(refusal_among(tmj_round(R"("a":[)" + spaced + "true]")), mentions("over 1 MiB"));
}

TEST(TiledLimits, WhatObjectsInheritIsCounted) {
    const std::string tileset = fmt::format(
        "<tileset firstgid='1'><tile id='0' type='{}'/></tileset>", std::string(mebibyte / 8, 'a'));
    const std::string objects = repeated("<object gid='1'/>", 2000);
    EXPECT_THAT(refusal_among(tmx_round(tileset + "<objectgroup>" + objects + "</objectgroup>")),
                mentions("too many parts"));
}

} // namespace
} // namespace gloam
