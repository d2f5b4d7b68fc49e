#include "games/hover/screen/couch.hpp"

#include "drivers/frames.hpp"

namespace gloam::hover {
namespace {

class CouchSession : public Session<Setup, Input, View> {
public:
    CouchSession(Scene& scene, const Company& company) : scene_(&scene), company_(company) {}

    [[nodiscard]] bool is_over() const override { return scene_->state().outcome.has_value(); }
    [[nodiscard]] bool is_private() const override { return company_.is_private; }
    [[nodiscard]] std::size_t people() const override { return company_.people; }
    [[nodiscard]] const Setup& setup() const override { return scene_->setup(); }
    void take_control() override {}

    void advance(std::span<const Input> inputs) override {
        for (std::size_t i = 0; i < inputs.size(); ++i) scene_->hold(Seat(i), inputs[i]);
        scene_->step();
    }

    [[nodiscard]] View view(std::size_t person) const override {
        View seen = scene_->view(Seat(person));
        if (company_.looks_on) seen.seat.reset();
        return seen;
    }

private:
    Scene* scene_;
    Company company_;
};

} // namespace

Couch::Couch(Stage& stage, Scene staged, const Company& company)
    : scene(std::move(staged)), stage_(&stage) {
    stage.begin_frame({});
    screen_ = make_match_screen(stage, std::make_unique<CouchSession>(scene, company));
}

Samples Couch::run(Seconds time) {
    Samples heard;
    for (Ticks played{}; played < ticks(time); ++played) {
        stage_->elapsed = Seconds{1.0001F * tick_seconds};
        stage_->devices.poll();
        screen_->play(*stage_);
        stage_->sound.update(stage_->elapsed);
        std::ranges::copy(stage_->audio.render(one_tick), std::back_inserter(heard));
    }
    return heard;
}

void Couch::run_ahead(Seconds time) {
    stage_->begin_frame({});
    screen_->run_ahead(*stage_, scene.state().time + time);
}

void Couch::strike(Seat by, Seat target) {
    Craft& victim = scene[target];
    victim.immunity = {};
    scene.state().rockets.push_back(
        {by, victim.motion.at, victim.motion.facing, scene.state().time});
    run(one_tick);
    victim.motion.velocity = {};
    run(0.3s);
}

Image Couch::look() {
    stage_->begin_frame({});
    screen_->draw(*stage_, false);
    stage_->end_frame();
    return kept_for_viewing(stage_->window.read_frame());
}

std::vector<Pose> parked(std::size_t count, std::size_t people) {
    std::vector<Pose> all;
    all.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
        all.push_back({{16 + 4 * static_cast<float>(i), 12}, north, i >= people});
    }
    return all;
}

} // namespace gloam::hover
