#include "games/campus/bot/wits.hpp"
#include "games/campus/support/rehearsal.hpp"
#include "games/campus/view/floor_reader.hpp"
#include "support/matchers.hpp"

#include <set>

namespace gloam::campus {
namespace {

Setup interview_room(Dialogue dialogue = shipped_dialogue()) {
    return try_out(load_rules(), std::move(dialogue),
                   make_floor(map_of({{"1.........E.X"}, {{"difficulty", "middle"}}}), "room"));
}

// Whatever she says, it is this.
Rehearsal arguing_with(const Answer& answer, Student student = Student::nox) {
    Dialogue dialogue;
    for (auto& list : dialogue.values) list = {{"Well?", std::vector<Answer>(4, answer)}};
    Rehearsal scene(interview_room(std::move(dialogue)), student);
    scene.be_caught();
    return scene;
}

Verdict say(Rehearsal& scene, Ploy ploy) {
    scene.choose(ploy);
    const Verdict verdict = scene.as<Arguing>().verdict.value();
    scene.choose(0);
    return verdict;
}

TEST(Questions, AreSeventyFiveOrMoreEachWithFourAnswersOfItsOwn) {
    std::set<std::string> questions;
    for (const auto& list : shipped_dialogue().values) {
        EXPECT_GE(list.size(), 25);
        for (const Question& question : list) {
            questions.insert(question.text);
            EXPECT_GE(question.answers.size(), 4) << question.text;
        }
    }
    EXPECT_GE(questions.size(), 75);
}

TEST(Questions, DoNotRepeatUntilHisListIsUsedUp) {
    Rehearsal scene(interview_room());
    scene.be_caught();
    const std::size_t count = shipped_dialogue()[Difficulty::middle].size();
    for (int round = 0; round < 2; ++round) {
        std::vector<std::size_t> asked;
        while (asked.size() < count) {
            asked.push_back(scene.as<Arguing>().question);
            scene.as<Arguing>().composure = 20;
            say(scene, Ploy::silence);
        }
        EXPECT_EQ(std::set(asked.begin(), asked.end()).size(), count);
        EXPECT_FALSE(std::ranges::is_sorted(asked));
    }
}

TEST(Arguments, BeliefGoesByRidiculousnessCharismaAndHonesty) {
    const Rules rules = load_rules();
    const auto chance = [&](int ridiculousness, Student student, float honesty) {
        return odds_of({.text = "", .ridiculousness = ridiculousness}, rules,
                       {.student = student, .honesty = honesty})
            .sum();
    };
    EXPECT_EQ(chance(1, Student::nox, 0), 100);
    EXPECT_EQ(chance(2, Student::nox, 0), 80);
    EXPECT_EQ(chance(3, Student::velvet, 0), 65);
    EXPECT_EQ(chance(4, Student::nox, 1), 40);
    EXPECT_EQ(chance(5, Student::nox, -1), 5);
}

TEST(Arguments, AnAnswerLandsAsOftenAsItsOddsAndDoesWhatItsAttributesSay) {
    Rehearsal scene = arguing_with({"", 3, 4, 3, 3});
    int believed = 0;
    for (int turn = 0; turn < 1000; ++turn) {
        scene.as<Arguing>().composure = 20;
        scene.as<Arguing>().suspicion = 14;
        const bool lands = say(scene, Ploy::first).is_believed;
        believed += int{lands};
        ASSERT_EQ(scene.as<Arguing>().suspicion, lands ? 14 - 4 : 14);
        ASSERT_EQ(scene.as<Arguing>().composure, lands ? 20 - 2 : 20 - 5);
    }
    EXPECT_NEAR(believed, 550, 50);
}

TEST(Arguments, HerHonestyFollowsHerTruthfulnessAndOutlastsThem) {
    for (const int truthfulness : {1, 5}) {
        Rehearsal scene = arguing_with({"", truthfulness, 5, 1, 1});
        while (scene.is<Arguing>()) say(scene, Ploy::first);
        scene.be_caught();
        EXPECT_EQ(say(scene, Ploy::first).odds.honesty, truthfulness == 5 ? 3 : -3);
    }
}

TEST(Arguments, SilenceCostsOneAndAKitRestoresEight) {
    Rehearsal scene(interview_room());
    scene.be_caught();
    const std::size_t question = scene.as<Arguing>().question;
    say(scene, Ploy::silence);
    EXPECT_EQ(scene.as<Arguing>().composure, 19);
    EXPECT_NE(scene.as<Arguing>().question, question);

    scene.as<Arguing>().composure = 5;
    scene.choose(Ploy::first_aid);
    EXPECT_EQ(scene.as<Arguing>().composure, 5) << "she has none";
    scene.bag().counts[Item::first_aid_kit] = 1;
    say(scene, Ploy::first_aid);
    EXPECT_EQ(scene.as<Arguing>().composure, 13);
    EXPECT_FALSE(scene.bag().has(Item::first_aid_kit));
}

TEST(Arguments, HerLeadShrinksWithHerComposureAndEachEarlierEscape) {
    Rehearsal scene(interview_room());
    const auto lead_with = [&](int composure) {
        scene.be_caught();
        scene.as<Arguing>().composure = composure;
        scene.choose(Ploy::escape);
        const float lead = scene.as<Running>().lead;
        scene.finish_level();
        return lead;
    };
    EXPECT_FLOAT_EQ(lead_with(20), 9);
    EXPECT_FLOAT_EQ(lead_with(20), 7);
    EXPECT_FLOAT_EQ(lead_with(10), 1.5F);
}

TEST(Arguments, AtNoSuspicionSheSneaksOnWithGraceAndAtNoComposureIsArrested) {
    Rehearsal scene = arguing_with({"", 3, 5, 1, 1});
    while (scene.is<Arguing>()) say(scene, Ploy::first);
    scene.run(3.9s);
    EXPECT_FALSE(is_chased(scene.state.visit));
    scene.run(0.2s);
    EXPECT_TRUE(is_chased(scene.state.visit));

    scene.be_arrested();
    EXPECT_TRUE(scene.is<InCourt>());
}

// Of fresh middle arguments, by the four students in turn, with no kit.
double share_won(const auto& pick) {
    constexpr int arguments = 400;
    int won = 0;
    for (const Student student : every<Student>()) {
        Rehearsal caught(interview_room(), student);
        for (int seed = 0; seed < arguments / 4; ++seed) {
            Rehearsal scene = caught;
            scene.state.random = Random(seed, static_cast<std::uint64_t>(student));
            scene.be_caught();
            while (scene.is<Arguing>()) say(scene, pick(scene));
            won += int{scene.is<Walking>()};
        }
    }
    return static_cast<double>(won) / arguments;
}

TEST(Arguments, ChoosingWellWinsMostAndChoosingAtRandomUnderHalf) {
    const double well = share_won([](Rehearsal& scene) {
        return bot::best_ploy(scene.setup(), scene.state.progress, scene.as<Arguing>());
    });
    Random random(1);
    const double at_random =
        share_won([&](Rehearsal&) { return static_cast<Ploy>(random.below(4)); });
    RecordProperty("well", fmt::format("{}", well));
    RecordProperty("at_random", fmt::format("{}", at_random));
    EXPECT_GE(well, 0.8);
    EXPECT_GE(at_random, 0.25);
    EXPECT_LE(at_random, 0.55);
}

} // namespace
} // namespace gloam::campus
