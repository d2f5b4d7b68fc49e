#include "net/client.hpp"

#include "core/error.hpp"
#include "core/log.hpp"
#include "core/names.hpp"
#include "core/overloaded.hpp"
#include "net/address.hpp"
#include "net/seat_token.hpp"
#include "net/secrets.hpp"

#include <algorithm>

namespace gloam {
namespace {

constexpr std::size_t longest_title = 40;

// A server's text is held to the same rules as a player's.
void vet(Lobby& lobby, int own_id, const OnlineGame& game) {
    constexpr std::size_t most_members = 32;
    constexpr std::size_t most_choices = 32;
    if (std::ranges::count(lobby.members, own_id, &Lobby::Member::id) != 1 ||
        lobby.members.size() > most_members || lobby.choices.size() > most_choices) {
        throw Error("its lobby is not one that she can be in");
    }
    lobby.room = cleaned(lobby.room, longest_name);
    for (Lobby::Member& member : lobby.members) {
        if (member.people() > game.most_at_a_screen) throw Error("it seats too many at a screen");
        member.player = cleaned(member.player, longest_name);
        for (Companion& companion : member.companions)
            companion.player = cleaned(companion.player, longest_name);
    }
    for (Choice& choice : lobby.choices) {
        if (choice.options.empty()) throw Error("it offers a choice of nothing");
        choice.title = cleaned(choice.title, longest_title);
        for (Choice::Option& option : choice.options)
            option.title = cleaned(option.title, longest_title);
    }
}

} // namespace

Client::Client(JoinRequest request, std::span<const OnlineGame> games)
    : request_(std::move(request)), games_(games), heard_(Clock::now()) {
    try {
        address_ = parse_address(request_.address);
        digits_ = look_up(address_.host);
        token_.emplace(request_.seats_folder,
                       fmt::format("{}:{}\n{}\n{}", address_.host, address_.port, request_.room,
                                   request_.name));
    } catch (const Error& error) {
        close(error.what());
    }
}

Client::~Client() {
    if (phase_ == Phase::closed || link_ == Link::none) return;
    token_->keep("");
    try {
        transport_->send(link_, packet_of(Farewell{}), Delivery::surely);
        transport_->close(link_);
        linger(*transport_, std::chrono::milliseconds(500));
    } catch (const std::exception& error) {
        warn(std::string("the server could not be told of your leaving: ") + error.what());
    }
}

void Client::poll() {
    constexpr std::chrono::seconds time_to_answer{4};
    if (phase_ == Phase::closed) return;
    try {
        if (!transport_) dial();
        if (transport_) exchange_packets();
    } catch (const Error& error) {
        close(fmt::format("the server sent what this game can't use: {}",
                          cleaned(error.what(), 2 * longest_chat)));
    }
    if (phase_ == Phase::connecting && Clock::now() - heard_ > time_to_answer) {
        close(fmt::format(
            "nobody answers at {}:{}; check the address, and that the port is open for UDP",
            address_.host, address_.port));
    }
}

void Client::dial() {
    if (digits_.wait_for(Seconds{}) != std::future_status::ready) return;
    const std::string digits = digits_.get();
    if (digits.empty()) {
        close(fmt::format("no host called {} was found", address_.host));
    } else {
        transport_ = connect_to(digits, address_.port);
        heard_ = Clock::now(); // a slow first frame is no silence of the server's
    }
}

void Client::exchange_packets() {
    constexpr int most_at_once = 2000;
    for (int i = 0; i < most_at_once && phase_ != Phase::closed; ++i) {
        const auto arrival = transport_->poll({});
        if (!arrival) break;
        heard_ = Clock::now();
        link_ = arrival->link;
        if (arrival->kind == Arrival::Kind::disconnected)
            close("the connection to the server was lost");
        if (arrival->kind == Arrival::Kind::packet) take_packet(arrival->bytes);
    }
    while (match_) {
        const std::string inputs = match_->inputs_to_send();
        if (inputs.empty()) break;
        transport_->send(link_, packet_of(Packet::inputs, inputs), Delivery::once);
    }
    transport_->flush();
}

void Client::take_packet(std::string_view bytes) {
    if (bytes.size() < 2) throw Error("a packet is empty");
    const std::string_view body = bytes.substr(1);
    switch (static_cast<Packet>(bytes.front())) {
    case Packet::message: take_message(read_message(body)); break;
    case Packet::charter: begin_match(body); break;
    case Packet::snapshot:
        if (match_) match_->take_snapshot(body);
        break;
    case Packet::replay: replay_ = body; break;
    default: throw Error("a packet is of no known kind");
    }
}

void Client::begin_match(std::string_view body) {
    if (phase_ != Phase::joined) throw Error("a match came before its lobby");
    match_ = game_->join(body.substr(1), {.epoch = static_cast<unsigned char>(body.front()),
                                          .people = self().playing ? self().people() : 1,
                                          .autopilot = request_.autopilot && self().playing});
    match_is_new_ = true;
    played_ = game_;
}

void Client::take_message(Message message) {
    constexpr std::size_t most_unread = 200;
    on(
        message, [&](Challenge& challenge) { answer(challenge); },
        [&](Welcome& welcome) {
            if (phase_ == Phase::joined) throw Error("it welcomed her twice");
            id_ = welcome.id;
            token_->keep(welcome.token);
        },
        [&](Farewell& farewell) {
            token_->keep("");
            close(cleaned(farewell.reason, longest_chat));
        },
        [&](Lobby& lobby) { enter(std::move(lobby)); },
        [&](Chat& line) {
            if (chat_.size() == most_unread) chat_.erase(chat_.begin());
            chat_.push_back({cleaned(line.text, longest_chat), cleaned(line.speaker, longest_name),
                             line.among_the_dead});
        },
        [&](Ended& ended) {
            if (phase_ != Phase::joined) throw Error("a match ended before its lobby came");
            played_ = game_;
            report_ = {parse_number<std::uint64_t>(ended.seed).value_or(0), Ticks{ended.ticks},
                       ended.outcome};
            if (request_.wants_replays) send(WantReplay{});
        },
        [](auto&) { throw Error("a message is one that only a client may send"); });
}

void Client::answer(const Challenge& challenge) {
    if (challenge.version != protocol_version) {
        close(fmt::format(
            "the server runs {} version of Gloam (protocol {}, and this is {}); both need the same",
            challenge.version > protocol_version ? "a newer" : "an older", challenge.version,
            protocol_version));
        return;
    }
    const Proof proof = prove(request_.password, challenge.salt, challenge.nonce);
    send(Hello{cleaned(request_.name, longest_name), cleaned(request_.room, longest_name),
               token_->text(), proof.key, proof.signature, request_.picks});
}

void Client::enter(Lobby lobby) {
    const auto game = std::ranges::find(games_, lobby.game,
                                        [](const OnlineGame& online) { return online.game->name; });
    if (game == games_.end())
        throw Error("it plays {}, which this release lacks", in_quotes(lobby.game));
    vet(lobby, id_, *game);
    game_ = &*game;
    lobby_ = std::move(lobby);
    phase_ = Phase::joined;
}

void Client::close(std::string reason) {
    if (std::exchange(phase_, Phase::closed) == Phase::closed) return;
    farewell_ = std::move(reason);
    if (!transport_) return;
    transport_->close(link_);
    transport_->flush();
}

Seconds Client::silence() const {
    const bool is_watching = lobby_.phase == RoomPhase::playing && match_ && self().playing;
    return is_watching ? Seconds(Clock::now() - heard_) : Seconds{};
}

const Lobby::Member& Client::self() const {
    return *std::ranges::find(lobby_.members, id_, &Lobby::Member::id);
}

// Her own readiness shows at once, and so isn't sent again while the answer is on its way.
void Client::send(const Message& message) {
    if (!transport_) return;
    transport_->send(link_, packet_of(message), Delivery::surely);
    const auto* const ready = std::get_if<Ready>(&message);
    for (Lobby::Member& member : lobby_.members) {
        if (ready != nullptr && member.id == id_) member.ready = ready->ready;
    }
}

std::shared_ptr<JoinedMatch> Client::take_match() {
    return match_ && match_->has_begun() && std::exchange(match_is_new_, false) ? match_ : nullptr;
}

} // namespace gloam
