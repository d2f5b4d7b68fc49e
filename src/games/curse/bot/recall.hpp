#pragma once

#include "games/curse/bot/senses.hpp"

namespace gloam::curse::bot {

// A fight, a death or a falling stone: worth a look, though nobody may be there now.
struct Commotion {
    Vec2 at{};
    Ticks when{};
};

// What a bot remembers of places and things.
class Recall {
public:
    explicit Recall(const Setup& setup);

    void take_in(const Glimpse& glimpse);
    void give_up_on(const Item& item);

    [[nodiscard]] const std::vector<Item>& items() const { return items_; }
    [[nodiscard]] const std::vector<Footprint>& prints() const { return prints_; }
    [[nodiscard]] const std::optional<Commotion>& commotion() const { return commotion_; }
    [[nodiscard]] bool has_been_near(Vec2 place) const;

private:
    void note_items(const Glimpse& glimpse);
    void note_prints(const Glimpse& glimpse);
    void note_commotion(const Glimpse& glimpse);

    const Setup* setup_;
    Grid<std::uint8_t> trodden_;
    std::vector<Item> items_;
    std::optional<Item> out_of_reach_;
    std::vector<Footprint> prints_; // the last few that she found of other witches'
    std::optional<Commotion> commotion_;
    Ticks own_throw_lands_{};
};

} // namespace gloam::curse::bot
