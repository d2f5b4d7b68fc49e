#include "app/online_pages.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "net/neighbours.hpp"
#include "ui/menu.hpp"

namespace gloam {
namespace {

std::string line_for(const Listing& listing) {
    std::string line = capitalised(listing.game) + "  ·  ";
    line += listing.host.empty() ? listing.address : listing.host;
    if (!listing.room.empty()) line += "  ·  " + listing.room;
    line += fmt::format("  ·  {} player{}", listing.players, listing.players == 1 ? "" : "s");
    return listing.locked ? line + "  ·  password" : line;
}

// The search lasts only as long as this page does.
class LocalNetworkPage : public Page {
public:
    explicit LocalNetworkPage(JoinRequest form) : form_(std::move(form)) {}

    void frame(App& app) override {
        constexpr Rect panel{{270, 70}, {1010, 650}};
        constexpr Vec2 status{640, 176};
        constexpr MenuLayout layout{.first = {640, 230}, .size = {640, 46}, .pitch = {0, 52}};
        Stage& stage = app.stage;
        draw_menu_panel(app, first_online_game(), "On this network", panel);
        const std::vector<Listing> all = search_.poll();
        if (first_ >= all.size()) first_ = 0;
        const auto shown = std::span(all).subspan(first_, std::min(page_size, all.size() - first_));
        stage.text.draw(all.empty() ? "Looking for games…" : "Choose a room.", status,
                        theme::aside);

        std::vector<MenuRow> rows;
        for (const Listing& listing : shown) rows.push_back({line_for(listing)});
        if (all.size() > page_size) rows.push_back({"More"});
        rows.push_back({"Back"});
        const auto answer = menu_.show(stage, rows, layout);
        draw_menu_prompts(stage);
        if (backed_out(stage) || (answer && answer->row == rows.size() - 1)) {
            app.go_to(join_page(form_));
        } else if (answer && answer->row == shown.size()) {
            first_ += page_size;
        } else if (answer) {
            choose(app, shown[answer->row]);
        }
    }

    [[nodiscard]] std::string title() const override { return "Gloam: on this network"; }

private:
    static constexpr std::size_t page_size = 6;

    void choose(App& app, const Listing& listing) {
        form_.address = listing.address;
        form_.room = listing.room;
        const bool lacks_password = listing.locked && form_.password.empty();
        app.go_to(lacks_password ? password_page(form_) : connecting_page(app, {form_}));
    }

    JoinRequest form_;
    LocalSearch search_;
    std::size_t first_ = 0;
    Menu menu_;
};

} // namespace

std::unique_ptr<Page> local_network_page(JoinRequest form) {
    try {
        return std::make_unique<LocalNetworkPage>(std::move(form));
    } catch (const Error& error) {
        return trouble_page("Could not search", error.what());
    }
}

} // namespace gloam
