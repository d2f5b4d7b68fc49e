#pragma once

// host, or join (and the local network) -> connecting -> lobby -> match -> results -> lobby

#include "app/pages.hpp"
#include "app/visit.hpp"

namespace gloam {

// A page of a visit. It keeps the connection going, and follows the room into each match.
class VisitPage : public Page {
public:
    explicit VisitPage(std::shared_ptr<Visit> visit) : visit_(std::move(visit)) {}

    void frame(App& app) final;

protected:
    virtual void show(App& app) = 0;

    [[nodiscard]] const std::shared_ptr<Visit>& visit() const { return visit_; }
    [[nodiscard]] Client& client() const { return visit_->client(); }
    void leave(App& app);
    [[nodiscard]] bool has_left() const { return leaving_; }

private:
    std::shared_ptr<Visit> visit_;
    bool leaving_ = false;
};

std::unique_ptr<Page> host_page(App& app);
std::unique_ptr<Page> join_page(App& app);

// The form filled in, the same with the cursor on its password, and the list that leads to them.
std::unique_ptr<Page> join_page(const JoinRequest& form);
std::unique_ptr<Page> password_page(const JoinRequest& form);
std::unique_ptr<Page> local_network_page(JoinRequest form);

// The profile gives what the plan leaves out: her name and her own picks.
std::unique_ptr<Page> connecting_page(App& app, Join plan,
                                      std::unique_ptr<BackgroundServer> own_server = {});
std::unique_ptr<Page> lobby_page(std::shared_ptr<Visit> visit);
std::unique_ptr<Page> online_match_page(App& app, std::shared_ptr<Visit> visit, JoinedMatch& match);
std::unique_ptr<Page> online_results_page(std::shared_ptr<Visit> visit,
                                          std::unique_ptr<MatchScreen> screen);

// Says what went wrong, and leads to the main menu.
std::unique_ptr<Page> trouble_page(std::string heading, std::string_view reason);

// The game that Host opens with, and that stands behind the pages on the way to a room.
const AnyGame& first_online_game();

} // namespace gloam
