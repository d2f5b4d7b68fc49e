#include "games/hover/screen/split.hpp"

#include "games/hover/screen/hud_style.hpp"

namespace gloam::hover {
namespace {

template <class Thing>
void replace_hers(std::vector<Thing>& shown, const std::vector<Thing>& from, const auto& is_hers) {
    std::erase_if(shown, is_hers);
    std::ranges::copy_if(from, std::back_inserter(shown), is_hers);
}

} // namespace

std::vector<Rect> split_among(std::size_t people) {
    constexpr Vec2 half = {screen_size.x / 2, screen_size.y / 2};
    if (people <= 1) return {whole_screen};
    if (people == 2) return {{{0, 0}, {half.x, screen_size.y}}, {{half.x, 0}, screen_size}};
    return {Rect::at({0, 0}, half), Rect::at({half.x, 0}, half), Rect::at({0, half.y}, half),
            Rect::at(half, half)};
}

void take_own_part(View& shown, const View& hers) {
    // The end reaches each in a packet of her own, and its points must all come from one View.
    if (!hers.seat || shown.outcome || hers.outcome) return;
    const Seat seat = *hers.seat;
    const auto is_owned = [seat](const auto& thing) { return thing.owner == seat; };
    shown.craft.at(seat) = hers.craft.at(seat);
    replace_hers(shown.rockets, hers.rockets, is_owned);
    replace_hers(shown.flames.edit(), *hers.flames, is_owned);
    std::ranges::stable_sort(shown.flames.edit(), {}, &Flame::since);
    replace_hers(shown.events, hers.events, [seat](const Event& event) {
        const auto* const deed = std::get_if<Deed>(&event);
        return deed != nullptr && deed->craft == seat;
    });
}

void draw_divider(Stage& stage, const Rect& part, Rgb colour) {
    constexpr float gap = 2;
    constexpr float line = 4;
    constexpr float halo = 13;
    // What lies between two depths from an edge, and stops `trim` short of the other shared edge.
    const auto strip = [&](int axis, float from, float to, float trim) {
        const int other = 1 - axis;
        Rect area = part;
        const bool is_first = part.min[axis] == 0;
        area.min[axis] = is_first ? part.max[axis] - to : part.min[axis] + from;
        area.max[axis] = area.min[axis] + to - from;
        if (part.min[other] > 0) area.min[other] += trim;
        if (part.max[other] < screen_size[other]) area.max[other] -= trim;
        return area;
    };
    for (const int axis : {0, 1}) {
        if (part.size()[axis] >= screen_size[axis]) continue;
        const float near = part.min[axis] == 0 ? 0 : 1;
        stage.canvas.fill(strip(axis, line, halo, line), faded(colour, 0.3F * near),
                          faded(colour, 0.3F * (1 - near)), axis == 0);
        stage.canvas.fill(strip(axis, 0, gap, 0), opaque(neon::dark));
        stage.canvas.fill(strip(axis, gap, line, gap), opaque(colour));
    }
}

} // namespace gloam::hover
