#pragma once

#include "games/possess/view/input.hpp"
#include "games/possess/view/view.hpp"
#include "ui/menu.hpp"

namespace gloam::possess {

// Something on the offer's table that can be chosen.
struct OfferSpot {
    enum class What { card, held, salvage };

    What what = What::card;
    int index = 0;
    Rect area{};

    [[nodiscard]] bool is(const OfferSpot& other) const {
        return what == other.what && index == other.index;
    }
};

// The cards, and under them what she holds and the button that salvages the offer. With no offer
// open there is only what she holds.
std::vector<OfferSpot> offer_spots(const Rules& rules, const View& view);

// Where the slots of her build lie, held or empty.
Rect build_slot_area(const Rules& rules, const View& view, int slot);

// The number that takes a card at once.
const Action& card_key(int card);

// The cursor on that table, worked by mouse, keys or pad.
class OfferCursor {
public:
    // Takes this frame's input, and gives what she has chosen, if anything.
    std::optional<Input> read(Stage& stage, const Rules& rules, const View& view);
    void advance(Seconds elapsed) { open_for_ += elapsed; }

    [[nodiscard]] Seconds open_for() const { return open_for_; }
    [[nodiscard]] bool is_on(const OfferSpot& spot) const { return focus_.is(spot); }

    // She has asked once to salvage what she holds, and must ask again.
    [[nodiscard]] bool is_doubting() const { return is_doubting_; }

private:
    void move_to(Stage& stage, const OfferSpot& spot);
    void steer(Stage& stage, std::span<const OfferSpot> spots);
    bool is_clicked(Stage& stage, std::span<const OfferSpot> spots);
    bool is_numbered(Stage& stage, std::span<const OfferSpot> spots);
    std::optional<Input> choose(Stage& stage, const Rules& rules, const View& view);

    OfferSpot focus_;
    Steering steering_;
    Seconds open_for_{};
    bool is_doubting_ = false;
};

void draw_offer(Stage& stage, const Rules& rules, const View& view, const OfferCursor& cursor);

} // namespace gloam::possess
