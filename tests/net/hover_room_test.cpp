#include "games/hover/view/view.hpp"
#include "net/rooms.hpp"

namespace gloam {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

class HoverRooms : public Rooms {
protected:
    using Screen = Session<hover::Setup, hover::Input, hover::View>;

    HoverRooms() { options = {.game = "hover", .match = {.bots = 0}, .seed = 1}; }

    // One screen plays on, over its link. While it stalls it neither reads nor sends.
    Screen& play(Link link, Seconds time, std::vector<hover::Input> inputs) {
        for (Ticks passed{}; passed < ticks(time); ++passed) {
            for (const std::string& packet : std::span(paper.sent[link]).subspan(read[link])) {
                const auto kind = static_cast<Packet>(packet[0]);
                if (kind == Packet::snapshot) match->take_snapshot(packet.substr(1));
                if (kind != Packet::charter) continue;
                match = games[1].join(packet.substr(2),
                                      {static_cast<unsigned>(packet[1]), inputs.size()});
                session = match->session();
            }
            read[link] = paper.sent[link].size();
            screen().advance(inputs);
            for (std::string body; !(body = match->inputs_to_send()).empty();)
                send_bytes(link, packet_of(Packet::inputs, body));
            server->tick();
        }
        return screen();
    }
    Screen& screen() { return dynamic_cast<Screen&>(*session); }

    // As the server has it: each person's own View would show it even if no input arrived.
    Vec2 push_of(std::size_t seat) { return screen().view(1 - seat).craft.at(seat).push; }

    std::vector<std::string> entrants() {
        std::vector<std::string> all;
        all.reserve(screen().setup().seats.size());
        for (const hover::Entrant& one : screen().setup().seats)
            all.push_back(one.name + " " + screen().setup().liveries.name(one.livery));
        return all;
    }

    static constexpr hover::Input forward{.push = {1, 0}};
    static constexpr hover::Input backward{.push = {-1, 0}};

    std::map<Link, std::size_t> read;
    std::shared_ptr<JoinedMatch> match;
    std::unique_ptr<AnySession> session;
};

TEST_F(HoverRooms, TwoAtOneScreenEachDriveASeatOverOneConnection) {
    const Link ada = join("Ada", {.picks = {{"livery", "amber"}}});
    const Link bea = join("Bea");
    send(ada, Company{{{.picks = {{"livery", "lime"}}}}});
    begin_match({ada, bea});
    play(ada, 1s, {forward, backward});
    EXPECT_THAT(entrants(), ElementsAre("Ada amber", "Ada 2 lime", "Bea cyan"));
    EXPECT_TRUE(screen().view(1).seat == Seat(1));
    EXPECT_EQ(push_of(0), Vec2(1, 0));
    EXPECT_EQ(push_of(1), Vec2(-1, 0));
}

TEST_F(HoverRooms, FourAtOneScreenAreNotTakenForAFloodAndAFifthIsLeftOut) {
    const Link ada = join("Ada");
    send(ada, Company{std::vector<Companion>(4)});
    begin_match({ada});
    play(ada, 12s, std::vector(4, forward));
    play(ada, 0.2s, std::vector(4, backward));
    EXPECT_EQ(entrants().size(), 4);
    EXPECT_EQ(push_of(1), Vec2(-1, 0));
    EXPECT_TRUE(paper.closed.empty());
}

TEST_F(HoverRooms, BotsDriveForAScreenThatStallsOrCrashesUntilItHasBothSeatsBack) {
    const Link ada = join("Ada");
    send(ada, Company{{{}}});
    begin_match({ada});
    const std::vector<hover::Craft> before = play(ada, 0.5s, {{}, {}}).view(0).craft;
    run(10s);
    play(ada, 0.2s, {{}, {}});
    for (const hover::Craft& craft : screen().view(0).craft)
        EXPECT_GT(glm::distance(craft.motion.at, before[craft.seat].motion.at), 3);
    play(ada, 1s, {backward, forward});
    EXPECT_THAT((std::array{push_of(0), push_of(1)}), ElementsAre(Vec2(-1, 0), Vec2(1, 0)));

    server->take({Arrival::Kind::disconnected, ada});
    run(2s);
    const Link back = join("Ada", {.token = last<Welcome>(ada).token});
    EXPECT_EQ(last<Lobby>(back).members.at(0).people(), 2);
    play(back, 1s, {forward, backward});
    EXPECT_THAT((std::array{push_of(0), push_of(1)}), ElementsAre(Vec2(1, 0), Vec2(-1, 0)));
}

TEST_F(HoverRooms, AScreenWithNoRoomForAllWaitsTogetherAndIsSeatedFirstNextTime) {
    const std::array screens{join("Ada"), join("Bea"), join("Cleo")};
    const auto [ada, bea, cleo] = screens;
    for (const Link link : screens) send(link, Company{std::vector<Companion>(2)});
    begin_match({ada, bea, cleo});
    EXPECT_EQ(count(bea, Packet::charter), 1);
    EXPECT_EQ(count(cleo, Packet::charter), 0);
    for (const Link link : {ada, bea}) send(link, Farewell{});
    run(0.1s);
    EXPECT_EQ(last<Ended>(cleo).outcome.scores.size(), 6);
    begin_match({cleo});
    EXPECT_EQ(count(cleo, Packet::charter), 1);
}

TEST_F(HoverRooms, OnlyTheHostChangesTheGameAndEachKeepsItsPicksAndHerLook) {
    options.game = "";
    const Link ada = join("Ada");
    const Link bea = join("Bea", {.picks = {{"class", "seer"}, {"livery", "lime"}}});
    send(ada, Pick{"rules", "brisk"});
    send(bea, Ready{});
    send(bea, Pick{"game", "hover"});
    run(0.2s);
    EXPECT_EQ(last<Lobby>(bea).game, "curse");

    send(ada, Pick{"game", "hover"});
    send(ada, Pick{"round_time", "2 minutes"});
    send(ada, Company{{{}}});
    run(0.2s);
    EXPECT_EQ(last<Lobby>(bea).game, "hover");
    EXPECT_FALSE(last<Lobby>(bea).members.at(1).ready);

    send(ada, Pick{"game", "curse"});
    run(0.2s);
    EXPECT_EQ(last<Lobby>(bea).picks.at("rules"), "brisk");
    EXPECT_EQ(last<Lobby>(bea).members.at(0).people(), 1) << "Curse seats one to a screen";

    send(ada, Pick{"game", "hover"});
    begin_match({ada, bea});
    send(ada, Pick{"game", "curse"});
    EXPECT_EQ(play(bea, 0.2s, {{}}).setup().rules.round.length, 120s);
    EXPECT_THAT(entrants(), testing::Contains("Bea lime"));
    EXPECT_EQ(last<Lobby>(bea).game, "hover") << "a match is on";
}

TEST_F(HoverRooms, AServerThatIsGivenItsGameOffersNoOther) {
    options.one_game = true;
    const Link ada = join("Ada");
    send(ada, Pick{"game", "curse"});
    run(0.2s);
    EXPECT_EQ(last<Lobby>(ada).game, "hover");
    EXPECT_EQ(std::ranges::count(last<Lobby>(ada).choices, "game", &Choice::key), 0);
}

TEST_F(HoverRooms, AMatchThatCannotBeSetUpLeavesTheRoomWaiting) {
    options.match.rules = folder.write("own.toml", "");
    const Link ada = join("Ada");
    folder.write("own.toml", "[round]\nlength = 1\n");
    begin_match({ada});
    EXPECT_THAT(last<Chat>(ada).text, mentions("could not be set up"));
    EXPECT_FALSE(last<Lobby>(ada).members.at(0).playing);
    send(ada, Pick{"rules", "default"});
    begin_match({ada});
    EXPECT_EQ(count(ada, Packet::charter), 1);
}

class BrokenMatch : public HostedMatch {
public:
    void tick() override { throw std::out_of_range("a fault in the rules"); }

    [[nodiscard]] const std::string& charter() const override { return nothing_; }
    [[nodiscard]] std::size_t seats() const override { return 2; }
    void attach(std::size_t /*viewer*/, unsigned /*epoch*/) override {}
    void detach(std::size_t /*viewer*/, bool /*for_good*/) override {}
    void take_inputs(std::size_t /*viewer*/, std::string_view /*body*/) override {}
    std::string snapshot(std::size_t /*viewer*/) override { return {}; }
    [[nodiscard]] bool sees_all(std::size_t /*viewer*/) const override { return false; }
    [[nodiscard]] std::optional<MatchReport> report() const override { return {}; }
    const std::string& replay() override { return nothing_; }

private:
    std::string nothing_;
};

TEST_F(HoverRooms, ARoomWhoseMatchThrowsIsClosedAndTheOthersPlayOn) {
    games[0].host = [](const MatchOptions&, std::uint64_t) -> std::unique_ptr<HostedMatch> {
        return std::make_unique<BrokenMatch>();
    };
    std::string log;
    options.log = [&](std::string_view line) { log += line; };
    const Link ada = join("Ada");
    const Link bea = join("Bea", {.room = "attic"});
    send(bea, Pick{"game", "curse"});
    begin_match({ada, bea});
    EXPECT_THAT(last<Farewell>(bea).reason, mentions("broke down"));
    EXPECT_THAT(log, mentions("a fault in the rules"));
    EXPECT_EQ(paper.closed, std::set{bea});
    EXPECT_GT(play(ada, 1s, {forward}).view(0).time, 1s);
    EXPECT_EQ(last<Lobby>(join("Bea", {.room = "attic"})).game, "hover") << "it is a new room";
}

} // namespace
} // namespace gloam
