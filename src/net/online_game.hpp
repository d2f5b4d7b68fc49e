#pragma once

// An online game with its types erased, as rooms and clients know it.

#include "match/any_game.hpp"

namespace gloam {

inline constexpr std::size_t largest_charter = 16 * mebibyte; // before it is packed

// A match on the server. A viewer is a seat, or any higher number for an onlooker.
class HostedMatch {
public:
    virtual ~HostedMatch() = default;

    // The Setup, packed for clients.
    [[nodiscard]] virtual const std::string& charter() const = 0;
    [[nodiscard]] virtual std::size_t seats() const = 0;

    // A client begins to be told what the viewer knows, from nothing. `epoch` marks its packets.
    virtual void attach(std::size_t viewer, unsigned epoch) = 0;
    // A bot keeps the seat, unless its player has left for good.
    virtual void detach(std::size_t viewer, bool for_good) = 0;

    // A malformed packet is an Error.
    virtual void take_inputs(std::size_t viewer, std::string_view body) = 0;

    virtual void tick() = 0;

    // It is empty once the match is over and the client has it all.
    virtual std::string snapshot(std::size_t viewer) = 0;

    [[nodiscard]] virtual bool sees_all(std::size_t viewer) const = 0;
    [[nodiscard]] virtual std::optional<MatchReport> report() const = 0;
    virtual const std::string& replay() = 0;
};

// The same match at a client. Each person there has a stream of snapshots and inputs of her own,
// which its epoch tells apart from the others'.
class JoinedMatch {
public:
    virtual ~JoinedMatch() = default;

    // A malformed packet is an Error.
    virtual void take_snapshot(std::string_view body) = 0;

    // The next packet of inputs that is due to be sent, or nothing.
    virtual std::string inputs_to_send() = 0;

    [[nodiscard]] virtual bool has_begun() const = 0;

    // One tick with nobody at the controls but the autopilot, if there is one.
    virtual void tick_unattended() = 0;

    // For a screen, which then does the ticking. It shares this match.
    virtual std::unique_ptr<AnySession> session() = 0;
};

// How a client takes part in a match.
struct Attendance {
    unsigned epoch = 0; // of the first person's stream; the others' follow it
    std::size_t people = 1;
    bool autopilot = false;
};

struct OnlineGame {
    const AnyGame* game = nullptr;
    std::size_t fewest_seats = 0;
    std::size_t most_seats = 0;
    std::size_t most_at_a_screen = 1; // and so on one connection
    Ticks between_snapshots{};

    // The options' seed is for what everyone may know; `secret_seed` is the match's.
    std::unique_ptr<HostedMatch> (*host)(const MatchOptions&, std::uint64_t secret_seed) = nullptr;
    std::shared_ptr<JoinedMatch> (*join)(std::string_view charter, const Attendance&) = nullptr;
};

} // namespace gloam
