#include "ui/party_desk.hpp"

#include "ui/menu.hpp"

namespace gloam {
namespace {

bool is_pressed_on(const Pad& pad, const Action& action) {
    return std::ranges::any_of(action.usual_binding().controls,
                               [&](Control control) { return pad.state.pressed(control); });
}

bool steers_menu(const Pad& pad) {
    const MenuActions& menu = menu_actions();
    return std::ranges::any_of(std::array{&menu.up, &menu.down, &menu.left, &menu.right},
                               [&](const Action* way) { return is_pressed_on(pad, *way); });
}

bool works_menus(Control key) {
    const MenuActions& menu = menu_actions();
    return std::ranges::any_of(
        std::array{&menu.up, &menu.down, &menu.left, &menu.right, &menu.accept},
        [&](const Action* one) {
            return std::ranges::count(one->usual_binding().controls, key) > 0;
        });
}

// Outside a match there is nothing to keep for her, and she can join again with one press.
void dismiss_unplugged(Party& party) {
    while (!party.lacking_pads().empty()) party.leave(party.lacking_pads().front());
}

} // namespace

void PartyDesk::open(Stage& stage, const Picks& own) const {
    Party& party = stage.party;
    dismiss_unplugged(party);
    if (party.is_shared()) return;
    party = {};
    if (const Pad* const pad = stage.devices.pad(stage.devices.pad_in_use())) {
        party.join(*pad);
        dress_newest(party, own);
    }
}

bool PartyDesk::serve_beside_menu(Stage& stage, const Picks& own) const {
    dismiss_unplugged(stage.party);
    // Someone alone who has picked up a pad to work the menu is let in without a fuss.
    if (stage.party.size() == 0 && std::ranges::any_of(stage.devices.pads(), steers_menu))
        open(stage, own);
    return admit(stage, own, true);
}

void PartyDesk::serve(Stage& stage, const Picks& own) const {
    Party& party = stage.party;
    const MenuActions& menu = menu_actions();
    dismiss_unplugged(party);
    std::vector<std::size_t> leavers;
    for (std::size_t person = 0; person < party.size(); ++person) {
        const Player& player = party.players()[person];
        const PlayerDevice hers(stage.devices, player);
        const Pad* const pad = stage.devices.pad(player.pad);
        const auto asks = [&](const Action& on_pad, const PlayerAction* at_keyboard) {
            return pad != nullptr ? is_pressed_on(*pad, on_pad) : hers.pressed(*at_keyboard);
        };
        const int step =
            int{asks(menu.right, sharing_.right)} - int{asks(menu.left, sharing_.left)};
        if (step != 0) {
            step_look(party, person, step);
            stage.sound.play_in_menu("cursor");
        }
        // For the only one, with a pad, going back is just that.
        if (asks(menu.back, sharing_.leave) && (party.is_shared() || pad == nullptr))
            leavers.insert(leavers.begin(), person);
    }
    admit(stage, own, false);
    if (leavers.empty()) return;
    for (const std::size_t person : leavers) party.leave(person);
    stage.sound.play_in_menu("back");
    stage.devices.spend_presses();
}

std::optional<Control> PartyDesk::key_to_join(const Devices& devices, std::size_t layout) const {
    const std::vector<Control> keys = keys_of(devices, layout);
    const auto found = std::ranges::find_if_not(keys, works_menus);
    return found == keys.end() ? std::nullopt : std::optional(*found);
}

bool PartyDesk::admit(Stage& stage, const Picks& own, bool beside_menu) const {
    Party& party = stage.party;
    const std::size_t before = party.size();
    for (std::size_t layout = 0; layout < layout_count; ++layout) {
        const bool asks = std::ranges::any_of(keys_of(stage.devices, layout), [&](Control key) {
            return stage.devices.pressed(key) && !(beside_menu && works_menus(key));
        });
        if (!asks || party.holds_layout(layout) || party.size() >= sharing_.most) continue;
        party.join_at_keyboard(layout);
        dress_newest(party, own);
    }
    for (const Pad& pad : stage.devices.pads()) {
        const bool asks = pad.state.pressed_a_button() &&
                          !is_pressed_on(pad, menu_actions().back) &&
                          !(beside_menu && steers_menu(pad));
        if (!asks || party.holds(pad) || party.size() >= sharing_.most) continue;
        party.join(pad);
        dress_newest(party, own);
    }
    if (party.size() == before) return false;
    stage.sound.play_in_menu("accept");
    stage.devices.spend_presses();
    return true;
}

// A mouse's button may be among a layout's controls, but a click is for the menus.
std::vector<Control> PartyDesk::keys_of(const Devices& devices, std::size_t layout) const {
    std::vector<Control> keys;
    for (const PlayerAction* action : sharing_.actions) {
        std::ranges::copy_if(action->at(layout).binding(devices).controls, std::back_inserter(keys),
                             is_key);
    }
    return keys;
}

void PartyDesk::dress_newest(Party& party, const Picks& own) const {
    const std::size_t newest = party.size() - 1;
    party.picks_of(newest)[look_.key] = stepped(look_, own, -1);
    step_look(party, newest, 1);
}

// It passes over the looks that others have.
void PartyDesk::step_look(Party& party, std::size_t person, int step) const {
    Picks& picks = party.picks_of(person);
    const auto wears_it = [&](const Player& player) {
        return picked(look_, player.picks) == picked(look_, picks);
    };
    for (std::size_t tried = 0; tried < look_.options.size(); ++tried) {
        picks[look_.key] = stepped(look_, picks, step);
        if (std::ranges::count_if(party.players(), wears_it) == 1) return;
    }
}

} // namespace gloam
