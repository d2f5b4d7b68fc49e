#pragma once

#include "core/file_watch.hpp"
#include "match/any_game.hpp"
#include "stage/stage.hpp"

#include <future>

namespace gloam {

// The picked map, as set-up and the lobby show it: its plan, title, size and players, or else what
// is wrong with it. Plans are painted on another thread, and kept until their files are saved.
class MapCard {
public:
    explicit MapCard(const AnyGame& game);

    // The plan is a square as wide as `area`, over the words. If the picks are `foreign`, they
    // name files on another machine, and only a shipped map can be shown.
    void draw(Stage& stage, std::span<const Choice> choices, const Picks& picks, const Rect& area,
              bool foreign = false);

private:
    struct Subject {
        std::string map;
        std::string rules;
        int pixels = 0;

        auto operator<=>(const Subject&) const = default;
    };
    struct Plan {
        Subject subject;
        FileWatch files{};
        Image image{};
        std::optional<Texture> texture{};
        std::string facts{};
        std::string error{};
    };

    static Plan paint(const AnyGame* game, const Subject& subject);
    const Plan* plan_of(Stage& stage, const Subject& subject);

    const AnyGame* game_;
    std::vector<std::string> shipped_;
    std::map<Subject, Plan> plans_;
    std::future<Plan> painting_;
};

// An Error's message, wrapped into the middle of `area`, with the folders left off its paths.
void draw_file_error(Stage& stage, std::string_view message, const Rect& area);

} // namespace gloam
