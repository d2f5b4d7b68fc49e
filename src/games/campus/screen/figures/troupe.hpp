#pragma once

#include "core/each.hpp"
#include "games/campus/screen/figures/acts.hpp"
#include "games/campus/view/names.hpp"
#include "stage/puppet.hpp"

namespace gloam::campus {

// The puppets of the students and the officers, and their motions. No other Speaker has one.
class Troupe {
public:
    static const Troupe& shipped();

    [[nodiscard]] const Puppet& puppet(Speaker who) const { return member(who).puppet; }

    // Acts add up. `cycles` is how many of the act's periods have gone by.
    void act(Pose& pose, Speaker who, Act act, float cycles, float weight = 1) const;
    void carry(Pose& pose) const { motions_["carry"].play(pose, 0); }

    // A calm face blinks now and then.
    void wear(Pose& pose, Speaker who, Look look, float time) const;

    // With the lower foot on the ground, however the legs are bent.
    [[nodiscard]] Posed posed(Speaker who, const Pose& pose, const Footing& footing) const;

private:
    struct Member {
        Puppet puppet;
        const Motion* gait = nullptr;
    };

    Troupe();
    [[nodiscard]] const Member& member(Speaker who) const;

    Motions motions_;
    Each<Act, const Motion*> acts_;
    Each<Look, const Motion*> looks_;
    std::vector<Member> members_;
};

// From the ground to the top of the hair or the cap, upright, in art pixels.
float height_of(Speaker who);

} // namespace gloam::campus
