#include "games/campus/screen/figures/figure.hpp"
#include "games/campus/screen/place/place_painter.hpp"
#include "games/campus/screen/screens.hpp"
#include "games/campus/view/beat.hpp"
#include "games/campus/view/floor_reader.hpp"
#include "ui/tick_clock.hpp"

namespace gloam::campus {
namespace {

// She crouches behind a display case, while two officers go round it.
View stake_out(const Setup& setup) {
    View view{.visit = arrival_at(*setup.floors.begin(), {}), .mode = Walking()};
    const std::vector<Vec2>& round = setup.floors.begin()->patrols.at(0).points;
    view.visit.her = {.at = (round.at(0) + round.at(2)) / 2.0F + Vec2(-2, 0), .is_crouched = true};
    return view;
}

class NightWatch : public Showcase {
public:
    NightWatch()
        : setup_(try_out(load_rules(), {}, load_floor("archives"))), view_(stake_out(setup_)),
          place_(setup_, view_) {
        place_.pass_time(Seconds(10), 1, clear_of_menu);
    }

    void draw(Stage& stage) override {
        const Seconds elapsed = std::min(stage.elapsed, Seconds{0.25F});
        for (int due = clock_.ticks_due(elapsed); due > 0; --due) {
            go_about(setup_.rules.officers, *setup_.floors.begin(), view_.visit);
            place_.take(view_);
        }
        time_ += elapsed.count();
        place_.pass_time(elapsed, clock_.between(), clear_of_menu);
        place_.draw(stage, clock_.between());
    }

    void draw_picks(Stage& stage, const Picks& /*picks*/, const Rect& area) override {
        const Vec2 middle{area.centre().x, area.max.y - 150};
        const float pitch = std::min(area.size().x / 4, 120.0F);
        stage.glow(middle - Vec2(0, 80), {280, 200}, faded(theme::gold, 0.25F));
        for (const Student student : every<Student>()) {
            const float place = static_cast<float>(student) - 1.5F;
            const Vec2 feet = middle + Vec2(place * pitch, 0);
            draw_figure(stage, {speaker_of(student), Act::idle, time_ + place + 2}, feet, 170);
            stage.text.draw(characters()[speaker_of(student)].title, feet + Vec2(0, 34),
                            theme::body);
        }
        stage.text.draw("The Knitting Club", middle + Vec2(0, 84), theme::heading);
    }

private:
    static constexpr Vec2 clear_of_menu{-3, 0};

    Setup setup_;
    View view_;
    PlacePainter place_;
    TickClock clock_;
    float time_ = 0;
};

} // namespace

std::unique_ptr<Showcase> make_showcase() { return std::make_unique<NightWatch>(); }

} // namespace gloam::campus
