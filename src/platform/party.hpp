#pragma once

#include "core/person.hpp"
#include "platform/devices.hpp"

namespace gloam {

// Two people can share a keyboard, each with keys of her own.
inline constexpr auto layout_titles = std::to_array<std::string_view>({"Left keys", "Right keys"});
inline constexpr std::size_t layout_count = layout_titles.size();

// One of the people at this screen.
struct Player {
    std::optional<std::size_t> layout{}; // if she is at the keyboard
    std::optional<PadId> pad{};          // if she has one that is plugged in
    Picks picks{};                       // for her personal choices

    std::string pad_identity{};
    PadId newest_when_lost = 0; // pads up to this one were already there when hers went

    [[nodiscard]] bool lacks_pad() const { return !layout && !pad; }
};

// Who holds which device. It outlasts matches. Someone alone may use every device, whether she has
// joined or not.
class Party {
public:
    [[nodiscard]] std::span<const Player> players() const { return players_; }
    [[nodiscard]] std::size_t size() const { return players_.size(); }
    [[nodiscard]] bool is_shared() const { return players_.size() > 1; }

    [[nodiscard]] bool holds(const Pad& pad) const;
    [[nodiscard]] bool holds_layout(std::size_t layout) const;

    void join(const Pad& pad);
    void join_at_keyboard(std::size_t layout) { players_.push_back({.layout = layout}); }
    void leave(std::size_t person);
    [[nodiscard]] Picks& picks_of(std::size_t person) { return players_.at(person).picks; }

    // "Player 1" and so on, each with her own picks over the `common` ones.
    [[nodiscard]] std::vector<Person> people(const Picks& common = {}) const;

    // Call once a frame. A pad that is plugged in goes to whoever has lost one, if it can be told
    // whose it is. Any other free pad goes to the first who lacks one when its button is pressed.
    void follow(Devices& devices);

    // Those whose pads are unplugged.
    [[nodiscard]] std::vector<std::size_t> lacking_pads() const;

private:
    [[nodiscard]] std::optional<std::size_t> owner_of(const Pad& pad) const;
    void hand_over(const Pad& pad, std::size_t person);

    std::vector<Player> players_;
    PadId newest_pad_ = -1;
};

// "Player 1" for person 0.
std::string player_name(std::size_t person);

} // namespace gloam
