#pragma once

#include "core/reading.hpp"
#include "match/game.hpp"

namespace gloam {

// A game that can be played online. Its View, Input and News have field lists, and its Wire says
// the rest.
template <class G, class Wire = typename G::Wire>
concept Online = Game<G> &&
    requires(const typename G::Setup& setup, const typename G::State& state, typename G::View view,
             const typename G::Input& input, const typename Wire::News& news,
             const Reading& charter, typename Wire::Teller teller, typename Wire::Hearer hearer,
             typename Wire::Predictor predictor) {
    { Wire::fewest_seats } -> std::convertible_to<std::size_t>;
    { Wire::most_seats } -> std::convertible_to<std::size_t>;
    { Wire::most_at_a_screen } -> std::convertible_to<std::size_t>;
    { Wire::between_snapshots } -> std::convertible_to<Ticks>;

    // What someone with no seat is shown, where she is allowed to watch.
    { G::oversee(state, {}) } -> std::same_as<typename G::View>;
    { Wire::sees_all(view) } -> std::same_as<bool>;
    { view.time } -> std::convertible_to<Ticks>;
    { view.outcome } -> std::convertible_to<std::optional<Outcome>>;

    // The Setup travels once. Bounds then vets every part of every View that follows it.
    { Wire::charter_of(setup) } -> std::same_as<Tree>;
    { Wire::setup_from(charter) } -> std::same_as<typename G::Setup>;
    requires std::constructible_from<typename Wire::Bounds, decltype(setup)>;

    // News is what must arrive exactly once. The rest of a View is in every snapshot.
    { teller.news_in(view) } -> std::same_as<std::vector<typename Wire::News>>;
    requires std::constructible_from<typename Wire::Hearer, decltype(setup)>;
    hearer.hear(news);
    hearer.fill(view);

    // Others are shown between two snapshots, and she herself ahead of the newest. A Predictor
    // that foresees all brings the others ahead with her, so news is then heard as soon as it
    // comes.
    { Wire::blended(view, view, 0.0F) } -> std::same_as<typename G::View>;
    predictor.correct(view, {});
    predictor.advance(input);
    predictor.show(view);
    { predictor.foresees_all() } -> std::same_as<bool>;

    // Inputs come late and in bunches, and the server must have exactly one for each tick.
    { Wire::without_presses(input) } -> std::same_as<typename G::Input>;
    { Wire::with_presses_of(input, input) } -> std::same_as<typename G::Input>;
    { Wire::leaving() } -> std::same_as<typename G::Input>;
};

// An Input that carries the tick that its player saw, for rules that judge her by what she saw.
template <class Input>
concept Rewinding = requires(Input input) {
    { input.seen } -> std::convertible_to<std::optional<Ticks>>;
};

} // namespace gloam
