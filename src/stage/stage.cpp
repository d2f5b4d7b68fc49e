#include "stage/stage.hpp"

#include "stage/mottle.hpp"

namespace gloam {
namespace {

Audio speakers_for(Window::Kind kind) {
    return kind == Window::Kind::offscreen ? Audio::silent() : Audio();
}

} // namespace

Stage::Stage(Window::Kind kind, std::optional<Audio> speakers)
    : window(kind, screen_size), audio(speakers ? std::move(*speakers) : speakers_for(kind)) {
    window.set_icon(load_picture("common/art/icon", 1).image);
    sound.load("common/sound");
}

void Stage::begin_frame(Seconds since_last) {
    elapsed = since_last;
    window.set_fullscreen(preferences.display.fullscreen);
    window.set_vsync(preferences.display.vsync);
    // Squared, a volume's steps sound about equal.
    const Volumes& volume = preferences.volume;
    audio.set_gains(squared(volume.master * volume.effects), squared(volume.master * volume.music));
    devices.poll();
    party.follow(devices);
    canvas.begin_frame();
    art.set_density(canvas.pixels_a_unit());
    text.begin_frame();
}

void Stage::end_frame() {
    canvas.flush();
    sound.update(elapsed);
}

std::optional<Vec2> Stage::pointer() const {
    if (!devices.pointer() || devices.prefers_pad()) return std::nullopt;
    return canvas.from_pixels(*devices.pointer());
}

float Stage::flicker(float time, float phase) const {
    return preferences.display.flashes ? gloam::flicker(time, phase) : 0;
}

void Stage::glow(Vec2 at, Vec2 radii, Rgba colour) {
    canvas.stretch(art.glow(), {at - radii, at + radii}, colour, Blend::add);
}

void Stage::blot(Vec2 at, Vec2 radii, Rgba colour) {
    canvas.stretch(art.blot(), {at - radii, at + radii}, colour);
}

} // namespace gloam
