#pragma once

#include "games/possess/screen/actor.hpp"
#include "games/possess/screen/shot.hpp"

namespace gloam::possess {

// Every body in the room, followed from tick to tick, and the newly dead.
class Ensemble {
public:
    void take(const View& view);
    void pass_time(Seconds elapsed);

    [[nodiscard]] const std::vector<Actor>& actors() const { return actors_; }
    [[nodiscard]] const Actor* find(Tag tag) const;

    void draw_shadows(const Shot& shot) const;
    void queue(Shot& shot) const;

    // Over whatever stands in front of her, so that no crowd can hide her.
    void draw_her_again(const Shot& shot) const;

private:
    void react(const Event& event);

    std::vector<Actor> actors_;
};

} // namespace gloam::possess
