#include "core/json.hpp"
#include "core/keep.hpp"
#include "core/restore.hpp"
#include "support/matchers.hpp"
#include "support/property.hpp"

namespace gloam {
namespace {

enum class Humour { calm, cross };

constexpr auto names_of(Humour /*unused*/) {
    return std::to_array<std::string_view>({"calm", "cross"});
}

struct Herb {};
struct Asleep {
    static constexpr std::string_view name = "asleep";
    bool operator==(const Asleep&) const = default;
};
struct Walking {
    static constexpr std::string_view name = "walking";
    Cell to{};

    bool operator==(const Walking&) const = default;
    static void fields(auto& self, auto& field) { field("to", self.to); }
};

struct Satchel {
    std::uint64_t seed = 0;
    std::int64_t debt = 0;
    float health = 7;
    Ticks age{};
    Seconds wait{};
    Random random{};
    Humour mood = Humour::calm;
    std::vector<Id<Herb>> herbs{};
    std::optional<Seat> owner{};
    std::variant<Asleep, Walking> doing{};
    std::array<Vec2, 2> hands{};
    std::bitset<70> seen{};
    Grid<Humour> ground{};
    Shared<std::vector<std::string>> notes{};

    bool operator==(const Satchel&) const = default;
    static void fields(auto& self, auto& field) {
        field("seed", self.seed);
        field("debt", self.debt);
        field("health", self.health, Range{0.1, 10});
        field("age", self.age);
        field("wait", self.wait);
        field("random", self.random);
        field("mood", self.mood);
        field("herbs", self.herbs);
        field("owner", self.owner);
        field("doing", self.doing);
        field("hands", self.hands);
        field("seen", self.seen);
        field("ground", self.ground);
        field("notes", self.notes);
    }
};

Lexicon herbal(const std::vector<std::string>& herbs = {"rue", "sage"}) {
    return Lexicon().name<Id<Herb>>(herbs).number<Seat>(2);
}

template <class T> T kept_and_restored(const T& value, const Lexicon& later = herbal()) {
    return restored<T>(parse_json(to_json(keep(value, herbal()))), later);
}

std::string refusal_of_satchel(std::string_view json) {
    return refusal_of([&] { return restored<Satchel>(parse_json(json), herbal()); });
}

TEST(Keeping, EveryKindOfFieldComesBackExactly) {
    Satchel satchel{.seed = UINT64_MAX,
                    .debt = INT64_MIN,
                    .health = 0.1F,
                    .age = Ticks(123457),
                    .wait = Seconds(1.0F / 3),
                    .random = Random(UINT64_MAX, 5),
                    .mood = Humour::cross,
                    .herbs = {Id<Herb>(1), Id<Herb>(0)},
                    .owner = Seat(1),
                    .doing = Walking{{-3, 4}},
                    .hands = {Vec2(0.3F, -1e-9F), Vec2(1e30F, 2)},
                    .ground = Grid<Humour>({5, 3})};
    satchel.seen.set(69);
    satchel.ground[{0, 0}] = satchel.ground[{2, 1}] = Humour::cross;
    satchel.notes.edit() = {"\"魔女\"\n", ""};
    EXPECT_EQ(kept_and_restored(satchel), satchel);
    EXPECT_EQ(kept_and_restored(Satchel()), Satchel());
}

TEST(Keeping, EveryFiniteFloatKeepsItsBits) {
    const auto keeps = [](std::uint32_t bits) {
        return std::bit_cast<std::uint32_t>(kept_and_restored(std::bit_cast<float>(bits))) == bits;
    };
    // The last is 7.038531e-26, whose shortest decimal comes back wrong by way of a double.
    for (const std::uint32_t bits : {0x80000000U, 1U, 0x7f7fffffU, 0x15ae43fdU})
        EXPECT_TRUE(keeps(bits)) << bits;
    expect_always(500, [&] {
        const auto bits = static_cast<std::uint32_t>(any_seed());
        RC_PRE(std::isfinite(std::bit_cast<float>(bits)));
        RC_ASSERT(keeps(bits));
    });
}

TEST(Keeping, AnEntryIsFoundByNameAfterItHasMoved) {
    const Satchel satchel{.herbs = {Id<Herb>(1)}};
    EXPECT_THAT(kept_and_restored(satchel, herbal({"sage", "mint", "rue"})).herbs,
                testing::ElementsAre(Id<Herb>(0)));
}

TEST(Keeping, AMissingFieldTakesItsDefault) {
    EXPECT_EQ(restored<Satchel>(parse_json(R"({"mood":"cross"})"), herbal()),
              Satchel{.mood = Humour::cross});
}

TEST(Keeping, WhatStandsForNothingIsRefusedByItsPlace) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"({"herbs":["rue","nettle"]})", "herbs[1]"},
        {R"({"herbs":[0]})", "herbs[0]"},
        {R"({"owner":2})", "owner"},
        {R"({"owner":-1})", "owner"},
        {R"({"mood":"merry"})", "merry"},
        {R"({"health":11})", "health"},
        {R"({"health":"nan"})", "health"},
        {R"({"wait":1e300})", "wait"},
        {R"({"age":1.5})", "age"},
        {R"({"seed":18446744073709551616})", "seed"},
        {R"({"debt":9223372036854775808})", "debt"},
        {R"({"seen":[70]})", "seen[0]"},
        {R"({"hands":[[0,0],[0,0],[0,0]]})", "hands"},
        {R"({"hands":[[0]]})", "hands[0]"},
        {R"({"doing":{"flying":{}}})", "doing.flying"},
        {R"({"colour":1})", "colour"},
        {R"({"ground":{"size":[2,2],"values":["calm"],"runs":"3x0"}})", "ground.runs"},
        {R"({"ground":{"size":[2,2],"values":["calm"],"runs":"5x0"}})", "ground.runs"},
        {R"({"ground":{"size":[2,2],"values":["calm"],"runs":"4x1"}})", "ground.runs"},
        {R"({"ground":{"size":[-2,2],"values":[],"runs":""}})", "ground.size"}};
    for (const auto& [json, place] : cases) EXPECT_THAT(refusal_of_satchel(json), mentions(place));
}

TEST(Keeping, AKindOfIdThatTheLexiconLacksIsRefused) {
    EXPECT_THAT(refusal_of([] { return keep(Seat(0), {}); }), mentions("lexicon"));
}

TEST(Keeping, ASmallFileCantAskForAGreatDealOfMemory) {
    const std::string note(20'000, 'a');
    const Tree tree =
        parse_json(R"({"size":[100,100],"runs":"10000x0","values":[")" + note + "\"]}");
    EXPECT_THAT(refusal_of([&] { return restored<Grid<std::string>>(tree, {}); }),
                mentions("limit of 128 MiB"));
}

TEST(Keeping, LongJsonIsHeldToItsOwnLimit) {
    EXPECT_EQ(parse_long_json("[1,2,3]", 5).children.size(), 3U);
    EXPECT_THAT(refusal_of([] { return parse_long_json("[1,2,3,4]", 5); }), mentions("too long"));
}

} // namespace
} // namespace gloam
