#pragma once

#include "match/options.hpp"
#include "match/session.hpp"
#include "platform/player_device.hpp"
#include "ui/action_table.hpp"
#include "ui/controls_card.hpp"

#include <memory>

namespace gloam {

struct TiledMap;

// A game as it stands behind the menus.
class Showcase {
public:
    virtual ~Showcase() = default;

    virtual void draw(Stage& stage) = 0;

    // What the picks on the set-up screen amount to.
    virtual void draw_picks(Stage& stage, const Picks& picks, const Rect& area) = 0;

    // The same without words, for one of several at a shared screen. It gives her colour.
    virtual Rgb draw_portrait(Stage& /*stage*/, const Picks& /*picks*/, const Rect& /*area*/) {
        return theme::gold;
    }
};

// The foot of the screen that a replay's controls take, and that its match keeps clear.
inline constexpr float replay_bar_height = 92;

// One match, from its first tick to its results. If its session is a replay, it keeps to that
// one's speed and cuts, and asks the player nothing.
class MatchScreen {
public:
    virtual ~MatchScreen() = default;

    // Takes this frame's input and plays on by its time. A paused match is only drawn.
    virtual void play(Stage& stage) = 0;

    // Plays on without her, as an online match does behind a menu or while she types.
    virtual void idle(Stage& stage) = 0;
    virtual void draw(Stage& stage, bool paused) = 0;

    // Plays on in silence and draws the world alone, as a backdrop. Bots must hold every seat.
    virtual void exhibit(Stage& stage) = 0;

    // Plays to that game time, or to the end, without waiting.
    virtual void run_ahead(Stage& stage, Seconds until) = 0;

    // Whether it has something of its own open, which *back* should shut before it pauses.
    [[nodiscard]] virtual bool takes_back() const { return false; }

    // The player gives up; the match hurries to its end.
    virtual void end_round() = 0;
    [[nodiscard]] virtual bool is_finished() const = 0;

    [[nodiscard]] virtual AnySession& session() = 0;

    // Rewrites whatever on the game's card is untrue under this match's rules.
    virtual void amend(ControlsCard& /*card*/) const {}

    // Shows the results as they stand after `time`, and says whether all of them are out.
    virtual bool draw_results(Stage& stage, const Rect& area, Seconds time) = 0;
};

// What bots play behind the main menu.
struct Exhibit {
    std::string_view map{}; // or else the usual one
    Seconds from{};         // game time by which things are under way
};

// All that a game gives the menus.
struct GameScreens {
    std::string_view name;
    std::string_view blurb;
    ActionTable (*actions)() = nullptr;
    ControlsCard (*controls_card)() = nullptr;
    std::unique_ptr<Showcase> (*showcase)() = nullptr;
    std::unique_ptr<MatchScreen> (*match)(Stage&, std::unique_ptr<AnySession>) = nullptr;
    // A map as a picture whose longer side is that many pixels. It is called on another thread.
    Image (*map_plan)(const TiledMap&, const std::string& rules, int pixels) = nullptr;
    Sharing (*sharing)() = nullptr; // if several people can play it at one screen
    Exhibit exhibit{};
};

} // namespace gloam
