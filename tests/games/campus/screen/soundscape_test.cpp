#include "games/campus/screen/soundscape.hpp"

#include "games/campus/screen/soundscape_music.hpp"
#include "platform/audio_measures.hpp"
#include "stage/synth.hpp"

#include <gmock/gmock.h>

#include <set>

namespace gloam::campus {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;

constexpr Vec2 listening_post{20, 10};

// A hall with a wall along the north of where she stands, one officer, and one of every pickup.
Setup sounding_hall() {
    Floor floor;
    floor.size = {40, 20};
    floor.obstacles = Obstacles(floor.size, {{.shape = {Rect{{0, 8}, {40, 9}}}, .opaque = true}});
    floor.patrols = {{.points = {listening_post}}};
    floor.props = {{.kind = furnishings().props.find("locker").value(), .foot = {{1, 1}, {2, 2}}}};
    floor.pickups = {{.what = Pickup::What::note}, {.what = Pickup::What::clue}};
    for (const Item item : every<Item>()) floor.pickups.push_back({.item = item});
    Setup setup;
    setup.rules = load_rules();
    setup.campaign = shipped_campaign();
    setup.floors.entry("hall") = std::move(floor);
    return setup;
}

// A View that is staged by hand, and what is heard of it.
struct Eavesdropper {
    explicit Eavesdropper(Audio device = Audio::silent()) : audio(std::move(device)) {
        view.mode = Walking{};
        view.visit.floor = FloorId(0);
        view.visit.her.at = listening_post;
        view.visit.officers = {{.at = {1, 18}}};
        tick();
    }

    Officer& officer() { return view.visit.officers.front(); }
    [[nodiscard]] float danger() const { return accompaniment_of(setup, view).danger; }

    // The effects that one tick sets off.
    std::vector<std::string> tick(Events events = {}) {
        view.events = std::move(events);
        soundscape.take(view);
        std::vector<std::string> effects;
        effects.reserve(soundscape.played().size());
        for (const Sounding& sounding : soundscape.played()) effects.push_back(sounding.effect);
        return effects;
    }

    // In stereo, as he walks two steps east from this far from her.
    Samples hear_him_walk(Vec2 offset) {
        constexpr float speed = 4;
        officer().at = listening_post + offset;
        Samples stereo;
        for (Ticks time{}; time < ticks(0.6s); ++time) {
            officer().at.x += speed * tick_seconds;
            tick();
            sound.update(one_tick);
            std::ranges::copy(audio.render(one_tick), std::back_inserter(stereo));
        }
        return stereo;
    }

    Setup setup = sounding_hall();
    View view;
    Audio audio;
    Sound sound{audio};
    Soundscape soundscape{setup, sound};
};

Events every_audible_event(const Floor& floor) {
    using enum Duty;
    using How = ArgumentEnded::How;
    Events events{Said{{.speaker = Speaker::mabel}},
                  Said{{.speaker = Speaker::you}},
                  ArgumentBegan{},
                  ArgumentEnded{How::let_go},
                  ArgumentEnded{How::arrested},
                  ArgumentEnded{How::bolted},
                  RunBegan{},
                  Arrested{},
                  Arrived{},
                  Finished{},
                  BuildingFinished{},
                  Answered{{.ploy = Ploy::first, .is_believed = true}}};
    for (int what = 0; what <= static_cast<int>(Sign::What::jailed); ++what)
        events.emplace_back(Sign{static_cast<Sign::What>(what), listening_post});
    for (const Footfall footfall : every<Footfall>()) events.emplace_back(Footstep{{}, footfall});
    for (std::size_t i = 0; i < floor.pickups.size(); ++i) events.emplace_back(Took{i});
    for (const Duty duty : {listening, startled, chasing, looking, tempted, returning})
        events.emplace_back(Reacted{0, duty});
    for (const Ploy ploy : {Ploy::first, Ploy::silence, Ploy::first_aid})
        events.emplace_back(Answered{{.ploy = ploy}});
    return events;
}

TEST(CampusSound, EveryEventAndSpeakerHasAnEffectOfItsOwn) {
    Eavesdropper ear;
    const Events events = every_audible_event(*ear.setup.floors.begin());
    std::set<std::string> heard;
    for (const Event& event : events) {
        for (const std::string& effect : ear.tick({event})) heard.insert(effect);
    }
    EXPECT_EQ(heard.size(), events.size());
    EXPECT_THAT(ear.tick({Finished{}, BuildingFinished{}}), ElementsAre("building_finished"));
    for (const Speaker speaker : every<Speaker>()) {
        const std::string voice = fmt::format("voice_{}", name_of(speaker));
        EXPECT_EQ(ear.sound.has(voice), speaker != Speaker::you) << voice;
    }
}

TEST(CampusSound, AnOfficerIsHeardOnHisSideAndDullyThroughAWall) {
    using namespace measures;
    const auto heard_from = [](Vec2 offset) {
        return Eavesdropper(Audio::loopback()).hear_him_walk(offset);
    };
    const Samples open = heard_from({-5, 3});
    const Samples walled = heard_from({-5, -3});
    EXPECT_GT(decibels(left(open)), decibels(right(open)) + 3);
    EXPECT_LT(decibels(walled), decibels(open) - 2);
    EXPECT_LT(brightness(left(walled)), brightness(left(open)) * 0.7F);
}

TEST(CampusSound, AChaseALockerAndATimerAreHeardAsTheyChange) {
    Eavesdropper ear;
    ear.officer().duty = Duty::startled;
    EXPECT_THAT(ear.tick(), ElementsAre("spotted"));
    ear.officer().duty = Duty::chasing;
    EXPECT_THAT(ear.tick(), IsEmpty());
    ear.view.visit.her.hidden_in = 0;
    EXPECT_THAT(ear.tick(), ElementsAre("locker"));
    ear.officer().duty = Duty::looking;
    EXPECT_THAT(ear.tick(), ElementsAre("lost_them"));

    ear.view.visit.lights = {{.is_dark = true, .timer = ticks(6s)}};
    const auto ticks_until = [&](Seconds left) {
        std::size_t count = 0;
        for (Ticks& timer = ear.view.visit.lights[0].timer; timer > ticks(left); --timer)
            count += ear.tick().size();
        return count;
    };
    EXPECT_EQ(ticks_until(3s), 6U);
    EXPECT_EQ(ticks_until(0s), 12U);
}

TEST(CampusSound, ARunnersFeetAreSilentInTheAirAndEachHazardHasItsCrash) {
    Eavesdropper ear;
    auto& run = ear.view.mode.emplace<Running>();
    const auto steps_in_ten_metres = [&] {
        std::ptrdiff_t steps = 0;
        for (int i = 0; i < 40; ++i) {
            run.her.x += 0.25F;
            steps += std::ranges::count(ear.tick(), "dash");
        }
        return steps;
    };
    EXPECT_EQ(steps_in_ten_metres(), 5);
    run.her.height = 1;
    EXPECT_EQ(steps_in_ten_metres(), 0);
    for (const Hazard hazard : every<Hazard>()) {
        run.hurdles.push_back({.hazard = hazard, .is_struck = true});
        EXPECT_THAT(ear.tick({Sign{Sign::What::stumbled}}),
                    ElementsAre("stumbled", fmt::format("struck_{}", name_of(hazard))));
    }
}

TEST(CampusSound, DangerRisesAsHeNearsAndAsHerComposureOrLeadFalls) {
    Eavesdropper ear;
    EXPECT_EQ(ear.danger(), 0);
    ear.officer().at = listening_post + Vec2{0, -4};
    const float behind_a_wall = ear.danger();
    EXPECT_GT(behind_a_wall, 0);
    ear.officer().at = listening_post + Vec2{0, 4};
    EXPECT_GT(ear.danger(), behind_a_wall);
    EXPECT_LT(ear.danger(), 0.85F) << "the last layer is for a chase";
    ear.officer().duty = Duty::chasing;
    EXPECT_EQ(ear.danger(), 1);

    ear.view.mode = Arguing{.composure = ear.setup.rules.argument.composure};
    EXPECT_EQ(ear.danger(), 0);
    ear.view.mode = Arguing{.composure = 2};
    EXPECT_EQ(ear.danger(), 1);
    ear.view.mode = Running{.lead = ear.setup.rules.runner.most_lead};
    EXPECT_EQ(ear.danger(), 0);
    ear.view.mode = Running{.lead = 1};
    EXPECT_EQ(ear.danger(), 1);
}

TEST(CampusSound, TheCampaignPlaysEveryPieceButThePauses) {
    Eavesdropper ear;
    const Campaign& campaign = ear.setup.campaign;
    std::set<std::string> pieces{"pause"};
    const auto listen_to = [&](Mode mode) {
        ear.view.mode = std::move(mode);
        pieces.emplace(accompaniment_of(ear.setup, ear.view).piece);
    };
    for (const LevelId level : campaign.levels.ids()) {
        ear.view.progress.attempt = Attempt{level};
        listen_to(Walking{});
    }
    for (const SceneId scene : campaign.scenes.ids()) listen_to(Telling{scene});
    for (const Mode& mode : std::vector<Mode>{Enrolling{}, Choosing{}, Arguing{}, Running{},
                                              InCourt{}, InJail{}, Debriefing{}})
        listen_to(mode);
    const Recipes recipes = load_recipes(data_path("campus/sound"));
    EXPECT_THAT(pieces, testing::UnorderedElementsAreArray(recipes.music.names()));
}

TEST(CampusSound, EachFootfallDiffersInBrightnessOrInLength) {
    Recipes recipes = load_recipes(data_path("campus/sound"));
    std::vector<Vec2> octaves;
    for (const Footfall footfall : every<Footfall>()) {
        const Samples step =
            synthesise(recipes.effects.entry(fmt::format("footfall_{}", name_of(footfall))), 0);
        const Vec2 here{std::log2(measures::brightness(step)), std::log2(step.size())};
        for (const Vec2 other : octaves)
            EXPECT_GT(glm::distance(here, other), 0.6F) << name_of(footfall);
        octaves.push_back(here);
    }
}

} // namespace
} // namespace gloam::campus
