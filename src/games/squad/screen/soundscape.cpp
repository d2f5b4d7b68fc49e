#include "games/squad/screen/soundscape.hpp"

#include <set>

namespace gloam::squad {

std::string_view effect_for(const Event& event) {
    using enum Event::What;
    switch (event.what) {
    case refused: return "refuse";
    case struck: return "strike";
    case wounded: return "wound";
    case mended: return "mend";
    case flew: return "whoosh";
    case fired: return event.subject == "gun" ? "gun" : "zap";
    case blast: return "blast";
    case changed: return event.subject == "open" || event.subject == "shut" ? "door" : "clang";
    case worked:
    case build:
    case craft: return "clang";
    case defeated: return "defeat";
    case handled: return "handle";
    case found:
    case trade:
    case train: return "find";
    case heard: return "afar";
    case sighted: return "sighting";
    case fell: return "fall";
    case warned:
    case counterattack: return "alarm";
    case levelled:
    case milestone: return "triumph";
    case deck: return "door";
    default: return {};
    }
}

float danger_in(const View& view) {
    if (view.company.raid && view.company.raid->has_come) return 1;
    const auto hunters = std::ranges::count(view.foes, Mood::hunting, &Sighted::mood);
    return hunters == 0 ? 0 : std::min(0.3F + 0.1F * static_cast<float>(hunters), 0.7F);
}

void sound_out(Sound& sound, const View& view, const Hero& listener, bool has_moved) {
    constexpr float carries = 30; // tiles
    const Board board = view.charts[listener.deck].board();
    sound.listen_from(Vec2(), true);
    if (has_moved) sound.play("step");
    std::set<std::string_view> played;
    for (const Event& event : view.events) {
        const std::string_view effect = effect_for(event);
        if (effect.empty() || !played.insert(effect).second) continue;
        if (event.what == Event::What::heard && event.at != event.from) {
            sound.play(
                effect,
                {.at = Vec2(event.at - event.from) * 8.0F, .range = carries, .muffled = true});
        } else if (event.at == Cell() || event.deck != listener.deck ||
                   event.what >= Event::What::fell) {
            sound.play(effect);
        } else {
            sound.play(effect, {.at = board.offset(listener.at, event.at), .range = carries});
        }
    }
}

} // namespace gloam::squad
