#pragma once

#include "games/squad/screen/deck/glyph_view.hpp"
#include "games/squad/screen/helm/helm.hpp"
#include "ui/theme.hpp"

// What is drawn beside and over the deck.
namespace gloam::squad {

// Paragraphs, a line of `text` each, from that corner. Gives their height, and with `draws` false
// only measures it.
float draw_prose(Stage& stage, std::string_view text, Vec2 corner, const TextStyle& style,
                 bool draws = true);

// sidebar.cpp
Rect area_of_hero(std::size_t index);
void draw_sidebar(const DeckShot& shot, const Helm& helm, Minimap& minimap);

struct OrderButton {
    Order order;
    Rect area;
};

// The sidebar's two and, in the view of tiles, a bar of those that suit the moment.
std::vector<OrderButton> order_buttons(const Standing& now, bool has_bar);
void draw_order_buttons(Stage& stage, std::span<const OrderButton> buttons,
                        std::optional<Order> pointed);

// aiming.cpp
void draw_aim(const DeckShot& shot, const Aim& aim);
void draw_route(const DeckShot& shot, std::span<const Cell> walk);
void draw_bearing(const DeckShot& shot);
void draw_explanation(Stage& stage, std::string_view title, std::string_view text, Vec2 beside);

// sheet_painter.cpp
void draw_sheet(const DeckShot& shot, const OpenSheet& sheet, const SheetCursor& cursor);
void draw_tidings(Stage& stage, const Event& event, bool waits);

} // namespace gloam::squad
