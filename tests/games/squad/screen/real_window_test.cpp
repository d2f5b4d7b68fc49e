#include "drivers/windowed.hpp"
#include "games/squad/screen/helm/sheet_cursor.hpp"
#include "games/squad/screen/on_screen.hpp"
#include "games/squad/screen/overlay.hpp"
#include "games/squad/view/quartermaster.hpp"
#include "match/solo_session.hpp"

namespace gloam::squad {
namespace {

// Plays in a real window, by its mouse alone or its keys alone. In a fight it does as the borg
// would; otherwise it uses the one-key chores.
class Skipper {
public:
    Skipper(bool has_mouse, std::unique_ptr<AnySession> session)
        : has_mouse_(has_mouse), bridge_(window_.stage, std::move(session)),
          rules_(&bridge_.session().setup().rules),
          borg_(bridge_.session().setup(), "normal", Random(1)) {
        window_.desktop.act("mousemove 1275 5");
    }

    [[nodiscard]] View view() const { return bridge_.session().view(0); }
    [[nodiscard]] Tutor& tutor() const { return *bridge_.session().tutor(); }
    void look() const {
        bridge_.look();
        window_.stage.window.present();
    }

    void give(Order order) {
        const View now = view();
        const std::vector<OrderButton> buttons = order_buttons({*rules_, now, who_}, true);
        const auto button = std::ranges::find(buttons, order, &OrderButton::order);
        if (!has_mouse_) {
            key(key_of(window_.stage.devices, order));
        } else if (button != buttons.end()) {
            click(button->area.centre());
        } else {
            give(Order::commands);
            choose(static_cast<std::size_t>(order));
        }
    }
    // Does the first thing that a row of the open sheet offers.
    void choose(std::size_t row) {
        if (has_mouse_) {
            if (row > 0) click(SheetCursor().area_of_row(row).centre());
            click(SheetCursor::area_of_option(0).centre());
            return;
        }
        for (std::size_t i = 0; i < row; ++i) key("Down");
        key("Return");
    }
    void close_all() {
        for (int i = 0; i < 9 && bridge_.screen->takes_back(); ++i) {
            if (has_mouse_) click(SheetCursor::close.centre(), i % 2 == 0 ? 3 : 1);
            if (!has_mouse_) key("Escape");
        }
    }
    void pick(std::size_t who) {
        who_ = who;
        if (has_mouse_) click(area_of_hero(who).centre());
        if (!has_mouse_) key(std::to_string(who + 1));
    }
    // Of the tile that far from her, while aiming.
    void aim_at(Cell offset) {
        if (has_mouse_) {
            click(bridge_.pixel_of(offset));
            return;
        }
        for (; offset != Cell(); offset -= glm::sign(offset)) key(key_for(glm::sign(offset)));
        look();
        key("Return");
    }

    void take_a_turn() {
        close_all();
        const View now = view();
        const Command command = borg_.think(now);
        if (command.deed != Deed::wait && !now.company.is_asked) pick(command.hero);
        const Hero& hero = now.company.heroes[who_];
        const Cell way = now.charts[hero.deck].board().offset(hero.at, command.at);
        if (now.company.is_asked) {
            choose(0);
        } else if (command.deed == Deed::step) {
            step_toward(now, way);
        } else {
            give(order_for(now, command.deed, way));
        }
    }

private:
    static std::string key_for(Cell way) {
        return std::string("YKUH.LBJN").substr(3 * (way.y + 1) + way.x + 1, 1);
    }
    Order order_for(const View& now, Deed deed, Cell way) const {
        if (deed == Deed::mend) return Order::mend;
        if (now.is_in_combat()) return Order::wait;
        if (deed == Deed::wait) return idling(now);
        if (deed == Deed::march && way == Cell()) return Order::gather;
        return next_outfitting(*rules_, now.company) ? Order::kit_out : Order::onward;
    }
    Order idling(const View& now) const {
        const auto is_hurt = [&](const Hero& hero) {
            return hero.health < most_health(*rules_, hero);
        };
        return std::ranges::any_of(now.company.heroes, is_hurt) ? Order::rest : Order::wait;
    }
    void step_toward(const View& now, Cell way) {
        if (!has_mouse_) {
            key(key_for(way));
            return;
        }
        const Hero& hero = now.company.heroes[who_];
        const Cell at = now.charts[hero.deck].board().wrapped(hero.at + way);
        click(bridge_.pixel_of(way), hero_at(now.company.heroes, hero.deck, at) != nullptr ? 3 : 1);
    }
    void key(const std::string& name) {
        const std::string spelt = name.size() == 1 || name == "Space" ? lower_case(name) : name;
        send("key " + (name == "." ? "period" : spelt));
    }
    void click(Vec2 pixel, int button = 1) {
        send(fmt::format("mousemove {:.0f} {:.0f} click --delay 0 {}", pixel.x, pixel.y, button));
    }
    void send(const std::string& words) {
        window_.desktop.act(words);
        bridge_.settle();
    }

    bool has_mouse_;
    mutable Windowed window_;
    Bridge bridge_;
    const Rules* rules_;
    Borg borg_;
    std::size_t who_ = 0;
};

class RealWindow : public testing::TestWithParam<bool> {};

TEST_P(RealWindow, PlaysTheTeachingScenario) {
    Skipper skipper(GetParam(), open_drill({}));
    std::size_t shown = 99;
    for (int i = 0; i < 200 && !skipper.view().ending; ++i) {
        const Lesson& lesson = skipper.tutor().lesson();
        if (std::exchange(shown, lesson.index) != lesson.index) skipper.look();
        if (lesson.task != "craft") {
            skipper.take_a_turn();
            continue;
        }
        skipper.give(Order::rest);
        skipper.give(Order::assemble);
        skipper.choose(0);
        skipper.close_all();
    }
    EXPECT_EQ(skipper.view().ending, Ending::won);
}

std::unique_ptr<AnySession> campaign_by(const std::string& rules) {
    return std::make_unique<SoloSession<Squad>>(
        MatchOptions{.rules = rules, .people = {{"Ada", {}}}});
}

// These two are long, so they are run by name, with --gtest_also_run_disabled_tests.
TEST_P(RealWindow, DISABLED_PlaysADeck) {
    Skipper skipper(GetParam(), campaign_by("everything"));
    for (int i = 0; i < 2000 && skipper.view().company.deepest == 0; ++i) {
        if (i % 25 == 12) skipper.look();
        skipper.take_a_turn();
    }
    EXPECT_EQ(skipper.view().company.deepest, 1);
}

TEST_P(RealWindow, DISABLED_PlaysFromTrainingThroughACounterattack) {
    Exercise staged(
        {Drawing{"*.........*####*.....*", "...........####.......", "..12$......+..+....<..",
                 "..34.......####.......", "*.........*####*.....*"},
         Drawing{">"}},
        "ship.decks = ['promenade', 'bridge']\ndecks.promenade.raid = 150\ncampaign.warning = 120");
    staged.state.company.raid = {0, 5000};
    staged.state.company.experience = 400;
    for (const auto* part : {"wood", "cloth", "scrap", "wire", "circuit", "cleaver"})
        staged.stock(part, 9);
    Skipper skipper(GetParam(), std::make_unique<StagedShip>(staged));
    skipper.close_all();
    skipper.pick(1);
    skipper.give(Order::onward);
    skipper.look();
    skipper.close_all();
    skipper.give(Order::kit_out);
    for (const auto& [row, offset] :
         {std::pair{6, Cell(2, 1)}, {5, {3, -1}}, {5, {4, 1}}, {2, {7, 0}}}) {
        skipper.give(Order::build);
        skipper.choose(row);
        skipper.aim_at(offset);
        skipper.close_all();
    }
    skipper.give(Order::train);
    skipper.choose(0);
    skipper.look();
    skipper.close_all();
    for (int i = 0; i < 900 && !skipper.view().ending && skipper.view().company.feats.raids == 0;
         ++i) {
        if (skipper.view().is_in_combat() && i % 15 == 0) skipper.look();
        skipper.take_a_turn();
    }
    const Company company = skipper.view().company;
    EXPECT_EQ(company.feats.built, 4);
    EXPECT_EQ(company.heroes[1].skills[Skill::blades], 1);
    EXPECT_EQ(company.feats.raids, 1);
}

INSTANTIATE_TEST_SUITE_P(, RealWindow, testing::Bool(),
                         [](const auto& one) { return one.param ? "ByMouse" : "ByKeys"; });

} // namespace
} // namespace gloam::squad
