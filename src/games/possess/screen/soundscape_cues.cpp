#include "games/possess/screen/soundscape_cues.hpp"

namespace gloam::possess {
namespace {

using CueRank = SoundCue::Rank;

template <class Enum> std::string effect_named(Enum value, std::string_view ending = {}) {
    return std::string(name_of(value)).append(ending);
}

// A body sounds flatter with each stage of decay, and its kind's rot is heard with all it does.
void add_from_body(SoundCues& cues, SoundCue cue, const Who& who) {
    constexpr Each<Decay, float> flatness{{0, 1.5F, 3.5F}};
    constexpr float others_rot = 0.6F;
    const Decay decay = is_host(who.kind) ? who.decay : Decay::fresh;
    if (decay != Decay::fresh) {
        SoundCue rot{effect_named(who.kind, "_") + effect_named(decay),
                     who.is_her ? cue.rank : CueRank::scenery, cue.source};
        if (!who.is_her) rot.source.volume *= others_rot;
        cues.push_back(std::move(rot));
    }
    cue.source.semitones -= flatness[decay];
    cues.push_back(std::move(cue));
}

SoundCue cue_from(const Who& who, std::string effect, CueRank for_enemies, float volume = 1) {
    const bool looms = is_boss(who.kind);
    return {std::move(effect),
            who.is_her || looms ? CueRank::vital : for_enemies,
            {who.at, looms ? earshot::boss : earshot::fight, volume}};
}

std::string impact_of(std::optional<Move> move) {
    if (!move) return "hit_magic";
    using enum Move;
    constexpr std::array sharp{knife, dash, lance, thorn, roots, bite, keys, claw};
    constexpr std::array magic{bolt, teleport, spit, beam, wheel, halo, orbs, sigils, vanish};
    if (std::ranges::find(sharp, *move) != sharp.end()) return "hit_sharp";
    return std::ranges::find(magic, *move) != magic.end() ? "hit_magic" : "hit_blunt";
}

std::optional<std::string> landing_of(Move move) {
    constexpr std::array with_their_own{Move::slam, Move::teleport, Move::burrow, Move::vanish};
    if (std::ranges::find(with_their_own, move) == with_their_own.end()) return std::nullopt;
    return effect_named(move, "_landing");
}

struct CueWriter {
    SoundCues& cues;
    const View& view;

    void tell(std::string effect, float volume = 1, float semitones = 0) const {
        cues.push_back(cue_for_her(std::move(effect), view, volume, semitones));
    }
    void place(std::string effect, Vec2 at, CueRank rank) const {
        cues.push_back({std::move(effect), rank, {at, earshot::fight}});
    }

    void operator()(const Moved& moved) const {
        constexpr float own_wind_up = 0.45F; // it warns her of nothing, and she hears it most
        constexpr int rising_strikes = 4;    // a combo climbs a tone with each of so many
        const Who& who = moved.who;
        SoundCue cue = cue_from(who, effect_named(moved.move), CueRank::blow);
        switch (moved.moment) {
        case Moved::Moment::wound_up:
            if (who.kind == Kind::witch) return;
            cue.effect += "_wind_up";
            cue.rank = std::min(cue.rank, CueRank::warning);
            if (who.is_her) cue.source.volume = own_wind_up;
            break;
        case Moved::Moment::struck:
            cue.source.semitones = 2 * static_cast<float>(moved.strike % rising_strikes);
            break;
        case Moved::Moment::landed:
            cue.effect = landing_of(moved.move).value_or(effect_named(who.kind, "_step"));
            break;
        case Moved::Moment::spoiled: cue.effect = "spoiled"; break;
        }
        add_from_body(cues, std::move(cue), who);
    }

    void operator()(const Hit& hit) const {
        constexpr float heavy_blow = 40; // health
        const Who& target = hit.target;
        if (hit.blocked) {
            const bool by_ward = target.is_her && target.kind != Kind::guard;
            cues.push_back(cue_from(target, by_ward ? "warded" : "blocked", CueRank::blow));
            return;
        }
        const float weight = saturate(hit.damage / heavy_blow);
        SoundCue impact =
            cue_from(target, impact_of(hit.with), CueRank::blow, std::lerp(0.6F, 1.0F, weight));
        impact.source.semitones = std::lerp(2.0F, -2.0F, weight);
        cues.push_back(std::move(impact));
        if (target.is_her) tell("wounded", std::lerp(0.7F, 1.0F, weight));
        if (hit.fatal && !target.is_her) place("slain", target.at, CueRank::blow);
        if (hit.fatal) return;
        // A boss is hit many times a second, and mustn't drown its own wind-ups.
        SoundCue cry = cue_from(target, effect_named(target.kind, "_hurt"), CueRank::scenery);
        if (!target.is_her) cry.rank = CueRank::scenery;
        add_from_body(cues, std::move(cry), target);
    }

    void operator()(const Died& died) const {
        constexpr float last_breath = 0.5F;
        if (died.who.kind == Kind::witch) return; // the end of the run is heard in its place
        if (died.collapsed) place("collapsed", died.who.at, CueRank::blow);
        add_from_body(cues,
                      cue_from(died.who, effect_named(died.who.kind, "_death"), CueRank::blow,
                               died.collapsed ? last_breath : 1),
                      died.who);
    }

    // The host cries out as she takes it, so that she hears what she has become.
    void operator()(const Possessed& possessed) const {
        tell("entered_host");
        add_from_body(cues, cue_for_her(effect_named(possessed.host.kind, "_hurt"), view),
                      possessed.host);
    }

    void operator()(const Left& left) const {
        constexpr float under_the_next = 0.5F;
        tell(left.way == Left::Way::thrown_out ? "thrown_out" : "left_host",
             left.way == Left::Way::jumped ? under_the_next : 1);
    }

    void operator()(const MissileEnded& ended) const {
        place(effect_named(ended.kind, "_ended"), ended.at, CueRank::scenery);
    }

    void operator()(const HazardSprang& sprang) const {
        place(effect_named(sprang.kind, "_sprang"), sprang.area.at, CueRank::blow);
    }

    void operator()(const Entered& entered) const {
        tell("door_shut");
        if (entered.room == 0) tell("new_level");
    }

    void operator()(const Upgraded& /*upgraded*/) const { tell("upgraded"); }
    void operator()(const Salvaged& /*salvaged*/) const { tell("salvaged"); }

    void operator()(const Sign& sign) const {
        using enum Sign::What;
        const Who& who = sign.who;
        switch (sign.what) {
        case cast: tell("cast"); break;
        case refused: tell("refused"); break;
        case recharged: tell("recharged"); break;
        case decayed: tell(who.decay == Decay::failing ? "now_failing" : "now_worn"); break;
        case came_to: place("came_to", who.at, CueRank::blow); break;
        case tempered: cry_out(who); break;
        case called: place("called", who.at, CueRank::scenery); break;
        case arrived:
            place(is_among_eggs() ? "hatched" : "arrived", who.at, CueRank::scenery);
            break;
        case wave: tell("wave"); break;
        case phase: cry_out(who); break;
        case cleared: tell("cleared"); break;
        case dropped: place("dropped", who.at, CueRank::vital); break;
        case offered: tell("offered"); break;
        case mended: place("mended", who.at, CueRank::scenery); break;
        case dread: tell("dread"); break;
        }
    }

    // Its temper has changed. A lesser body has no roar, and makes its cry of pain a deeper one.
    void cry_out(const Who& who) const {
        constexpr float deeper = -4;
        const bool roars = is_boss(who.kind);
        SoundCue cry =
            cue_from(who, effect_named(who.kind, roars ? "_roar" : "_hurt"), CueRank::blow);
        if (!roars) cry.source.semitones = deeper;
        cues.push_back(std::move(cry));
    }

    [[nodiscard]] bool is_among_eggs() const {
        const Figure* const boss = view.boss();
        return boss != nullptr && boss->kind == Kind::broodmother;
    }
};

} // namespace

SoundCue cue_for_her(std::string effect, const View& view, float volume, float semitones) {
    return {std::move(effect),
            CueRank::vital,
            {.at = view.her().at, .volume = volume, .semitones = semitones}};
}

void add_cues(SoundCues& cues, const Event& event, const View& view) {
    std::visit(CueWriter{cues, view}, event);
}

void add_step(SoundCues& cues, const Figure& walker, bool on_bad_leg, bool in_water) {
    constexpr float light_step = 0.55F;
    constexpr float heavy_step = 0.75F;
    const Who who{
        .kind = walker.kind, .decay = walker.decay, .is_her = walker.is_her, .at = walker.at};
    const bool limps = on_bad_leg && walker.decay != Decay::fresh;
    SoundCue step = cue_from(who, effect_named(who.kind, "_step"), CueRank::scenery,
                             limps || is_boss(who.kind) ? heavy_step : light_step);
    if (!is_boss(who.kind)) step.source.range = earshot::murmur;
    if (in_water) cues.push_back({"splash", step.rank, step.source});
    if (limps) {
        add_from_body(cues, std::move(step), who);
    } else {
        cues.push_back(std::move(step));
    }
}

} // namespace gloam::possess
