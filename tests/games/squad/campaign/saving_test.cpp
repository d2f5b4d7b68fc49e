#include "core/files.hpp"
#include "games/squad/support/exercise.hpp"
#include "match/solo_session.hpp"

namespace gloam::squad {
namespace {

// From the first goal, by way of trade, training and building, into the counterattack.
TEST(SavedShip, SavingAndLoadingOnEveryTurnIsTheSameAsPlayingStraightThrough) {
    const squad::Setup setup = setup_with(R"(
campaign.warning = 50
decks.promenade.threat = 20
ship = { decks = ["promenade", "bridge"], width = 40, outer_length = 52, inner_length = 52, fights = 2 })");
    const Lexicon lexicon = Saving::lexicon(setup);
    State straight = start(setup, 3);
    play_on(setup, straight, [&](const Events&) { return straight.charts[0].is_secured; });
    State broken = straight;
    Borg borg(setup, "normal", Random(1));
    const int foes = straight.company.feats.foes;
    for (Events events; straight.company.feats.foes < foes + 2 && !straight.ending;) {
        broken = checked_state<Squad>(setup, keep(broken, lexicon));
        const std::array commands{borg.think(observe(setup, straight, events, Seat(0)))};
        events = step(setup, straight, commands);
        step(setup, broken, commands);
    }
    EXPECT_EQ(to_json(keep(broken, lexicon)), to_json(keep(straight, lexicon)));
    EXPECT_TRUE(straight.company.raid.value().has_come);
    EXPECT_GT(straight.company.feats.built, 0);
}

TEST(SavedShip, OneThatCouldNotHaveComeAboutIsRefused) {
    const squad::Setup setup = prepare({.rules = "short"});
    const State sound = start(setup, 1);
    const auto refusal_after = [&](const auto& damage) {
        State state = sound;
        damage(state);
        return refusal_of([&] { check_state(setup, state); });
    };
    EXPECT_EQ(refusal_after([](State&) {}), "");
    EXPECT_THAT(refusal_after([](State& state) { state.decks.pop_back(); }), mentions("decks"));
    EXPECT_THAT(refusal_after([](State& state) { state.company.heroes[0].deck = 2; }),
                mentions("squad"));
    EXPECT_THAT(refusal_after([](State& state) { state.decks[1].foes[0].at.x = 999; }),
                mentions("foes"));
}

TEST(SavedShip, AnEndingSpendsTheSaveAndIsRecorded) {
    Exercise scene{"1$"};
    EXPECT_TRUE(Saving::may_save(scene.state));
    scene.act(Deed::secure);
    EXPECT_EQ(Saving::cue(scene.state, scene.events), SaveCue::spent);
    EXPECT_EQ(Saving::records(scene.setup, scene.state, scene.events).at(0).summary,
              "Took the ship");
}

const Path sample_save = Path(GLOAM_SAMPLES) / "squad-1.save";

TEST(SavedShip, TheSampleOfFormatOnePlaysOn) {
    const SaveFile save = parse_save(read_bytes(sample_save), Squad::name, Saving::format);
    EXPECT_EQ(save.summary, "Deck 2, The Promenade");
    const auto resumed =
        SoloSession<Squad>::resume(save, {.people = {{"Ada", {}}}, .autopilot = true});
    auto& session = dynamic_cast<SoloSession<Squad>&>(*resumed);
    EXPECT_TRUE(session.state().company.raid.value().has_come);
    EXPECT_GT(session.state().company.feats.built, 0);
    for (int i = 0; i < 3000 && session.state().company.feats.raids == 0; ++i) session.advance({});
    EXPECT_EQ(session.state().company.feats.raids, 1);
}

// Run once for each new format, with the sample's name changed.
TEST(SavedShip, DISABLED_WriteTheSample) {
    const squad::Setup setup = prepare({.rules = "short"});
    State state = start(setup, 0);
    play_on(setup, state, [&](const Events&) { return state.company.raid.value().has_come; });
    write_file(sample_save, save_bytes(save_of<Squad>(setup, state, 0, Squad::time(state))));
}

} // namespace
} // namespace gloam::squad
