#pragma once

#include "core/keep.hpp"
#include "core/restore.hpp"
#include "match/keeper.hpp"
#include "match/local_session.hpp"
#include "match/saveable.hpp"
#include "match/solo.hpp"

namespace gloam {

template <Saveable G>
typename G::State checked_state(const typename G::Setup& setup, const Tree& kept) {
    auto state = restored<typename G::State>(kept, G::Saving::lexicon(setup));
    G::Saving::check(setup, state);
    return state;
}

// A State that couldn't be loaded again is an Error here, while the last good save still stands.
template <Saveable G>
SaveFile save_of(const typename G::Setup& setup, const typename G::State& state, std::uint64_t seed,
                 Ticks length) {
    SaveFile save{.game = std::string(G::name),
                  .format = G::Saving::format,
                  .summary = G::Saving::summary(setup, state),
                  .seed = seed,
                  .length = length,
                  .charter = G::Saving::charter_of(setup),
                  .state = keep(state, G::Saving::lexicon(setup))};
    checked_state<G>(setup, save.state);
    return save;
}

template <Saveable G> class SoloSession final : public LocalSession<G>, public Solo {
public:
    explicit SoloSession(const MatchOptions& options) : LocalSession<G>(options) {}
    SoloSession(const MatchOptions& options, typename G::Setup setup, typename G::State state,
                Ticks length)
        : LocalSession<G>(options, std::move(setup), std::move(state), length) {}

    static std::unique_ptr<AnySession> resume(SaveFile save, const MatchOptions& options) {
        for (; save.format < G::Saving::format; ++save.format) G::Saving::migrate(save);
        auto setup = G::Saving::setup_from(Reading(save.charter, "its rules and maps"));
        auto state = checked_state<G>(setup, save.state);
        MatchOptions seeded = options;
        seeded.seed = save.seed;
        return std::make_unique<SoloSession>(seeded, std::move(setup), std::move(state),
                                             save.length);
    }

    void advance(std::span<const typename G::Input> inputs) override {
        LocalSession<G>::advance(inputs);
        if (!keeper_ || is_spent_) return;
        const auto events = match().events();
        for (Record& record : G::Saving::records(this->setup(), state(), events))
            keeper_->add(std::move(record));
        const SaveCue cue = G::Saving::cue(state(), events);
        is_spent_ = cue == SaveCue::spent;
        if (is_spent_) keeper_->spend();
        if (cue == SaveCue::save) hand_over();
    }

    [[nodiscard]] const typename G::State& state() const { return match().state(); }

    [[nodiscard]] Solo* solo() override { return this; }
    void keep_with(std::shared_ptr<Keeper> keeper) override { keeper_ = std::move(keeper); }
    [[nodiscard]] bool is_kept() const override { return keeper_ != nullptr; }
    [[nodiscard]] bool may_save() const override {
        return keeper_ && !is_spent_ && G::Saving::may_save(state());
    }
    void save() override {
        if (may_save()) hand_over();
    }
    [[nodiscard]] std::span<const Record> records() const override {
        return keeper_ ? keeper_->records() : std::span<const Record>();
    }

private:
    using LocalSession<G>::match;

    // Copying the State is all that the frame pays for.
    void hand_over() {
        keeper_->save([setup = this->shared_setup(), copy = state(), seed = match().seed(),
                       length = match().length()] {
            return save_bytes(save_of<G>(*setup, copy, seed, length));
        });
    }

    std::shared_ptr<Keeper> keeper_;
    bool is_spent_ = false;
};

} // namespace gloam
