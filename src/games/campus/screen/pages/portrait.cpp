#include "games/campus/screen/pages/portrait.hpp"

#include "core/each.hpp"
#include "stage/puppet.hpp"

#include <fmt/core.h>

namespace gloam::campus {
namespace {

constexpr float portrait_height = 400; // in the art's pixels
constexpr float portrait_head_radius = 118;

struct Gallery {
    Motions motions{data_path("campus/portrait_motions.toml")};
    Each<Speaker, std::optional<Puppet>> puppets;

    Gallery() {
        for (const Speaker who : every<Speaker>()) {
            if (who == Speaker::narrator || who == Speaker::you) continue;
            puppets[who].emplace(fmt::format("campus/art/portraits/{}", name_of(who)), motions);
        }
    }
};

const Gallery& gallery() {
    static const Gallery loaded;
    return loaded;
}

// Two who face each other should neither breathe nor blink in step.
float own_time(const Sitter& sitter) {
    constexpr float stagger = 0.83F;
    return sitter.time + stagger * static_cast<float>(sitter.who);
}

std::string_view eyes_look(const Sitter& sitter) {
    constexpr float between_blinks = 3.7F;
    constexpr float blink = 0.13F;
    const bool can_blink = sitter.mood != Mood::shocked && sitter.mood != Mood::pleased;
    const bool is_due = std::fmod(own_time(sitter), between_blinks) > between_blinks - blink;
    return can_blink && is_due ? "blink" : name_of(sitter.mood);
}

std::string mouth_look(const Sitter& sitter) {
    constexpr float syllables_a_second = 5.5F;
    const bool has_moved =
        sitter.is_talking && std::fmod(sitter.time * syllables_a_second, 1.0F) < 0.55F;
    return fmt::format("{}{}", name_of(sitter.mood), has_moved ? "_open" : "");
}

// With the middle of its foot at the origin.
Posed portrait_posed(const Puppet& puppet, const Sitter& sitter, float size) {
    constexpr float breath = 3.2F; // seconds
    constexpr float mood_cycle = 1.8F;
    constexpr float phrase = 1.1F;
    const Motions& motions = gallery().motions;
    const float time = own_time(sitter);
    Pose pose{};
    motions["breathe"].loop(pose, time / breath);
    motions[name_of(sitter.mood)].loop(pose, time / mood_cycle);
    if (sitter.is_talking) motions["talk"].loop(pose, time / phrase);
    Posed posed = puppet.posed(pose, {.size = size, .unit = 1});
    if (!sitter.faces_left) return posed;
    for (Placement& part : posed.parts) {
        part.at.x = -part.at.x;
        part.scale.x = -part.scale.x;
        part.angle = -part.angle;
    }
    return posed;
}

// Draws a portrait a few parts at a time, so that only those that change are kept for each mood.
struct Easel {
    Stage& stage;
    const Puppet& puppet;
    const Sitter& sitter;
    Posed posed;
    float size = 1;
    Rgba tint{};

    void move_by(Vec2 shift) {
        for (Placement& part : posed.parts) part.at += shift;
    }

    void draw(std::initializer_list<std::string_view> parts, std::string_view look = {}) const {
        constexpr float sharpness_steps = 16; // one that grows mustn't be redrawn at every size
        Posed some = posed;
        puppet.keep_only(some, parts);
        puppet.draw(stage, some, {look, std::ceil(size * sharpness_steps) / sharpness_steps}, tint);
    }

    void draw_head() const {
        draw({"head"});
        draw({"eyes"}, eyes_look(sitter));
        draw({"mouth"}, mouth_look(sitter));
        draw({"nose", "hair", "cap", "near_brow", "far_brow"});
    }
};

} // namespace

void draw_portrait(Stage& stage, const Sitter& sitter, const Rect& area, Rgba tint) {
    const std::optional<Puppet>& puppet = gallery().puppets[sitter.who];
    if (!puppet) return;
    const float size = area.size().y / portrait_height;
    Easel easel{stage, *puppet, sitter, portrait_posed(*puppet, sitter, size), size, tint};
    easel.move_by({area.centre().x, area.max.y});
    // The art goes on below its foot, so that no gap opens as it moves.
    stage.canvas.clip({whole_screen.min, {screen_size.x, std::min(area.max.y, screen_size.y)}});
    easel.draw({"back", "body"});
    easel.draw_head();
    easel.draw({"prop"});
    // A question mark would read backwards.
    for (Placement& part : easel.posed.parts) {
        if (sitter.mood == Mood::doubtful) part.scale.x = std::abs(part.scale.x);
    }
    if (sitter.mood != Mood::calm) easel.draw({"mark"}, name_of(sitter.mood));
    stage.canvas.clip();
}

void draw_medallion(Stage& stage, const Sitter& sitter, Vec2 centre, float radius, float alpha) {
    constexpr float frame_radius = 48; // in the art's pixels
    const std::optional<Puppet>& puppet = gallery().puppets[sitter.who];
    if (!puppet) return;
    const Rgba tint = faded(white, alpha);
    const float size = radius * 0.84F / portrait_head_radius;
    const Sprite& frame = stage.art.sprite("campus/art/portraits/frame");
    stage.canvas.draw(frame, {.at = centre, .scale = Vec2(radius / frame_radius), .tint = tint});
    Easel easel{stage, *puppet, sitter, portrait_posed(*puppet, sitter, size), size, tint};
    easel.move_by(centre - puppet->peg(easel.posed, "face").value_or(Placement{}).at);
    easel.draw({"back"});
    easel.draw_head();
}

} // namespace gloam::campus
