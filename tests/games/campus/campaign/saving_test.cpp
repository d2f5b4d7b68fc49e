#include "core/json.hpp"
#include "games/campus/game.hpp"
#include "games/campus/support/rehearsal.hpp"
#include "match/solo_session.hpp"
#include "support/matchers.hpp"

#include <set>

namespace gloam::campus {
namespace {

// A field that its list leaves out is lost here, and the two campaigns soon differ.
TEST(SavedCampaign, CanBeLeftInEveryModeAndIsTheSameAsStraightThrough) {
    constexpr int between_saves = 139;
    const campus::Setup setup = prepare({});
    const Lexicon lexicon = Saving::lexicon(setup);
    State straight = start(setup, 3);
    State broken = straight;
    Bot clever(setup, "brazen", Random(1));
    Bot foolish(setup, "random", Random(1));
    std::set<std::size_t> modes;
    for (Events events; straight.progress.cleared < 6 && straight.time < 30min;) {
        if (straight.time.count() % between_saves == 0) {
            broken = checked_state<Campus>(setup, keep(broken, lexicon));
            modes.insert(broken.mode.index());
        }
        const bool has_learnt = modes.contains(Mode(InJail()).index());
        const View view = observe(setup, straight, events, Seat(0));
        const std::array inputs{(has_learnt ? clever : foolish).think(view)};
        if (!has_learnt)
            straight.progress.bag.counts[Item::coin] = broken.progress.bag.counts[Item::coin] = 0;
        events = step(setup, straight, inputs);
        step(setup, broken, inputs);
    }
    EXPECT_EQ(to_json(keep(broken, lexicon)), to_json(keep(straight, lexicon)));
    EXPECT_EQ(modes.size(), std::variant_size_v<Mode> - 1) << "all but the directory";
}

TEST(SavedCampaign, IsSavedAtEachFloorAndSpentByAStrictJail) {
    Rehearsal scene = Rehearsal::campaign(0, true);
    const auto cue = [&] { return Saving::cue(scene.state, scene.view().events); };
    scene.go_in("liebeary");
    scene.press({});
    EXPECT_EQ(cue(), SaveCue::none);
    scene.finish_level();
    EXPECT_EQ(cue(), SaveCue::save);
    scene.choose(Debriefing::go_on);
    EXPECT_EQ(cue(), SaveCue::save);
    EXPECT_EQ(Saving::summary(scene.setup(), scene.state), "Velvet, The Stacks");
    scene.be_arrested();
    scene.choose(InCourt::refuse);
    EXPECT_EQ(cue(), SaveCue::spent);
}

TEST(SavedCampaign, TheEndlessTunnelAndTheEndingAreRecorded) {
    Rehearsal scene = Rehearsal::campaign(shipped_campaign().levels.size() - 1);
    const auto records = [&] {
        return Saving::records(scene.setup(), scene.state, scene.view().events);
    };
    scene.go_in("");
    ASSERT_TRUE(scene.run_until([&] { return scene.is<Debriefing>(); }));
    EXPECT_EQ(records().at(0).board, "The endless tunnel");
    scene.choose(Debriefing::go_on);
    scene.go_in("rares");
    scene.choose(3);
    scene.skip_story();
    scene.finish_level();
    EXPECT_EQ(records().at(0).board, "Best campaigns");
}

TEST(SavedCampaign, OneThatCouldNotHaveComeAboutIsRefused) {
    Rehearsal scene = Rehearsal::campaign();
    scene.go_in("liebeary");
    scene.be_caught();
    const auto refusal_after = [&](const auto& damage) {
        State state = scene.state;
        damage(state);
        return refusal_of([&] { check_state(scene.setup(), state); });
    };
    EXPECT_EQ(refusal_after([](State&) {}), "");
    EXPECT_THAT(refusal_after([](State& state) { state.visit.officers.pop_back(); }),
                mentions("officers"));
    EXPECT_THAT(refusal_after([](State& state) { state.progress.cleared = 99; }),
                mentions("progress"));
    EXPECT_THAT(refusal_after([](State& state) { std::get<Arguing>(state.mode).question = 99; }),
                mentions("argument"));
}

const Path sample_save = Path(GLOAM_SAMPLES) / "campus-1.save";

TEST(SavedCampaign, TheSampleOfFormatOnePlaysOn) {
    const SaveFile save = parse_save(read_bytes(sample_save), Campus::name, Saving::format);
    EXPECT_EQ(save.summary, "Velvet, The Locker Rooms");
    const auto resumed = SoloSession<Campus>::resume(
        save, {.skills = {"brazen"}, .people = {{"Ada", {}}}, .autopilot = true});
    auto& session = dynamic_cast<SoloSession<Campus>&>(*resumed);
    EXPECT_TRUE(std::holds_alternative<Arguing>(session.state().mode));
    EXPECT_EQ(session.state().progress.cleared, 6);
    for (Ticks time{}; time < 30min && !session.is_over(); ++time) session.advance({});
    EXPECT_EQ(session.state().result, Result::won);
}

// Run once for each new format, with the sample's name changed.
TEST(SavedCampaign, DISABLED_WriteTheSample) {
    Rehearsal scene = Rehearsal::campaign(6);
    scene.go_in("arena");
    scene.be_caught();
    write_file(sample_save,
               save_bytes(save_of<Campus>(scene.setup(), scene.state, 1, scene.state.time)));
}

} // namespace
} // namespace gloam::campus
