#include "games/campus/screen/soundscape_events.hpp"

#include <algorithm>

namespace gloam::campus {
namespace {

std::string_view effect_of(Sign::What what) {
    using enum Sign::What;
    switch (what) {
    case door_opened: return "door_opened";
    case door_shut: return "door_shut";
    case unlocked: return "unlocked";
    case picked_lock: return "picked_lock";
    case lockpick_broke: return "lockpick_broke";
    case typed_code: return "typed_code";
    case refused: return "refused";
    case lights_off: return "lights_off";
    case lights_on: return "lights_on";
    case hid: return "hid";
    case came_out: return "came_out";
    case put_donut: return "put_donut";
    case drank: return "drank";
    case moved_highlight: return "moved_highlight";
    case equipped: return "equipped";
    case unequipped: return "unequipped";
    case jumped: return "jumped";
    case landed: return "landed";
    case slid: return "slid";
    case stumbled: return "stumbled";
    case got_coffee: return "got_coffee";
    case got_away: return "got_away";
    case paid_fine: return "paid_fine";
    case jailed: return "jailed";
    }
    return {};
}

struct EventSounder {
    Soundings& soundings;
    const Ears& ears;

    void tell(std::string_view effect, std::string_view kind = {}) const {
        soundings.push_back({std::string(effect).append(kind), ears.close()});
    }

    void operator()(const Sign& sign) const {
        using enum Sign::What;
        // Officers work doors too, and timers the lights. All the rest is her own doing.
        if (sign.what == door_opened || sign.what == door_shut || sign.what == lights_on) {
            soundings.push_back(
                {std::string(effect_of(sign.what)), ears.placed(sign.at, earshot::voice)});
            return;
        }
        tell(effect_of(sign.what));
        if (sign.what == stumbled) tell_what_she_struck();
    }

    void tell_what_she_struck() const {
        const auto* const run = std::get_if<Running>(&ears.view.mode);
        if (run == nullptr) return;
        const auto last =
            std::ranges::find_if(run->hurdles.rbegin(), run->hurdles.rend(),
                                 [](const Hurdle& hurdle) { return hurdle.is_struck; });
        if (last != run->hurdles.rend()) tell("struck_", name_of(last->hazard));
    }

    void operator()(const Footstep& step) const { tell("footfall_", name_of(step.footfall)); }

    void operator()(const Took& took) const {
        const Pickup& pickup = ears.floor().pickups[took.pickup];
        switch (pickup.what) {
        case Pickup::What::item: tell("took_", name_of(pickup.item)); break;
        case Pickup::What::note: tell("took_note"); break;
        case Pickup::What::clue: tell("took_clue"); break;
        }
    }

    void operator()(const Said& said) const {
        const Speaker speaker = said.line.speaker;
        const bool is_here = speaker == Speaker::narrator || speaker == Speaker::you ||
                             speaker == speaker_of(ears.view.progress.student);
        tell(is_here ? "aside" : "squelch");
    }

    void operator()(const Reacted& reacted) const {
        if (!std::holds_alternative<Walking>(ears.view.mode)) return;
        Source source = ears.voice_of(reacted.officer);
        switch (reacted.duty) {
        case Duty::patrolling:
        case Duty::at_ease:
        case Duty::eating: break; // he is heard for as long as he munches
        case Duty::chasing:
            source.range = earshot::shout;
            source.semitones = 0;
            soundings.push_back({"whistle", source});
            break;
        case Duty::listening:
        case Duty::startled:
        case Duty::looking:
        case Duty::tempted:
        case Duty::returning:
            soundings.push_back({std::string("officer_").append(name_of(reacted.duty)), source});
            break;
        }
    }

    void operator()(const Answered& answered) const {
        const Verdict& verdict = answered.verdict;
        if (is_answer(verdict.ploy)) {
            tell(verdict.is_believed ? "believed" : "doubted");
        } else if (verdict.ploy != Ploy::escape) {
            tell(name_of(verdict.ploy));
        }
    }

    void operator()(const ArgumentEnded& ended) const {
        switch (ended.how) {
        case ArgumentEnded::How::let_go: tell("let_go"); break;
        case ArgumentEnded::How::arrested: tell("handcuffs"); break;
        case ArgumentEnded::How::bolted: tell("bolted"); break;
        }
    }

    // A building's fanfare takes the place of its last level's.
    void operator()(const Finished& /*unused*/) const {
        const auto is_greater = [](const Event& event) {
            return std::holds_alternative<BuildingFinished>(event);
        };
        if (std::ranges::none_of(ears.view.events, is_greater)) tell("level_finished");
    }

    void operator()(const BuildingFinished& /*unused*/) const { tell("building_finished"); }
    void operator()(const ArgumentBegan& /*unused*/) const { tell("halt"); }
    void operator()(const RunBegan& /*unused*/) const { tell("set_off"); }
    void operator()(const Arrested& /*unused*/) const { tell("arrested"); }
    void operator()(const Arrived& /*unused*/) const { tell("arrived"); }
};

} // namespace

Source Ears::placed(Vec2 place, float range) const {
    constexpr float own_depth = 0.8F; // a shut door doesn't muffle its own slam
    const float gap = glm::distance(at(), place);
    const bool is_muffled =
        gap > own_depth && gap < range * 2 &&
        gap * floor().obstacles.clear_part(at(), place, view.visit.ajar) < gap - own_depth;
    return {.at = place, .range = range, .muffled = is_muffled};
}

Source Ears::voice_of(std::size_t officer) const {
    Source source = placed(view.visit.officers[officer].at, earshot::voice);
    source.semitones = pitch_of(floor().patrols[officer].persona);
    return source;
}

float pitch_of(Persona persona) {
    constexpr Each<Persona, float> pitches{{3, -3, -5, 5}};
    return pitches[persona];
}

void add_soundings(Soundings& soundings, const Event& event, const Ears& ears) {
    std::visit(EventSounder{soundings, ears}, event);
}

} // namespace gloam::campus
