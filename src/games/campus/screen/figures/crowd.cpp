#include "games/campus/screen/figures/crowd.hpp"

namespace gloam::campus {

void Crowd::take(const View& view) {
    const Visit& visit = view.visit;
    const bool has_arrived = std::ranges::any_of(
        view.events, [](const Event& event) { return std::holds_alternative<Arrived>(event); });
    if (has_arrived || floor_ != visit.floor || officers_.size() != visit.officers.size() ||
        her_.who() != speaker_of(view.progress.student)) {
        arrive(view);
    }
    const Floor& floor = setup_->floors[visit.floor];
    her_.take(setup_->rules, floor, view);
    for (std::size_t i = 0; i < officers_.size(); ++i)
        officers_[i].take(setup_->rules.officers, visit.officers[i]);
    chatter_.take(floor, view);
}

void Crowd::arrive(const View& view) {
    const Visit& visit = view.visit;
    floor_ = visit.floor;
    her_ = Heroine(view.progress.student, visit.her);
    officers_.clear();
    officers_.reserve(visit.officers.size());
    for (std::size_t i = 0; i < visit.officers.size(); ++i)
        officers_.emplace_back(setup_->floors[visit.floor].patrols[i].persona, visit.officers[i]);
    chatter_.hush();
}

void Crowd::pass_time(Seconds elapsed) {
    her_.pass_time(elapsed);
    for (Watchman& officer : officers_) officer.pass_time(elapsed);
    chatter_.pass_time(elapsed);
}

void Crowd::add_figures(Stage& stage, DepthQueue& upright, const LightMap& light, float art_scale,
                        float between) const {
    const Limelight lime{&stage, &light, art_scale, between};
    for (const Watchman& officer : officers_) officer.add_figure(lime, upright);
    her_.add_figure(lime, upright);
}

void Crowd::draw_marks(Stage& stage, const Projection& world, float between) const {
    constexpr Rect clear_of_hud{{12, 112}, {screen_size.x - 12, screen_size.y - 110}};
    constexpr float just_offstage = 120;
    her_.draw_mark(stage, world);
    std::optional<Vec2> tip;
    for (std::size_t i = 0; i < officers_.size(); ++i) {
        const Vec2 above = officers_[i].draw_mark(stage, world, between);
        if (i == chatter_.speaker()) tip = above;
    }
    if (tip && whole_screen.grown(just_offstage).contains(*tip))
        draw_speech(stage, chatter_.speech(), *tip, clear_of_hud);
}

} // namespace gloam::campus
