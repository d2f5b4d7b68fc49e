#include "games/curse/tutorial/tutorial.hpp"

#include "games/curse/tutorial/director.hpp"
#include "games/curse/tutorial/pupil.hpp"

namespace gloam::curse::tutorial {
namespace {

Setup setup_for(const Person& pupil, const TiledMap& map, const Script& script) {
    Setup setup;
    setup.rules = load_rules();
    setup.classes = load_classes();
    setup.land = make_land(map, setup.rules);
    setup.seats.push_back({pupil.name, picked_look(setup.classes, pupil.picks)});
    for (const Part* part : {&script.teacher, &script.lurker}) {
        const Picks picks{{"class", part->witch_class}, {"skin", part->skin}};
        setup.seats.push_back({part->name, picked_look(setup.classes, picks)});
    }
    // She must be able to tell her teacher from herself.
    if (setup.seats[teacher_seat].look == setup.seats[pupil_seat].look)
        std::swap(setup.seats[teacher_seat].look, setup.seats[lurker_seat].look);
    return setup;
}

Places places_in(const TiledMap& map) {
    Places places;
    for (const MapObject& object : map.objects) {
        if (object.labels.type == "spawn") places[object.name] = object.at;
    }
    return places;
}

class TutorialSession : public Session<Setup, Input, View> {
public:
    TutorialSession(const MatchOptions& options, const TiledMap& map, const Script& script)
        : setup_(setup_for(options.people.at(0), map, script)),
          director_(setup_, places_in(map), script) {
        if (options.autopilot) autopilot_.emplace(setup_);
    }
    TutorialSession(const TutorialSession&) = delete;
    TutorialSession& operator=(const TutorialSession&) = delete;

    [[nodiscard]] bool is_over() const override { return director_.is_over(); }
    void take_control() override { autopilot_.reset(); }
    [[nodiscard]] Tutor* tutor() override { return &director_; }
    [[nodiscard]] const Setup& setup() const override { return setup_; }
    [[nodiscard]] View view(std::size_t /*person*/) const override { return director_.view(); }

    void advance(std::span<const Input> inputs) override {
        director_.advance(autopilot_ ? autopilot_->think(director_.view(), director_.lesson())
                                     : inputs.front());
    }

private:
    Setup setup_;
    Director director_;
    std::optional<Pupil> autopilot_;
};

} // namespace
} // namespace gloam::curse::tutorial

namespace gloam::curse {

std::unique_ptr<AnySession> open_tutorial(const MatchOptions& options) {
    const Path folder = data_path("curse/tutorial");
    return std::make_unique<tutorial::TutorialSession>(
        options, read_tiled_map(folder / "map.tmx"),
        tutorial::load_script(folder / "lessons.toml"));
}

} // namespace gloam::curse
