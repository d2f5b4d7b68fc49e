#pragma once

#include "app/chat_box.hpp"
#include "app/command.hpp"
#include "net/server.hpp"

namespace gloam {

// A player's time in one room, from connecting until she leaves, with or without a window.
class Visit {
public:
    // If she hosts, her server lasts as long as the visit.
    explicit Visit(Join plan, std::unique_ptr<BackgroundServer> own_server = {});

    // Call once a frame. It gives the report of a match that has just ended.
    std::optional<MatchReport> poll();

    // Says that she is ready, unless she has.
    void ready_up();

    [[nodiscard]] const JoinRequest& request() const { return plan_.request; }
    [[nodiscard]] bool is_hosting() const { return own_server_ != nullptr; }
    [[nodiscard]] bool has_stayed_long_enough() const;

    // Where others can join her.
    [[nodiscard]] std::vector<std::string> addresses() const;

    // The file of the match that ended last. It is empty until that has come.
    [[nodiscard]] const std::string& replay() const { return replay_; }

    Client& client() { return client_; }
    ChatBox& chat() { return chat_; }

private:
    Join plan_;
    std::unique_ptr<BackgroundServer> own_server_; // it outlasts the client, to hear her leave
    Client client_;
    ChatBox chat_;
    std::string replay_;
    Clock::time_point began_ = Clock::now();
};

} // namespace gloam
