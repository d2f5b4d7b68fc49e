#pragma once

#include "games/squad/screen/helm/sheet_cursor.hpp"

namespace gloam::squad {

// What the pointer is on in this frame.
struct Pointing {
    std::optional<Cell> tile{};
    std::optional<std::size_t> hero{};
    std::optional<Order> order{};
};

// Turns the player's keys, clicks and pad into Commands, by way of sheets, aiming and chores.
class Helm {
public:
    // The Rules must outlive it.
    explicit Helm(const Rules& rules) : rules_(&rules) {}

    // Call after each Command.
    void take(const View& view);

    // Call once a frame. What it asks for is then to be had from these two.
    void read(Stage& stage, const View& view, const Pointing& pointing);
    std::optional<Command> next_command(const View& view);
    std::optional<Order> take_order_for_screen() {
        return std::exchange(for_screen_, std::nullopt);
    }

    void pick(std::size_t hero) { who_ = hero; }
    void drop_all();

    [[nodiscard]] std::size_t who() const { return who_; }
    [[nodiscard]] const std::optional<Aim>& aim() const { return aim_; }
    [[nodiscard]] const std::optional<OpenSheet>& sheet() const { return sheet_; }
    [[nodiscard]] const SheetCursor& cursor() const { return cursor_; }
    [[nodiscard]] const std::optional<Chore>& chore() const { return chore_; }
    [[nodiscard]] const std::vector<Event>& log() const { return log_; }

private:
    [[nodiscard]] Standing standing(const View& view) const { return {*rules_, view, who_}; }

    void read_sheet(Stage& stage, const View& view);
    void read_aim(Stage& stage, const View& view, const Pointing& pointing, Cell way);
    void read_deck(Stage& stage, const View& view, const Pointing& pointing, Cell way);
    void click(const View& view, Cell at);
    void right_click(const Devices& devices, const View& view, Cell at);
    void grant(const Devices& devices, const View& view, const Wish& wish);
    void obey(const Devices& devices, const View& view, Order order);
    void begin_aiming(const View& view, Order order);
    void confirm(const View& view, const Aim& aim);
    void open(OpenSheet sheet, std::optional<Order> kind = {});
    void pick_next(const View& view);
    void say(std::string text);

    const Rules* rules_;
    std::size_t who_ = 0;
    Compass compass_;
    std::optional<Command> command_;
    std::optional<Order> for_screen_;
    std::optional<Chore> chore_;
    bool has_chore_begun_ = false;
    std::optional<Aim> aim_;
    std::optional<OpenSheet> sheet_;
    std::optional<Order> sheet_kind_; // if it is one that follows the View
    SheetCursor cursor_;
    std::vector<Event> log_;
};

// The foes to which she has a line, whoever sees them, from the nearest.
std::vector<Cell> targets_for(const Standing& now, bool is_thrown);

} // namespace gloam::squad
