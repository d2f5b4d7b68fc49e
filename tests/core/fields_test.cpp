#include "core/decode.hpp"
#include "core/encode.hpp"
#include "support/matchers.hpp"
#include "support/property.hpp"
#include "support/temporary_folder.hpp"

namespace gloam {
namespace {

enum class Mood { calm, cross };

constexpr auto names_of(Mood /*unused*/) {
    return std::to_array<std::string_view>({"calm", "cross"});
}

struct Purr {
    static constexpr std::string_view name = "purr";
    Seconds lasts{1};

    static void fields(auto& self, auto& field) { field("lasts", self.lasts, Range{0, 9}); }
};

struct Hiss {
    static constexpr std::string_view name = "hiss";
    Degrees arc{90};

    static void fields(auto& self, auto& field) { field("arc", self.arc); }
};

struct Cat {
    std::string title = "Cat";
    int lives = 9;
    float speed = 1;
    bool black = false;
    Mood mood = Mood::calm;
    Vec2 home{};
    std::optional<int> age;
    std::vector<std::variant<Purr, Hiss>> sounds;

    static void fields(auto& self, auto& field) {
        field("title", self.title);
        field("lives", self.lives, Range{1, 9}, "that are left");
        field("speed", self.speed, Range{0, 20}, "tiles a second");
        field("black", self.black);
        field("mood", self.mood, Range{}, "today");
        field("home", self.home);
        field("age", self.age);
        field("sounds", self.sounds);
    }
};

using Cats = Named<Cat>;

Cats cats_from(std::string_view text, Cats cats = {}) {
    const Tree tree = parse_toml(text, "cats.toml");
    decode(Reading(tree, "cats.toml"), cats);
    return cats;
}

// The text goes on the third line of its file.
Cat tom_with(const std::string& text) { return *cats_from("# Cats\n[tom]\n" + text).begin(); }

std::string refusal_of_tom_with(const std::string& text) {
    return refusal_of([&] { return tom_with(text); });
}

TEST(Fields, WhateverIsWrittenReadsBackTheSame) {
    expect_always(100, [] {
        const auto text = rc::gen::container<std::string>(rc::gen::inRange<char>(1, 127));
        Cats cats;
        const Cat& cat = cats.entry("old \"tom\".2") = {
            .title = *text + "魔\x7f",
            .lives = any_from(1, 9),
            .speed = any_between(0, 20) / 3,
            .black = any_from(0, 1) == 1,
            .mood = Mood::cross,
            .home = {any_between(-9, 9) * 1e20F, any_between(-9, 9) * 1e-20F},
            .age = any_from(0, 1) == 1 ? std::optional(3) : std::nullopt,
            .sounds = {Hiss{{any_between(0, 360)}}, Purr{Seconds{0.7F}}}};
        const Cats again = cats_from(to_toml(encode(cats)));
        RC_ASSERT(to_json(encode(again)) == to_json(encode(cats)));
        RC_ASSERT(again.begin()->title == cat.title);
        RC_ASSERT(again.begin()->speed == cat.speed);
        RC_ASSERT(again.begin()->home == cat.home);
    });
}

TEST(Fields, AValueIsWrittenAsAPersonWouldWithItsMeaningAndRange) {
    Cat cat;
    cat.speed = 0.7F;
    EXPECT_THAT(to_toml(encode(cat)), mentions("lives = 9 ", "# that are left (1 to 9)\n",
                                               "speed = 0.7 ", "# today (calm, cross)\n"));
}

TEST(Fields, WhatAFileLeavesOutStaysAsItWas) {
    const Cats first = cats_from("tom = { lives = 3, speed = 2 }\nkit = {}");
    const Cats merged = cats_from("TOM.speed = 4\nash = {}", first);
    EXPECT_THAT(merged.names(), testing::ElementsAre("tom", "kit", "ash"));
    EXPECT_EQ(merged.begin()->lives, 3);
    EXPECT_EQ(merged.begin()->speed, 4);
}

TEST(Fields, FiveAndFivePointNoughtAreTheSame) {
    EXPECT_EQ(tom_with("speed = 5").speed, 5);
    EXPECT_EQ(tom_with("lives = 5.0").lives, 5);
}

TEST(Fields, ANumberOrATruthMayBeInQuotes) {
    EXPECT_EQ(tom_with("speed = ' 2.5 '").speed, 2.5);
    EXPECT_EQ(tom_with("lives = \"5\"").lives, 5);
    EXPECT_TRUE(tom_with("black = 'True'").black);
}

TEST(Fields, NamesMayBeInAnyLetterCase) {
    const Cat tom = tom_with("Mood = 'CROSS'\nSOUNDS = [{ Type = 'Hiss' }]");
    EXPECT_EQ(tom.mood, Mood::cross);
    EXPECT_TRUE(std::holds_alternative<Hiss>(tom.sounds.at(0)));
}

TEST(Fields, AFileFromAWindowsEditorReadsTheSame) {
    TemporaryFolder folder;
    const Path file = folder.write("cats.toml", "\xef\xbb\xbf[tom]\r\nlives = 2");
    EXPECT_EQ(load_toml<Cats>(file).begin()->lives, 2);
}

TEST(Fields, AColourIsHexOrThreeNumbers) {
    const auto colour_from = [](const std::string& text) {
        const Tree tree = parse_toml("colour = " + text, "skin.toml");
        return Reading(tree.children[0], "skin.toml").colour();
    };
    EXPECT_EQ(colour_from("'#FF0033'"), Rgb(1, 0, 0.2F));
    EXPECT_EQ(colour_from("[2, 0.5, 0]"), Rgb(2, 0.5F, 0));
    EXPECT_THAT(refusal_of([&] { return colour_from("'red'"); }), mentions("#ff8800"));
}

TEST(FieldFaults, AMisspeltKeyGivesFileLineAndMend) {
    EXPECT_THAT(refusal_of_tom_with("sped = 2"),
                mentions("cats.toml:3:", "tom.sped", "did you mean \"speed\"?"));
}

TEST(FieldFaults, AValueOutOfRangeGivesFileLineAndRange) {
    EXPECT_EQ(tom_with("speed = 20").speed, 20);
    EXPECT_THAT(refusal_of_tom_with("speed = 20.5"),
                mentions("cats.toml:3:", "tom.speed", "from 0 to 20"));
    EXPECT_THAT(refusal_of_tom_with("age = 3000000000"), mentions("cats.toml:3:", "must be from"));
}

TEST(FieldFaults, ADecimalCommaGivesFileLineAndMend) {
    EXPECT_THAT(refusal_of_tom_with("speed = 2,5 # fast"), mentions("cats.toml:3:", "write 2.5"));
    EXPECT_THAT(refusal_of_tom_with("speed = '2,5'"), mentions("cats.toml:3:", "write 2.5"));
}

TEST(FieldFaults, AValueOfTheWrongKindIsToldWhatItShouldBe) {
    for (const auto& [line, mend] : {std::pair{"lives = 2.5", "whole number"},
                                     {"speed = nan", "a number"},
                                     {"speed = 'inf'", "a number"},
                                     {"speed = 2024-01-01", "a number"},
                                     {"black = 1", "true or false"},
                                     {"black = True", "write true"},
                                     {"title = 7", "in quotes"},
                                     {"mood = 'crass'", "did you mean \"cross\"?"},
                                     {"home = [1, 2, 3]", "two numbers"},
                                     {"sounds = 'purr'", "a list"},
                                     {"sounds = [{ lasts = 1 }]", "needs a type"},
                                     {"speed: 3", "name = value"}}) {
        EXPECT_THAT(refusal_of_tom_with(line), mentions("cats.toml:3:", mend));
    }
}

TEST(FieldFaults, AKeyGivenTwiceIsRefusedInAnyLetterCase) {
    EXPECT_THAT(refusal_of_tom_with("speed = 1\nspeed = 2"), mentions("cats.toml:4:", "once"));
    EXPECT_THAT(refusal_of_tom_with("speed = 1\nSpeed = 2"), mentions("cats.toml:4:", "twice"));
}

TEST(FieldFaults, DeepNestingOfAnyKindIsRefused) {
    const auto repeated = [](std::string_view part, int times) {
        std::string text;
        for (int i = 0; i < times; ++i) text += part;
        return text;
    };
    const std::string dotted_lists =
        repeated("[\n{" + repeated("a.", 199) + "a = ", 120) + "1" + repeated("}]", 120);
    for (const std::string& text : {"home = " + repeated("[", 100'000),
                                    repeated("a.", 100'000) + "a = 1", "home = " + dotted_lists}) {
        EXPECT_THAT(refusal_of_tom_with(text), mentions("cats.toml:", "nest"));
    }
}

TEST(Json, TextStaysTextAndBadBytesAreReplaced) {
    EXPECT_EQ(to_json(encode(std::string("\"a\"\n\xff"))), "\"\\\"a\\\"\\n\ufffd\"");
}

} // namespace
} // namespace gloam
