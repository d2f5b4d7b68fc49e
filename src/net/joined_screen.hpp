#pragma once

#include "net/joining.hpp"

namespace gloam {

// The match of all who play at one client's screen, gathered into one Session.
template <Online G>
class JoinedScreen : public JoinedMatch, public std::enable_shared_from_this<JoinedScreen<G>> {
public:
    using Setup = typename G::Setup;
    using Input = typename G::Input;
    using View = typename G::View;

    JoinedScreen(const Setup& setup, const Attendance& attendance) {
        for (unsigned person = 0; person < attendance.people; ++person)
            people_.emplace_back(setup, attendance.epoch + person, attendance.autopilot);
    }

    // Each passes over what has another's epoch.
    void take_snapshot(std::string_view body) override {
        for (Joining<G>& person : people_) person.take_snapshot(body);
    }

    std::string inputs_to_send() override {
        for (Joining<G>& person : people_) {
            if (std::string packet = person.inputs_to_send(); !packet.empty()) return packet;
        }
        return {};
    }

    [[nodiscard]] bool has_begun() const override {
        return std::ranges::all_of(people_, &Joining<G>::has_begun);
    }

    void tick_unattended() override {
        for (Joining<G>& person : people_) person.tick({});
    }

    std::unique_ptr<AnySession> session() override {
        return std::make_unique<Remote>(this->shared_from_this());
    }

private:
    class Remote : public Session<Setup, Input, View> {
    public:
        explicit Remote(std::shared_ptr<JoinedScreen> match) : match_(std::move(match)) {}

        [[nodiscard]] bool is_over() const override { return of(0).view().outcome.has_value(); }
        [[nodiscard]] bool is_private() const override { return false; }
        [[nodiscard]] std::size_t people() const override { return match_->people_.size(); }
        [[nodiscard]] const Setup& setup() const override { return of(0).setup(); }
        [[nodiscard]] View view(std::size_t person) const override { return of(person).view(); }

        void take_control() override {
            for (Joining<G>& person : match_->people_) person.set_autopilot(false);
        }

        void set_stand_in(std::size_t person, bool stands_in) override {
            of(person).set_autopilot(stands_in);
        }

        void advance(std::span<const Input> inputs) override {
            for (std::size_t person = 0; person < people(); ++person)
                of(person).tick(inputs[person]);
        }

    private:
        [[nodiscard]] Joining<G>& of(std::size_t person) const {
            return match_->people_.at(person);
        }

        std::shared_ptr<JoinedScreen> match_;
    };

    std::deque<Joining<G>> people_; // each points into itself, and so must never move
};

} // namespace gloam
