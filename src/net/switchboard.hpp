#pragma once

#include "net/room.hpp"

namespace gloam {

// A server without its clock: it vets each connection, and passes it to its room.
class Switchboard {
public:
    Switchboard(const ServerOptions& options, std::span<const OnlineGame> games,
                Transport& transport);

    void take(const Arrival& arrival);
    // Each room has all its ticks together. `meanwhile` is called after every few rooms, and may
    // `take`.
    void tick(
        int ticks = 1, const std::function<void()>& meanwhile = [] {});
    void dismiss_everyone(const std::string& reason);

    void admit_nobody() { is_admitting_ = false; }
    [[nodiscard]] Occupancy occupancy() const;
    [[nodiscard]] std::size_t callers() const { return callers_.size(); }
    [[nodiscard]] bool is_idle() const { return callers_.empty() && rooms_.empty(); }

private:
    // So many a second, and a few seconds' worth at once.
    struct Allowance {
        float rate = 0;
        float left = 3 * rate;

        void refill() { left = std::min(left + rate * tick_seconds, 3 * rate); }
    };
    struct Caller {
        std::string nonce;
        Room* room = nullptr;
        Ticks unannounced{};
        Allowance inputs{90}; // for each of her seats
        Allowance messages{8};
    };

    void take_packet(Link link, Caller& caller, std::string_view bytes);
    void greet(Link link, Caller& caller, const Hello& hello);
    Room& room_for(const Hello& hello, const std::string& key);
    void dismiss(Link link, const std::string& reason);
    void forget(Link link, bool for_good);
    void tick_callers();
    void tick_room(Room& room);
    void advertise();

    const ServerOptions* options_;
    Transport* transport_;
    std::vector<HouseRules> games_;
    std::string salt_;
    std::string key_; // of the server's own password
    std::map<Link, Caller> callers_;
    std::map<std::string, Room> rooms_; // by name, in lower case
    Ticks age_{};
    bool is_admitting_ = true;
    bool has_admitted_ = false;
};

} // namespace gloam
