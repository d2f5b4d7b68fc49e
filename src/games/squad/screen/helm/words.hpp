#pragma once

#include "games/squad/view/view.hpp"

// How things explain themselves. Each text is paragraphs, a line each.
namespace gloam::squad {

std::string title_of(const Rules& rules, const Item& item);
std::string words_for(const Rules& rules, const Item& item);
std::string words_for(const TileKind& tile);
std::string words_for(const Rules& rules, const Hero& hero);
std::string words_for(const Rules& rules, const Lore& lore);

// As in "3 scrap (5), 1 wire (0)", with what the shared inventory has in brackets.
std::string needs_text(const Rules& rules, const Items& stash,
                       const std::map<std::string, int>& needs);

struct Explanation {
    std::string title;
    std::string text;
};

// Whoever or whatever is there, as far as the squad knows.
std::optional<Explanation> explain(const Rules& rules, const View& view, std::size_t deck, Cell at);

} // namespace gloam::squad
