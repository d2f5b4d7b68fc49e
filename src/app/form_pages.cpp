// Host and Join: what a player fills in on her way to a room.

#include "app/online_pages.hpp"
#include "catalog/games.hpp"
#include "core/error.hpp"
#include "core/names.hpp"
#include "core/text.hpp"
#include "ui/menu.hpp"

namespace gloam {
namespace {

constexpr MenuLayout form_from(float top) {
    return {.first = {640, top}, .size = {520, 48}, .pitch = {0, 57}};
}

TextField name_field(std::string name) {
    return {.text = std::move(name), .hint = "Guest", .most_letters = longest_name};
}

std::unique_ptr<BackgroundServer> open_own_server(const std::string& password) {
    ServerOptions options{.password = password, .rooms = 1};
    try {
        return std::make_unique<BackgroundServer>(options, online_games());
    } catch (const Error&) {
        options.port = 0; // the usual one may be taken; any other fault comes again
        return std::make_unique<BackgroundServer>(options, online_games());
    }
}

class HostPage : public Page {
public:
    explicit HostPage(const std::string& name)
        : name_(name_field(name)), menu_(name.empty() ? 0 : open) {}

    void frame(App& app) override {
        constexpr Rect panel{{330, 150}, {950, 570}};
        constexpr Vec2 advice{640, 256};
        Stage& stage = app.stage;
        draw_menu_panel(app, first_online_game(), "Host a game", panel);
        stage.text.draw("The room stays open for as long as you are in it.", advice, theme::aside);
        const std::array<MenuRow, 4> rows{{{.title = "Name", .field = &name_},
                                           {.title = "Password", .field = &password_},
                                           {"Open the room"},
                                           {"Back"}}};
        const auto answer = menu_.show(stage, rows, form_from(320));
        draw_menu_prompts(stage);
        if (backed_out(stage) || (answer && answer->row == back)) {
            app.go_to(main_menu_page());
        } else if (answer) {
            open_room(app);
        }
    }

    [[nodiscard]] std::string title() const override { return "Gloam: host"; }

private:
    static constexpr std::size_t open = 2;
    static constexpr std::size_t back = 3;

    void open_room(App& app) const {
        app.profile.keep_name(name_.text);
        try {
            auto server = open_own_server(password_.text);
            const JoinRequest request{.address = fmt::format("127.0.0.1:{}", server->port()),
                                      .password = password_.text};
            app.go_to(connecting_page(app, {request}, std::move(server)));
        } catch (const Error& error) {
            app.go_to(trouble_page("Could not host", error.what()));
        }
    }

    TextField name_;
    TextField password_{.hint = "None: anyone may join", .masked = true};
    Menu menu_;
};

class JoinPage : public Page {
public:
    enum Row : std::size_t { name, address, room, password, recent, join, network, back };

    JoinPage(const JoinRequest& form, Row focus) : name_(name_field(form.name)), menu_(focus) {
        address_.text = form.address;
        room_.text = form.room;
        password_.text = form.password;
    }

    void frame(App& app) override {
        constexpr Rect panel{{330, 70}, {950, 650}};
        Stage& stage = app.stage;
        draw_menu_panel(app, first_online_game(), "Join a game", panel);
        const auto& servers = app.profile.recent_servers();
        const std::array<MenuRow, 8> rows{{{.title = "Name", .field = &name_},
                                           {.title = "Address", .field = &address_},
                                           {.title = "Room", .field = &room_},
                                           {.title = "Password", .field = &password_},
                                           recent_row(servers),
                                           {"Join"},
                                           {"On this network"},
                                           {"Back"}}};
        const auto answer = menu_.show(stage, rows, form_from(194));
        draw_menu_prompts(stage);
        if (backed_out(stage) || (answer && answer->row == back)) {
            app.go_to(main_menu_page());
        } else if (answer && answer->row == recent) {
            step_recent(servers, answer->step);
        } else if (answer && answer->row == network) {
            app.profile.keep_name(name_.text);
            app.go_to(local_network_page(form()));
        } else if (answer && form().address.empty()) {
            menu_ = Menu(address);
        } else if (answer) {
            app.profile.keep_name(name_.text);
            app.go_to(connecting_page(app, {form()}));
        }
    }

    [[nodiscard]] std::string title() const override { return "Gloam: join"; }

private:
    [[nodiscard]] JoinRequest form() const {
        return {std::string(trimmed(address_.text)), name_.text, cleaned(room_.text, longest_name),
                password_.text};
    }

    // It is past the end if the form holds none of them.
    [[nodiscard]] std::size_t place_among(std::span<const Profile::Server> servers) const {
        const Profile::Server typed{address_.text, room_.text};
        return std::ranges::find(servers, typed) - servers.begin();
    }

    [[nodiscard]] MenuRow recent_row(std::span<const Profile::Server> servers) const {
        if (servers.empty()) return {.title = "Recent", .value = "None yet", .read_only = true};
        const std::size_t place = place_among(servers);
        if (place == servers.size()) return {"Recent", fmt::format("{} to choose from", place)};
        return {"Recent", fmt::format("{} of {}", place + 1, servers.size())};
    }

    void step_recent(std::span<const Profile::Server> servers, int step) {
        const std::size_t count = servers.size();
        const std::size_t place = place_among(servers);
        const Profile::Server& server =
            servers[place == count ? 0 : (place + count + step) % count];
        address_.text = server.address;
        room_.text = server.room;
    }

    TextField name_;
    TextField address_{.hint = "As the host's lobby shows it"};
    TextField room_{.hint = "Only on a server with several", .most_letters = longest_name};
    TextField password_{.hint = "If there is one", .masked = true};
    Menu menu_;
};

} // namespace

std::unique_ptr<Page> host_page(App& app) { return std::make_unique<HostPage>(app.profile.name()); }

std::unique_ptr<Page> join_page(const JoinRequest& form) {
    return std::make_unique<JoinPage>(form,
                                      form.address.empty() ? JoinPage::address : JoinPage::join);
}

std::unique_ptr<Page> password_page(const JoinRequest& form) {
    return std::make_unique<JoinPage>(form, JoinPage::password);
}

std::unique_ptr<Page> join_page(App& app) {
    const auto& servers = app.profile.recent_servers();
    const Profile::Server last = servers.empty() ? Profile::Server{} : servers.front();
    return join_page({.address = last.address, .name = app.profile.name(), .room = last.room});
}

} // namespace gloam
