#include "games/curse/screen/viewer.hpp"

#include "drivers/frames.hpp"
#include "games/curse/view/sight.hpp"

namespace gloam::curse {
namespace {

class StagedSession : public Session<Setup, Input, View> {
public:
    explicit StagedSession(Scene& scene) : scene_(&scene) {}

    [[nodiscard]] bool is_over() const override { return scene_->state().outcome.has_value(); }
    void take_control() override {}
    [[nodiscard]] const Setup& setup() const override { return scene_->setup(); }
    void advance(std::span<const Input> inputs) override { scene_->press(ada, inputs.front()); }
    [[nodiscard]] View view(std::size_t /*person*/) const override { return scene_->view(ada); }

private:
    Scene* scene_;
};

} // namespace

Viewer::Viewer(Stage& stage, Scene staged)
    : scene(std::move(staged)), stage_(&stage),
      screen_(make_match_screen(stage, std::make_unique<StagedSession>(scene))) {}

void Viewer::run(Seconds time) {
    for (Ticks played{}; played < ticks(time); ++played) {
        stage_->elapsed = Seconds{1.0001F * tick_seconds};
        stage_->devices.poll();
        screen_->play(*stage_);
        stage_->sound.update(stage_->elapsed);
    }
}

Image Viewer::look() {
    stage_->begin_frame({});
    screen_->draw(*stage_, false);
    stage_->end_frame();
    return kept_for_viewing(stage_->window.read_frame());
}

Rect Viewer::on_screen(Vec2 centre, float tiles) const {
    const Rect frame = frame_of(scene.setup(), scene.view(ada).self.body);
    const Vec2 tile = screen_size / frame.size();
    return Rect::around((centre - frame.min) * tile, tile * tiles);
}

} // namespace gloam::curse
