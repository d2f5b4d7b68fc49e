#pragma once

#include "match/recorder.hpp"
#include "match/session.hpp"

namespace gloam {

// A match whose State is in this program.
template <Game G>
class LocalSession : public Session<typename G::Setup, typename G::Input, typename G::View> {
public:
    explicit LocalSession(const MatchOptions& options)
        : people_(options.people.size()),
          setup_(std::make_shared<typename G::Setup>(G::prepare(options))),
          match_(*setup_, options) {
        if constexpr (Recordable<G>) recorder_.emplace(*setup_, options.seed).take(match_);
    }
    LocalSession(const LocalSession&) = delete;
    LocalSession& operator=(const LocalSession&) = delete;

    [[nodiscard]] bool is_over() const override { return match_.outcome().has_value(); }
    [[nodiscard]] std::size_t people() const override { return people_; }
    [[nodiscard]] const typename G::Setup& setup() const override { return *setup_; }
    void advance(std::span<const typename G::Input> inputs) override {
        match_.advance(inputs);
        if constexpr (Recordable<G>) recorder_->take(match_);
    }
    [[nodiscard]] typename G::View view(std::size_t person) const override {
        return match_.view(Seat(person));
    }
    void take_control() override {
        for (std::size_t seat = 0; seat < people_; ++seat) match_.dismiss_bot(Seat(seat));
    }

    void set_stand_in(std::size_t person, bool stands_in) override {
        match_.dismiss_bot(Seat(person));
        if (stands_in) match_.seat_bot(Seat(person), "normal");
    }
    [[nodiscard]] std::string replay() override {
        const auto writer = recording();
        return writer ? writer->bytes() : std::string();
    }
    [[nodiscard]] std::shared_ptr<ReplayWriter> recording() const override {
        if constexpr (Recordable<G>) return recorder_->writer();
        return {};
    }
    static void carry_over(AnySession& fresh, const AnySession& before) requires HasMaps<G> {
        const auto* const old = dynamic_cast<const LocalSession*>(&before);
        if (old != nullptr) dynamic_cast<LocalSession&>(fresh).match_.carry_over(old->match_);
    }

protected:
    // One that goes on from a State.
    LocalSession(const MatchOptions& options, typename G::Setup setup, typename G::State state,
                 Ticks length)
        : people_(options.people.size()),
          setup_(std::make_shared<typename G::Setup>(std::move(setup))),
          match_(*setup_, options, std::move(state), length) {}

    [[nodiscard]] const Match<G>& match() const { return match_; }
    [[nodiscard]] std::shared_ptr<const typename G::Setup> shared_setup() const { return setup_; }

private:
    std::size_t people_;
    std::shared_ptr<const typename G::Setup> setup_;
    Match<G> match_;
    std::conditional_t<Recordable<G>, std::optional<Recorder<G>>, std::monostate> recorder_;
};

} // namespace gloam
