#include "games/curse/bot/recall.hpp"

namespace gloam::curse::bot {
namespace {

constexpr int trodden_cell_size = 4;
constexpr std::ptrdiff_t most_prints = 48;

Cell trodden_cell(Vec2 place) { return cell_of(place) / trodden_cell_size; }

bool is_commotion(Noise::Kind kind) {
    using enum Noise::Kind;
    constexpr std::array stirring{landing, hit, backstab, deflect, thud, death, books, blast, cage};
    return std::ranges::find(stirring, kind) != stirring.end();
}

} // namespace

Recall::Recall(const Setup& setup)
    : setup_(&setup), trodden_(setup.land.size / trodden_cell_size + 1) {}

void Recall::take_in(const Glimpse& glimpse) {
    trodden_[trodden_.clamped(trodden_cell(glimpse.self.body.at))] = 1;
    note_items(glimpse);
    note_prints(glimpse);
    note_commotion(glimpse);
}

void Recall::give_up_on(const Item& item) {
    out_of_reach_ = item;
    std::erase(items_, item);
}

bool Recall::has_been_near(Vec2 place) const { return trodden_.nearest(trodden_cell(place)) != 0; }

// An item that was at her feet is either in her hands or gone, unless she still sees it.
void Recall::note_items(const Glimpse& glimpse) {
    std::erase_if(items_, [&](const Item& item) {
        return within(item.at, glimpse.self.body.at, setup_->rules.hands.pickup_reach);
    });
    for (const Item& item : glimpse.items) {
        if (item != out_of_reach_ && std::ranges::count(items_, item) == 0) items_.push_back(item);
    }
}

void Recall::note_prints(const Glimpse& glimpse) {
    const ClassId her_class = setup_->seats[glimpse.self.seat].look.witch_class;
    for (const Footprint& print : glimpse.new_prints) {
        const bool may_be_hers = print.witch_class == her_class && has_been_near(print.at);
        if (!may_be_hers) prints_.push_back(print);
    }
    if (std::ssize(prints_) > most_prints) {
        prints_.erase(prints_.begin(), prints_.end() - most_prints);
    }
}

void Recall::note_commotion(const Glimpse& glimpse) {
    const HandRules& hands = setup_->rules.hands;
    for (const Event& event : glimpse.events) {
        const auto* noise = std::get_if<Noise>(&event);
        if (noise == nullptr) continue;
        if (noise->kind == Noise::Kind::toss && noise->mine) {
            own_throw_lands_ = glimpse.time + ticks(Seconds{hands.throw_range / hands.throw_speed});
        }
        if (is_commotion(noise->kind) && glimpse.time > own_throw_lands_) {
            commotion_ = {noise->at, glimpse.time};
        }
    }
}

} // namespace gloam::curse::bot
