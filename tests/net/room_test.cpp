#include "core/compress.hpp"
#include "games/curse/game.hpp"
#include "net/joining.hpp"
#include "net/rooms.hpp"

namespace gloam {
namespace {

using namespace std::chrono_literals;
using testing::Not;

TEST_F(Rooms, AServerIsNotDesertedWhileASeatIsHeldForAReturn) {
    const Link ada = join("Ada");
    const Link bea = join("Bea");
    begin_match({ada, bea});
    server->take({Arrival::Kind::disconnected, ada});
    server->take({Arrival::Kind::disconnected, bea});
    run(Seconds{59});
    EXPECT_EQ(server->occupancy(), Occupancy::occupied);
    run(Seconds{2});
    EXPECT_EQ(server->occupancy(), Occupancy::deserted);
}

TEST_F(Rooms, AMatchStartsThreeSecondsAfterAllAreReadyAndANewcomerStopsTheCount) {
    const Link ada = join("Ada");
    send(ada, Ready{});
    run(2.9s);
    EXPECT_EQ(last<Lobby>(ada).phase, RoomPhase::counting);
    const Link bea = join("Bea");
    run(5s);
    EXPECT_EQ(last<Lobby>(ada).phase, RoomPhase::waiting);
    send(bea, Ready{});
    run(2.9s);
    EXPECT_EQ(count(ada, Packet::charter), 0);
    run(1.1s);
    EXPECT_EQ(count(bea, Packet::charter), 1);
    EXPECT_NEAR(count(bea, Packet::snapshot), 30, 1);
}

TEST_F(Rooms, OnlyTheHostChoosesAndKicksAndOnlyAmongWhatIsOffered) {
    const Link ada = join("Ada");
    const Link bea = join("Bea");
    send(bea, Pick{"skill", "hard"});
    send(bea, Pick{"class", "seer"});
    send(bea, Kick{last<Welcome>(ada).id});
    send(ada, Pick{"rules", "brisk"});
    send(ada, Pick{"map", "../elsewhere.tmx"});
    run(0.2s);
    const auto lobby = last<Lobby>(bea);
    EXPECT_THAT(lobby.picks, testing::IsSupersetOf(Picks{
                                 {"skill", "normal"}, {"rules", "brisk"}, {"map", "village"}}));
    EXPECT_EQ(lobby.members.at(1).picks.at("class"), "seer");
    send(ada, Kick{last<Welcome>(bea).id});
    run(0.2s);
    EXPECT_THAT(last<Farewell>(bea).reason, mentions("host"));
    EXPECT_EQ(paper.closed, std::set{bea});
}

TEST_F(Rooms, ADialThatTheHostTurnsIsInTheRulesThatEveryoneIsSent) {
    const Link ada = join("Ada");
    const Link bea = join("Bea");
    send(ada, Pick{"blow", "34"});
    send(ada, Pick{"slots", "99"});
    send(bea, Pick{"beam_length", "6 tiles"});
    begin_match({ada, bea});
    const auto& sent = paper.sent[bea];
    const auto start = std::ranges::find(sent, static_cast<char>(Packet::charter),
                                         [](const std::string& packet) { return packet[0]; });
    ASSERT_NE(start, sent.end());
    EXPECT_THAT(decompressed(start->substr(2), 16 * mebibyte),
                mentions("damage = 34 ", "slots = 6 ", "reach = 11 "));
}

TEST_F(Rooms, TheHostMayPickSoulEnergyAndAGuestThenPlaysByIt) {
    using Guest = Joining<curse::Curse>;
    const Link ada = join("Ada");
    const Link bea = join("Bea");
    send(ada, Pick{"rules", "soul"});
    begin_match({ada, bea});
    std::optional<Guest> guest;
    for (int tick = 0; tick < 5 * ticks_a_second; ++tick) {
        for (const std::string& packet : std::exchange(paper.sent[bea], {})) {
            const auto kind = static_cast<Packet>(packet[0]);
            if (kind == Packet::charter)
                guest.emplace(Guest::setup_in(packet.substr(2)), packet[1], false);
            if (kind == Packet::snapshot) guest.value().take_snapshot(packet.substr(1));
        }
        // To and fro, so that no wall stops her for long.
        const float way = tick % 30 < 15 ? 1 : -1;
        guest.value().tick({.move = {way, 0}, .gait = curse::Gait::run, .attack = tick == 280});
        if (const std::string inputs = guest->inputs_to_send(); !inputs.empty())
            send_bytes(bea, packet_of(Packet::inputs, inputs));
        server->tick();
    }
    const curse::Self& self = guest->view().self;
    EXPECT_EQ(self.health, self.cursed ? 580 : 280);
    EXPECT_GT(self.guard, no_ticks);
}

TEST_F(Rooms, RoomsAreApartAndLimitedAndTheHostIsHandedOn) {
    options.rooms = 2;
    const Link ada = join("Ada");
    const Link bea = join("Bea", {.room = "MAIN"});
    const Link cleo = join("Cleo", {.room = "attic"});
    EXPECT_THAT(last<Farewell>(join("Dot", {.room = "cellar"})).reason, mentions("server is full"));
    send(ada, Chat{"hello"});
    send(ada, Farewell{});
    run(0.2s);
    EXPECT_THAT(all<Chat>(bea), has_read("hello"));
    EXPECT_THAT(all<Chat>(cleo), Not(has_read("hello")));
    EXPECT_EQ(last<Lobby>(bea).host, last<Welcome>(bea).id);
}

TEST_F(Rooms, ARoomKeepsItsFirstPlayersPasswordAndAProofCannotBeUsedAgain) {
    const Link ada = join("Ada", {}, "toad");
    EXPECT_THAT(last<Farewell>(join("Bea")).reason, mentions("needs a password"));
    EXPECT_THAT(last<Farewell>(join("Bea", {}, "frog")).reason, mentions("wrong"));
    const Proof overheard = prove("toad", last<Challenge>(ada).salt, last<Challenge>(ada).nonce);
    EXPECT_THAT(
        last<Farewell>(join("Eve", {.key = overheard.key, .proof = overheard.signature})).reason,
        mentions("wrong"));
    EXPECT_EQ(last<Lobby>(join("Bea", {}, "toad")).members.size(), 2);
}

TEST_F(Rooms, ALateComerIsShownNothingUnlessTheHostAllowsIt) {
    const Link ada = join("Ada");
    begin_match({ada});
    const Link late = join("Late");
    run(1s);
    EXPECT_EQ(count(late, Packet::charter) + count(late, Packet::snapshot), 0);
    send(late, WantReplay{});
    EXPECT_EQ(count(late, Packet::replay), 0);
    send(ada, Pick{"onlookers", "watch"});
    run(1s);
    EXPECT_GT(count(late, Packet::snapshot), 20);
}

TEST_F(Rooms, NeitherTheLivingNorThoseWhoWaitReadTheChatOfTheDead) {
    const std::array players{join("Ada"), join("Bea"), join("Cleo"), join("Dot")};
    const auto [ada, bea, cleo, dot] = players;
    begin_match({ada, bea, cleo, dot});
    const Link late = join("Late");
    const InputPacket<curse::Input> dying{.epoch = 1, .count = 1, .inputs = {{.leave = true}}};
    for (const Link link : {ada, bea}) send_bytes(link, packet_of(Packet::inputs, dying.written()));
    run(0.1s);
    send(ada, Chat{"it is Cleo"});
    send(cleo, Chat{"who?"});
    EXPECT_THAT(all<Chat>(bea), testing::AllOf(has_read("it is Cleo"), has_read("who?")));
    EXPECT_THAT(all<Chat>(dot), Not(has_read("it is Cleo")));
    EXPECT_THAT(all<Chat>(late), Not(has_read("it is Cleo")));
}

TEST_F(Rooms, ALostSeatIsHeldForAMinuteAndOnlyItsTokenTakesItBack) {
    options.match.rules = folder.write(
        "safe.toml", "[curse]\nfirst_time = 300\n[melee]\ncost = 1000\n[hands]\nthrow_cost = 1000");
    const Link ada = join("Ada");
    const Link bea = join("Bea");
    begin_match({ada, bea});
    server->take({Arrival::Kind::disconnected, bea});
    run(59s);
    EXPECT_TRUE(last<Lobby>(ada).members.at(1).away);
    EXPECT_EQ(count(join("Bea", {.token = unguessable_text()}), Packet::charter), 0);
    const Link back = join("Bea", {.token = last<Welcome>(bea).token});
    EXPECT_EQ(count(back, Packet::charter), 1);
    server->take({Arrival::Kind::disconnected, back});
    run(60.1s);
    EXPECT_THAT(last<Ended>(ada).outcome.winners, testing::ElementsAre(Seat(0)));
}

TEST_F(Rooms, LeavingFreesTheSeatAtOnceAndTheRestPlayAgain) {
    const Link ada = join("Ada");
    const Link bea = join("Bea");
    begin_match({ada, bea});
    const Link late = join("Late");
    for (const std::string& packet : paper.sent[ada]) EXPECT_THAT(packet, Not(mentions("seed")));
    send(bea, Farewell{});
    run(0.1s);
    EXPECT_EQ(last<Ended>(ada).seed, "1");
    for (int i = 0; i < 2; ++i) send(ada, WantReplay{});
    EXPECT_EQ(count(ada, Packet::replay), 1);
    begin_match({ada, late});
    EXPECT_EQ(count(ada, Packet::charter), 2);
    EXPECT_EQ(count(late, Packet::charter), 1);
}

TEST_F(Rooms, WhoeverSendsNonsenseOrTooMuchIsDroppedAndNobodyElse) {
    const Link ada = join("Ada");
    for (const std::string& bytes : {std::string(), std::string("?"), std::string("M{"),
                                     "M" + std::string(900, '['), packet_of(Lobby{})}) {
        const Link rude = join("Rude");
        send_bytes(rude, bytes);
        EXPECT_TRUE(paper.closed.contains(rude)) << bytes;
    }
    const Link chatty = join("Chatty");
    for (int i = 0; i < 200; ++i) send(chatty, Chat{"spam"});
    EXPECT_TRUE(paper.closed.contains(chatty));
    EXPECT_LT(std::ranges::count(all<Chat>(ada), "spam", &Chat::text), 25);
    EXPECT_FALSE(paper.closed.contains(ada));
}

} // namespace
} // namespace gloam
