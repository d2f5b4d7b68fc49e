#pragma once

#include "games/hover/screen/standings.hpp"
#include "games/hover/view/view.hpp"

namespace gloam::hover {

// One award's turn. Its times run from `from`.
struct Presentation {
    static constexpr Seconds flies{1.3F};
    static constexpr Seconds lands{1.8F};
    static constexpr Seconds counted{2.3F};
    static constexpr Seconds length{2.8F};

    Seconds from{};
    std::size_t award = 0; // of all_awards
    int count = 0;         // what they had the most of
    int points = 0;
    std::vector<Seat> to{};
};

// A craft in the row, at some moment.
struct Contender {
    Standing standing;
    float place = 0; // from 0 at the left; between two as they change places
    std::vector<std::size_t> medals{};
};

// What happens when in the ceremony. It follows from the last View, so any moment can be asked for.
class CeremonyScript {
public:
    CeremonyScript(const Setup& setup, const View& last);

    [[nodiscard]] const std::vector<Presentation>& presentations() const { return presentations_; }
    [[nodiscard]] const Presentation* presentation_at(Seconds time) const;
    [[nodiscard]] Seconds drumroll() const;
    [[nodiscard]] Seconds crowning() const { return drumroll() + Seconds{1.6F}; }
    [[nodiscard]] Seconds end() const { return crowning() + Seconds{1.5F}; }

    // By seat.
    [[nodiscard]] std::vector<Contender> row_at(Seconds time) const;

    // The effect that is due after `before` and by `now`. Of several, only the last is heard.
    [[nodiscard]] std::optional<std::string_view> sound_between(Seconds before, Seconds now) const;

private:
    std::vector<Craft> before_awards_;
    std::vector<Presentation> presentations_;
};

// Its craft as they were before the awards, which a finished round's points include.
std::vector<Craft> without_awards(const Setup& setup, const View& view);

// As in "Ada wins!" or "Ada and Bea share the win!".
std::string verdict(const Setup& setup, std::span<const Seat> winners);

} // namespace gloam::hover
