#include "games/squad/screen/helm/orders.hpp"

#include "ui/action.hpp"
#include "world/board.hpp"

namespace gloam::squad {
namespace {

// In the order of Board::compass.
struct Ways {
    std::array<Action, 8> keys{Action{"Right", "L", "Pad Right"},
                               Action{"Down", "J", "Pad Down"},
                               Action{"Left", "H", "Pad Left"},
                               Action{"Up", "K", "Pad Up"},
                               Action{"PageDown", "N"},
                               Action{"End", "B"},
                               Action{"Home", "Y"},
                               Action{"PageUp", "U"}};
    Action number_pad{"Keypad 6", "Keypad 2", "Keypad 4", "Keypad 8",
                      "Keypad 3", "Keypad 1", "Keypad 7", "Keypad 9"};
    Action digits{"1", "2", "3", "4", "5", "6", "7", "8", "9", "0"};
    Action shift{"Left Shift", "Right Shift"};
};

const Ways& ways() {
    static const Ways all;
    return all;
}

// On most keyboards, that is the star.
bool is_shifted_eight(const Devices& devices) {
    return ways().shift.held(devices) && devices.pressed(control_named("8"));
}

} // namespace

const OrderEntry& entry_of(Order order) {
    static const std::array<OrderEntry, every<Order>().size()> entries{{
        {"Explore",
         {"X", "Pad Y"},
         "Picks up loot and looks into the unknown, until something new appears."},
        {"Onward",
         {"G", "Pad RT"},
         "Makes for the goal and takes it; then waits for any counterattack; then takes everybody "
         "up the stairs."},
        {"Rest",
         {"R"},
         "Waits until all are well and training is over. The counterattack's clock runs on."},
        {"Wait", {".", "Keypad 5", "Pad B"}, "Lets a turn go by. Everybody gets her breath back."},
        {"Next hero",
         {"Tab", "Pad RB"},
         "Picks who acts next. So does her digit, or a click on her. A step into her, or a right "
         "click, changes places."},
        {"Shoot", {"F", "Pad LT"}, "Aims her gun. Again, it fires."},
        {"Next target", {"Keypad *", "Pad LB"}, "Cycles through the foes to which she has a line."},
        {"Throw", {"T"}, "Aims her best missile. Again, it throws."},
        {"Reload", {"E"}, "From her own pockets, or from the shared inventory if she is calm."},
        {"Shove", {"S"}, "Pushes a foe beside her back, perhaps into something."},
        {"Mend", {"M"}, "Revives or patches up a neighbour, or herself."},
        {"Work on a tile",
         {"W"},
         "Shuts, forces, welds, smashes, digs or burns it. So does a right click."},
        {"All step",
         {"O"},
         "Each hero in turn takes one step toward a place. It is rarely the better choice."},
        {"Gather", {"V"}, "Calls everybody to her, from any deck."},
        {"Stairs", {"Z"}, "Takes the stairs that she is beside, up or down."},
        {"Gear", {"I"}, "What she has at hand, and the shared inventory."},
        {"Put together", {"C"}, "Makes something out of parts."},
        {"Kit out", {"Q"}, "Hands the best of the shared inventory round."},
        {"Salvage", {"\\"}, "Takes apart all that nobody needs."},
        {"Build", {"D"}, "Defences, and training rooms."},
        {"Train", {"A"}, "Her past and her skills, and spending her points."},
        {"Trade", {"P"}, "With a depot or a visitor, while there is one."},
        {"Bestiary", {"/"}, "All that is known of each species."},
        {"Messages", {"'"}, "What has happened, the latest first."},
        {"Look", {";"}, "Moves a cursor that explains what it is on. Accept travels there."},
        {"Tiles or glyphs", {"`", "Pad Select"}, "Changes between the two views."},
        {"Borg", {"F2"}, "Has the borg play for you, or stop."},
        {"Faster", {"="}, "Speeds the borg up."},
        {"Slower", {"-"}, "Slows the borg down."},
        {"Commands", {"Space", "Pad X"}, "This list."},
    }};
    return entries.at(static_cast<std::size_t>(order));
}

std::string key_of(const Devices& devices, Order order) {
    const std::vector<Control> controls =
        entry_of(order).action.controls(devices, devices.prefers_pad());
    return controls.empty() ? "" : label_of(controls[0]);
}

std::optional<Order> order_pressed(const Devices& devices) {
    if (is_shifted_eight(devices)) return Order::next_target;
    for (const Order order : every<Order>()) {
        if (entry_of(order).action.pressed(devices)) return order;
    }
    return std::nullopt;
}

std::optional<std::size_t> digit_pressed(const Devices& devices) {
    const std::vector<Control>& digits = ways().digits.usual_binding().controls;
    const auto found =
        std::ranges::find_if(digits, [&](Control control) { return devices.pressed(control); });
    if (found == digits.end() || is_shifted_eight(devices)) return std::nullopt;
    return found - digits.begin();
}

// A stick must settle for a moment, so that a diagonal isn't taken for the straight on its way.
Cell Compass::read(const Devices& devices, Seconds elapsed) {
    constexpr Seconds first_repeat{0.3F};
    constexpr Seconds next_repeat{0.08F};
    constexpr Seconds settling{0.06F};
    Cell way{};
    for (std::size_t i = 0; i < Board::compass.size(); ++i) {
        const Control number = ways().number_pad.usual_binding().controls[i];
        if (ways().keys.at(i).pressed(devices) || devices.pressed(number)) {
            held_ = Board::compass.at(i);
            until_repeat_ = first_repeat;
            is_repeating_ = false;
            return held_;
        }
        if ((ways().keys.at(i).held(devices) || devices.held(number)) &&
            Board::compass.at(i) == held_)
            way = held_;
    }
    const Vec2 stick = devices.left_stick();
    const bool is_tilted = way == Cell() && glm::length(stick) > 0.6F;
    if (is_tilted) way = glm::round(glm::normalize(stick) * 1.3F);
    const bool is_new = std::exchange(held_, way) != way;
    if (is_new) until_repeat_ = -settling - first_repeat;
    if (way == Cell()) return {};

    // Below zero it counts a stick's settling, upward.
    if (until_repeat_ < Seconds()) {
        until_repeat_ += elapsed;
        if (until_repeat_ < -first_repeat) return {};
        until_repeat_ = first_repeat;
        is_repeating_ = false;
        return way;
    }
    until_repeat_ -= elapsed;
    if (until_repeat_ > Seconds()) return {};
    until_repeat_ = next_repeat;
    is_repeating_ = true;
    return way;
}

ActionTable action_table() {
    constexpr auto names = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"east", "East"},
         {"south", "South"},
         {"west", "West"},
         {"north", "North"},
         {"south_east", "South-east"},
         {"south_west", "South-west"},
         {"north_west", "North-west"},
         {"north_east", "North-east"}});
    ActionTable table{
        .name = "squad",
        .rows = {},
        .fixed = {{"", "Step", &ways().number_pad}, {"", "Pick a hero", &ways().digits}}};
    for (std::size_t i = 0; i < names.size(); ++i) {
        table.rows.push_back({std::string(names.at(i).first), std::string(names.at(i).second),
                              &ways().keys.at(i), "Steps or strikes that way."});
    }
    for (const Order order : every<Order>()) {
        const OrderEntry& entry = entry_of(order);
        table.rows.push_back({std::string(names_of(order).at(static_cast<std::size_t>(order))),
                              std::string(entry.title), &entry.action, std::string(entry.help)});
    }
    return table;
}

ControlsCard controls_card() {
    const auto& keys = ways().keys;
    ControlsCard card{
        .tips = {{"squad/art/items/chip", "Take each deck's goal",
                  "It is marked on the map. Then go up the stairs,\nuntil the innermost deck is "
                  "yours."},
                 {"squad/art/items/knife", "One hero acts a turn",
                  "She tires after four actions, so take turns.\nMelee is usual; bullets are "
                  "scarce and loud."},
                 {"squad/art/items/kit", "Leave nobody to die",
                  "One who is dying must be revived within 20 turns."},
                 {"squad/art/items/hammer", "They come back",
                  "Counterattacks come by the clock.\nBuild defences, and train, before they do."},
                 {"squad/art/items/torch", "Point at anything",
                  "It explains itself, and every command is in a menu."}},
        .rows = {{"Move, strike", {&keys[3], &keys[2], &keys[1], keys.data()}, "", "Left stick"}}};
    for (const Order order : {Order::next_hero, Order::explore, Order::onward, Order::shoot,
                              Order::mend, Order::assemble, Order::kit_out, Order::commands}) {
        const OrderEntry& entry = entry_of(order);
        const bool has_button =
            std::ranges::any_of(entry.action.usual_binding().controls, is_on_pad);
        card.rows.push_back(
            {std::string(entry.title), {&entry.action}, "", has_button ? "" : "In Commands"});
    }
    return card;
}

} // namespace gloam::squad
