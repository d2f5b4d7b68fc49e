#include "net/switchboard.hpp"

#include "core/error.hpp"
#include "core/names.hpp"
#include "net/secrets.hpp"

#include <algorithm>

namespace gloam {
namespace {

// What is sent too often is passed over, and whoever keeps it up is sent away.
bool spend(auto& allowance, float cost = 1) {
    allowance.left -= cost;
    if (allowance.left < -10 * allowance.rate) throw Error("it sent too much");
    return allowance.left >= 0;
}

} // namespace

Switchboard::Switchboard(const ServerOptions& options, std::span<const OnlineGame> games,
                         Transport& transport)
    : options_(&options), transport_(&transport), games_(house_rules_of(options, games)),
      salt_(unguessable_text()), key_(prove(options.password, salt_, salt_).key) {
    advertise();
}

void Switchboard::take(const Arrival& arrival) {
    if (arrival.kind == Arrival::Kind::connected) {
        const Caller& caller = callers_[arrival.link] = {unguessable_text()};
        transport_->send(arrival.link, packet_of(Challenge{protocol_version, salt_, caller.nonce}),
                         Delivery::surely);
    } else if (arrival.kind == Arrival::Kind::disconnected) {
        forget(arrival.link, false);
    } else if (const auto caller = callers_.find(arrival.link); caller != callers_.end()) {
        try {
            take_packet(arrival.link, caller->second, arrival.bytes);
        } catch (const std::exception& error) {
            options_->log(
                fmt::format("a client was dropped: {}", cleaned(error.what(), longest_chat)));
            dismiss(arrival.link, Room::unacceptable);
        }
    }
}

void Switchboard::take_packet(Link link, Caller& caller, std::string_view bytes) {
    if (bytes.empty()) throw Error("it sent an empty packet");
    const auto kind = static_cast<Packet>(bytes.front());
    const std::string_view body = bytes.substr(1);
    if (kind == Packet::inputs && caller.room != nullptr) {
        const auto streams = static_cast<float>(caller.room->streams_on(link));
        if (spend(caller.inputs, 1 / streams)) caller.room->post_inputs(link, body);
        return;
    }
    if (kind != Packet::message) throw Error("it sent a packet of no known kind");
    const bool is_allowed = spend(caller.messages);
    const Message message = read_message(body);
    if (std::holds_alternative<Farewell>(message)) {
        forget(link, true);
        transport_->close(link);
    } else if (caller.room != nullptr) {
        if (is_allowed) caller.room->take(link, message);
    } else if (const auto* hello = std::get_if<Hello>(&message)) {
        greet(link, caller, *hello);
    } else {
        throw Error("it spoke before saying hello");
    }
}

void Switchboard::greet(Link link, Caller& caller, const Hello& hello) {
    try {
        const std::string key =
            is_sound({hello.key, hello.proof}, caller.nonce) ? lower_case(hello.key) : "";
        Room& room = room_for(hello, key);
        room.admit(link, hello);
        caller.room = &room;
        has_admitted_ = true;
    } catch (const Error& refusal) {
        options_->log(fmt::format("{} was refused: {}",
                                  in_quotes(cleaned(hello.player, longest_name)), refusal.what()));
        dismiss(link, refusal.what());
    }
}

// Joining a room creates it, with its first player's password unless the server has one.
Room& Switchboard::room_for(const Hello& hello, const std::string& key) {
    const auto require = [&](const std::string& needed) {
        if (needed.empty() || is_same_secret(needed, key)) return;
        throw Error("{}",
                    hello.key.empty() ? "this room needs a password" : "the password is wrong");
    };
    const std::string typed = cleaned(hello.room, longest_name);
    const std::string name = typed.empty() ? "main" : typed;
    if (!is_admitting_) throw Error("the server is shutting down");
    require(key_);
    auto room = rooms_.find(lower_case(name));
    if (room == rooms_.end()) {
        if (std::ssize(rooms_) >= options_->rooms)
            throw Error("the server is full: it has no space for another room");
        room =
            rooms_.try_emplace(lower_case(name), name, key, games_, *options_, *transport_).first;
    }
    require(room->second.key());
    return room->second;
}

void Switchboard::tick_callers() {
    constexpr Ticks time_to_say_hello = std::chrono::seconds(10);
    std::vector<Link> silent;
    for (auto& [link, caller] : callers_) {
        caller.inputs.refill();
        caller.messages.refill();
        if (caller.room == nullptr && ++caller.unannounced > time_to_say_hello)
            silent.push_back(link);
    }
    for (const Link link : silent) dismiss(link, "this game took too long to say hello");
}

void Switchboard::tick(int ticks, const std::function<void()>& meanwhile) {
    constexpr int rooms_running = 11;
    for (int i = 0; i < ticks; ++i) tick_callers();
    int ticked = 0;
    for (auto& [name, room] : rooms_) {
        for (int i = 0; i < ticks; ++i) tick_room(room);
        if (++ticked % rooms_running == 0) meanwhile();
    }

    const bool some_closed =
        std::erase_if(rooms_, [](const auto& entry) { return entry.second.is_empty(); }) > 0;
    age_ += Ticks(ticks);
    if (some_closed || age_.count() % ticks_a_second < ticks) advertise();
}

Occupancy Switchboard::occupancy() const {
    if (!has_admitted_) return Occupancy::unused;
    return rooms_.empty() ? Occupancy::deserted : Occupancy::occupied;
}

void Switchboard::tick_room(Room& room) {
    room.tick();
    for (const auto& [link, reason] : room.take_dismissed()) dismiss(link, reason);
}

void Switchboard::dismiss_everyone(const std::string& reason) {
    for (const auto& [link, caller] : std::exchange(callers_, {})) dismiss(link, reason);
    rooms_.clear();
}

void Switchboard::dismiss(Link link, const std::string& reason) {
    transport_->send(link, packet_of(Farewell{reason}), Delivery::surely);
    transport_->close(link);
    forget(link, true);
}

void Switchboard::forget(Link link, bool for_good) {
    const auto caller = callers_.extract(link);
    if (caller && caller.mapped().room != nullptr) caller.mapped().room->lose(link, for_good);
}

void Switchboard::advertise() {
    std::vector<Listing> listings;
    listings.reserve(rooms_.size());
    for (const auto& [name, room] : rooms_) listings.push_back(room.listing());
    if (listings.empty())
        listings.push_back(
            {.game = std::string(games_.front().game().game->name), .locked = !key_.empty()});
    transport_->advertise(answer_listing(listings));
}

} // namespace gloam
