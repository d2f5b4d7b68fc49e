#include "games/squad/screen/helm/helm.hpp"

#include "games/squad/view/aim.hpp"
#include "games/squad/view/prowess.hpp"
#include "games/squad/view/works.hpp"
#include "ui/action.hpp"

namespace gloam::squad {
namespace {

bool is_right_click(const Devices& devices) {
    return devices.pressed(control_named("Mouse Right"));
}

bool is_cancel(const Devices& devices) {
    return menu_actions().back.pressed(devices) || is_right_click(devices);
}

std::optional<OpenSheet> sheet_for(const Standing& now, Order order) {
    switch (order) {
    case Order::gear: return sheet_of_gear(now);
    case Order::assemble: return sheet_of_recipes(now);
    case Order::build: return sheet_of_buildings(now);
    case Order::train: return sheet_of_skills(now);
    case Order::trade: return sheet_of_wares(now);
    case Order::bestiary: return sheet_of_species(now);
    default: return std::nullopt;
    }
}

std::optional<Chore::Kind> chore_for(const Standing& now, Order order) {
    using Kind = Chore::Kind;
    const Kind onward = must_hold(now.view, now.hero) ? Kind::hold : Kind::onward;
    switch (order) {
    case Order::explore:
        return now.rules.ways[Activity::exploration] == Way::manual ? Kind::explore : onward;
    case Order::onward: return onward;
    case Order::rest: return Kind::rest;
    case Order::gather: return Kind::gather;
    case Order::kit_out: return Kind::outfit;
    case Order::salvage: return Kind::salvage;
    default: return std::nullopt;
    }
}

// The worst off of herself and her neighbours.
Cell patient_for(const Standing& now) {
    const Board board = now.view.charts[now.hero.deck].board();
    const auto need = [&](const Hero& hero) {
        const bool is_near = hero.deck == now.hero.deck && board.steps(hero.at, now.hero.at) <= 1;
        return is_near ? most_health(now.rules, hero) - hero.health +
                             (hero.is_up() ? 0 : 1000 - hero.doom)
                       : -1;
    };
    return std::ranges::max_element(now.company.heroes, {}, need)->at;
}

} // namespace

std::vector<Cell> targets_for(const Standing& now, bool is_thrown) {
    const Terrain known{now.rules, *now.view.charts[now.hero.deck].tiles};
    std::vector<Cell> targets;
    for (const Sighted& foe : now.view.foes) {
        if (foe.deck == now.hero.deck &&
            !known.line(now.hero.at, foe.at, is_thrown ? &TileKind::bodies : &TileKind::shots)
                 .empty()) {
            targets.push_back(foe.at);
        }
    }
    std::ranges::stable_sort(targets, {},
                             [&](Cell at) { return known.board.steps(now.hero.at, at); });
    return targets;
}

void Helm::say(std::string text) { log_.push_back({Event::What::refused, std::move(text)}); }

void Helm::take(const View& view) {
    constexpr std::ptrdiff_t remembered = 200;
    for (const Event& event : view.events) {
        if (event.is_news()) chore_.reset();
        if (!event.text.empty() &&
            (log_.empty() || log_.back().text != event.text || event.what != Event::What::sighted))
            log_.push_back(event);
    }
    if (std::ssize(log_) > 2 * remembered) log_.erase(log_.begin(), log_.end() - remembered);
    const Hero& hero = view.company.heroes[who_];
    if (!hero.is_up() || (hero.course && !sheet_)) pick_next(view);
    if (view.company.is_asked) {
        open(sheet_of_breaking_off());
    } else if (sheet_ && sheet_kind_) {
        sheet_ = sheet_for(standing(view), *sheet_kind_);
    }
}

void Helm::pick_next(const View& view) {
    const std::vector<Hero>& heroes = view.company.heroes;
    for (std::size_t i = 1; i <= heroes.size(); ++i) {
        const Hero& hero = heroes[(who_ + i) % heroes.size()];
        if (!hero.is_up() || hero.course) continue;
        who_ = (who_ + i) % heroes.size();
        return;
    }
}

void Helm::drop_all() {
    command_.reset();
    chore_.reset();
    aim_.reset();
    sheet_.reset();
}

void Helm::open(OpenSheet sheet, std::optional<Order> kind) {
    drop_all();
    sheet_ = std::move(sheet);
    sheet_kind_ = kind;
    cursor_ = {};
}

// In a fight a chore takes just the one step, so that nobody is walked into trouble.
std::optional<Command> Helm::next_command(const View& view) {
    if (command_ || !chore_) return std::exchange(command_, std::nullopt);
    const std::optional<Command> command = chore_->next(*rules_, view);
    const bool is_first = !std::exchange(has_chore_begun_, true);
    if (!command && is_first)
        say(view.is_in_combat() ? "Not in the middle of a fight." : "There is nothing to be done.");
    if (!command || (view.is_in_combat() && chore_->kind() != Chore::Kind::order)) chore_.reset();
    return command;
}

void Helm::read(Stage& stage, const View& view, const Pointing& pointing) {
    const Devices& devices = stage.devices;
    const Cell way = compass_.read(devices, stage.elapsed);
    const bool is_click = menu_actions().click.pressed(devices);
    const auto hero = is_click && pointing.hero ? pointing.hero : digit_pressed(devices);
    if (hero && *hero < view.company.heroes.size()) {
        who_ = *hero;
        aim_.reset();
        chore_.reset();
        if (sheet_ && sheet_kind_) sheet_ = sheet_for(standing(view), *sheet_kind_);
    } else if (view.company.is_asked && !sheet_ && !command_) {
        open(sheet_of_breaking_off());
    } else if (sheet_) {
        read_sheet(stage, view);
    } else if (aim_) {
        read_aim(stage, view, pointing, way);
    } else if (chore_) {
        if (way != Cell() || is_click || is_cancel(devices) || order_pressed(devices))
            chore_.reset();
    } else {
        read_deck(stage, view, pointing, way);
    }
}

void Helm::read_sheet(Stage& stage, const View& view) {
    const Devices& devices = stage.devices;
    const auto pointer = stage.pointer();
    const bool clicks_away =
        pointer && menu_actions().click.pressed(devices) &&
        (SheetCursor::close.contains(*pointer) || !SheetCursor::panel.contains(*pointer));
    if (is_cancel(devices) || clicks_away) {
        stage.sound.play_in_menu("back");
        sheet_.reset();
    } else if (sheet_kind_ && entry_of(Order::next_hero).action.pressed(devices)) {
        who_ = (who_ + 1) % view.company.heroes.size();
        sheet_ = sheet_for(standing(view), *sheet_kind_);
    } else if (const auto wish = sheet_ ? cursor_.read(stage, *sheet_) : std::nullopt) {
        if (!sheet_kind_ || !std::holds_alternative<Command>(*wish)) sheet_.reset();
        grant(devices, view, *wish);
    }
}

void Helm::read_aim(Stage& stage, const View& view, const Pointing& pointing, Cell way) {
    const Devices& devices = stage.devices;
    const Board board = view.charts[view.company.heroes[who_].deck].board();
    if (!aim_) return;
    Aim& aim = *aim_;
    const bool is_click = menu_actions().click.pressed(devices);
    if (pointing.tile && (devices.pointer_moved() || is_click)) aim.at = *pointing.tile;
    if (const Cell next = board.wrapped(aim.at + way); board.contains(next)) aim.at = next;

    const auto order = is_click && pointing.order ? pointing.order : order_pressed(devices);
    if (is_cancel(devices)) {
        aim_.reset();
    } else if (order == Order::next_target || order == Order::next_hero) {
        const std::vector<Cell> targets = targets_for(standing(view), aim.order == Order::hurl);
        const auto next =
            static_cast<std::size_t>(std::ranges::find(targets, aim.at) - targets.begin()) + 1;
        if (!targets.empty()) aim.at = targets[next < targets.size() ? next : 0];
    } else if ((is_click && pointing.tile) || order == aim.order ||
               menu_actions().accept.pressed(devices)) {
        confirm(view, Aim(aim));
    }
}

// She may go on placing defences, one after another.
void Helm::confirm(const View& view, const Aim& aim) {
    if (aim.deed != Deed::build) aim_.reset();
    has_chore_begun_ = false;
    switch (aim.order) {
    case Order::shoot: command_ = {Deed::shoot, who_, aim.at}; break;
    case Order::hurl: command_ = {Deed::hurl, who_, aim.at}; break;
    case Order::shove: command_ = {Deed::shove, who_, aim.at}; break;
    case Order::build: command_ = {aim.deed, who_, aim.at, aim.index}; break;
    case Order::work: open(sheet_of_works(standing(view), aim.at)); break;
    case Order::all_step: chore_.emplace(Chore::Kind::order, who_, aim.at); break;
    default: click(view, aim.at);
    }
}

void Helm::read_deck(Stage& stage, const View& view, const Pointing& pointing, Cell way) {
    const Devices& devices = stage.devices;
    const Hero& hero = view.company.heroes[who_];
    const bool is_click = menu_actions().click.pressed(devices);
    const bool fights = view.is_in_combat(hero);
    if (const auto order = is_click && pointing.order ? pointing.order : order_pressed(devices)) {
        obey(devices, view, *order);
    } else if (way != Cell() && !(compass_.is_repeating() && fights)) {
        command_ = {fights ? Deed::step : Deed::march, who_,
                    view.charts[hero.deck].board().wrapped(hero.at + way)};
    } else if (is_click && pointing.tile) {
        click(view, *pointing.tile);
    } else if (is_right_click(devices)) {
        right_click(devices, view, pointing.tile.value_or(hero.at));
    } else if (menu_actions().accept.pressed(devices)) {
        const std::vector<Cell> targets = targets_for(standing(view), true);
        if (targets.empty()) obey(devices, view, Order::onward);
        if (!targets.empty()) click(view, targets.front());
    }
}

void Helm::right_click(const Devices& devices, const View& view, Cell at) {
    const Hero& hero = view.company.heroes[who_];
    const Chart& chart = view.charts[hero.deck];
    if (chart.board().steps(hero.at, at) == 1 &&
        hero_at(view.company.heroes, hero.deck, at) != nullptr) {
        command_ = {Deed::step, who_, at};
    } else if (at == hero.at || rules_->tiles[(*chart.tiles)[at]].changes.empty()) {
        open(sheet_of_commands(devices));
    } else {
        open(sheet_of_works(standing(view), at));
    }
}

// A click does the obvious thing.
void Helm::click(const View& view, Cell at) {
    const Hero& hero = view.company.heroes[who_];
    const Chart& chart = view.charts[hero.deck];
    const TileKind& tile = rules_->tiles[(*chart.tiles)[at]];
    const int steps = chart.board().steps(hero.at, at);
    const Hero* other = hero_at(view.company.heroes, hero.deck, at);
    const bool is_stairs = tile.role == Role::way_up || tile.role == Role::way_down;
    has_chore_begun_ = false;
    if (other != nullptr && other->is_up()) {
        who_ = static_cast<std::size_t>(other - view.company.heroes.data());
    } else if (steps == 1 && (other != nullptr || view.foe_at(hero.deck, at) != nullptr)) {
        command_ = {other != nullptr ? Deed::mend : Deed::step, who_, at};
    } else if (steps == 1 && is_stairs) {
        command_ = {Deed::climb, who_};
    } else if (at == chart.way_up.value_or(chart.goal)) {
        chore_.emplace(Chore::Kind::onward, who_);
    } else if ((*chart.tiles)[at] != unknown_tile && turns_for_hero(tile) == 0) {
        if (tile.build != Build::wall) open(sheet_of_works(standing(view), at));
    } else {
        chore_.emplace(Chore::Kind::travel, who_, at);
    }
}

void Helm::grant(const Devices& devices, const View& view, const Wish& wish) {
    has_chore_begun_ = false;
    if (const auto* command = std::get_if<Command>(&wish)) command_ = *command;
    if (const auto* aim = std::get_if<Aim>(&wish)) aim_ = *aim;
    if (const auto* chore = std::get_if<Chore>(&wish)) chore_ = *chore;
    if (const auto* order = std::get_if<Order>(&wish)) obey(devices, view, *order);
}

void Helm::begin_aiming(const View& view, Order order) {
    const Standing now = standing(view);
    if (order == Order::shoot && !item_for(*rules_, now.hero, Use::gun)) {
        say("She has no gun.");
    } else if (order == Order::hurl && !item_for(*rules_, now.hero, Use::missile)) {
        say("She has nothing to throw.");
    } else {
        const std::vector<Cell> targets = targets_for(now, order == Order::hurl);
        aim_ = {order, targets.empty() || order == Order::work ? now.hero.at : targets.front()};
    }
}

void Helm::obey(const Devices& devices, const View& view, Order order) {
    const Standing now = standing(view);
    if (auto sheet = sheet_for(now, order)) {
        open(std::move(*sheet), order);
        return;
    }
    if (const auto kind = chore_for(now, order)) {
        grant(devices, view, Chore(*kind, who_));
        return;
    }
    switch (order) {
    case Order::wait: command_ = {Deed::wait}; break;
    case Order::reload: command_ = {Deed::reload, who_}; break;
    case Order::stairs: command_ = {Deed::climb, who_}; break;
    case Order::mend: command_ = {Deed::mend, who_, patient_for(now)}; break;
    case Order::next_hero: pick_next(view); break;
    case Order::next_target:
        begin_aiming(view, item_for(*rules_, now.hero, Use::gun) ? Order::shoot : Order::look);
        break;
    case Order::log: open(sheet_of_messages(log_)); break;
    case Order::commands: open(sheet_of_commands(devices)); break;
    case Order::view:
    case Order::borg:
    case Order::faster:
    case Order::slower: for_screen_ = order; break;
    default: begin_aiming(view, order);
    }
}

} // namespace gloam::squad
