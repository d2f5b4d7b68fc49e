#include "core/compress.hpp"
#include "core/flatten.hpp"
#include "core/names.hpp"
#include "core/random.hpp"
#include "support/matchers.hpp"

namespace gloam {
namespace {

struct Kite {
    Vec2 at{};
    std::optional<Seat> owner{};
    std::vector<int> bows{};

    static void fields(auto& self, auto& field) {
        field("at", self.at, Range{0, 100, 0.25});
        field("owner", self.owner);
        field("bows", self.bows);
    }
};

struct TwoSeats {
    [[nodiscard]] static bool allows(Seat seat) { return seat < 2; }
};

std::string changes_between(const Sheet& before, const Sheet& now) {
    BitWriter out;
    write_changes(out, before, now);
    return std::move(out).finish();
}

TEST(Sheets, AValueComesBackQuantisedAndHeldToItsRange) {
    const auto kite = unflattened<Kite>(flattened(Kite{{3.3F, 500}, Seat(1), {7, -9}}));
    EXPECT_THAT(kite.at, is_at({3.25F, 100}));
    EXPECT_EQ(kite.owner, Seat(1));
    EXPECT_THAT(kite.bows, testing::ElementsAre(7, -9));
}

TEST(Sheets, ANumberOutOfRangeOrAnUnknownIndexIsRefused) {
    Sheet sheet = flattened(Kite{.owner = Seat(2)});
    EXPECT_THAT(refusal_of([&] { return unflattened<Kite>(sheet, TwoSeats()); }),
                mentions("isn't in the match"));
    sheet[0].cells[0] = 401;
    EXPECT_THAT(refusal_of([&] { return unflattened<Kite>(sheet); }), mentions("range"));
}

TEST(Sheets, ChangesTurnAnySheetIntoAnyOther) {
    Random random(1);
    const auto any_sheet = [&] {
        Table table{3, std::vector<std::int32_t>(3 * random.below(6))};
        for (auto& cell : table.cells)
            cell = static_cast<std::int32_t>(random.chance(0.8F) ? random.below(3) : random.next());
        return Sheet{table};
    };
    for (int i = 0; i < 2000; ++i) {
        const Sheet before = any_sheet();
        const Sheet now = any_sheet();
        const std::string bytes = changes_between(before, now);
        BitReader in(bytes);
        ASSERT_EQ(read_changes(in, before), now);
        ASSERT_TRUE(in.is_at_end());
    }
}

TEST(Sheets, DroppingOneRowOfManyCostsLittle) {
    Kite kite;
    for (int i = 0; i < 20; ++i) kite.bows.push_back(i * i * 100003);
    const Sheet before = flattened(kite);
    kite.bows.erase(kite.bows.begin() + 3);
    EXPECT_LT(changes_between(before, flattened(kite)).size(), 10);
    EXPECT_EQ(changes_between(before, before).size(), 1);
}

TEST(Compression, DamageAndBombsAreRefused) {
    std::string frame = compressed(std::string(100000, 'a'));
    EXPECT_EQ(decompressed(frame, 100000).size(), 100000);
    EXPECT_THAT(refusal_of([&] { return decompressed(frame, 99999); }), mentions("limit"));
    frame.back() ^= 1;
    EXPECT_THAT(refusal_of([&] { return decompressed(frame, 100000); }), mentions("damaged"));
}

TEST(Names, WhatIsTypedBecomesPlainValidText) {
    EXPECT_EQ(cleaned(" a\u200b\u2060b \t\n c\xff\xc3", 16), "ab c");
    EXPECT_EQ(cleaned("\x1b[31m{}%s", 16), "[31m{}%s");
    EXPECT_EQ(cleaned("ab\u00e9\u9b54\u5973", 4), "ab\u00e9\u9b54");
    EXPECT_EQ(cleaned("e\u0301\u0301\u0301\u0301x", 1), "e\u0301\u0301");
}

TEST(Names, TwoCanAlwaysBeToldApart) {
    const std::vector<std::string> taken{"Wren", "Wren 2", "Lily", "\u9b54\u5973"};
    for (const char* twin :
         {"wren", "Wr\u0435n", "W\u200bren", "Wre\u0301n", "L1Iy", "\u732b\u72ac"}) {
        EXPECT_THAT(distinct_name(twin, taken), testing::MatchesRegex(".* [23]")) << twin;
    }
    EXPECT_EQ(distinct_name("Briar", taken), "Briar");
    EXPECT_EQ(distinct_name("\u3164", taken), "Guest");
}

} // namespace
} // namespace gloam
