#include "stage/stage.hpp"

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
    devices.poll();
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

void Stage::glow(Vec2 at, Vec2 radii, Rgba colour) {
    canvas.stretch(art.glow(), {at - radii, at + radii}, colour, Blend::add);
}

void Stage::blot(Vec2 at, Vec2 radii, Rgba colour) {
    canvas.stretch(art.blot(), {at - radii, at + radii}, colour);
}

} // namespace gloam
