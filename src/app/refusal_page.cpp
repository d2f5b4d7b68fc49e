#include "app/map_card.hpp"
#include "app/pages.hpp"
#include "core/log.hpp"
#include "ui/menu.hpp"

namespace gloam {
namespace {

class RefusalPage : public Page {
public:
    RefusalPage(const AnyGame& game, std::string_view reason) : game_(&game), reason_(reason) {}

    void frame(App& app) override {
        constexpr Rect panel{{280, 170}, {1000, 550}};
        constexpr Rect message{{320, 260}, {960, 450}};
        constexpr MenuLayout layout{.first = {640, 490}};
        draw_menu_panel(app, *game_, "The match can't begin", panel);
        draw_file_error(app.stage, reason_, message);
        const bool answered =
            menu_.show(app.stage, std::array{MenuRow{"Back"}}, layout).has_value();
        if (answered || backed_out(app.stage)) app.go_to(setup_page(app, *game_));
        draw_menu_prompts(app.stage);
    }

    [[nodiscard]] std::string title() const override { return window_title(*game_, "can't begin"); }

private:
    const AnyGame* game_;
    std::string reason_;
    Menu menu_;
};

} // namespace

std::unique_ptr<Page> refusal_page(const AnyGame& game, std::string_view reason) {
    warn(reason); // whole, with its paths
    return std::make_unique<RefusalPage>(game, reason);
}

} // namespace gloam
