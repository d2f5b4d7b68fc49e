#pragma once

// Drawing the very Areas by which blows are judged.

#include "games/possess/screen/shot.hpp"

namespace gloam::possess {

// A depth runs from 0 to 1: out from the middle of a circle or a cone, along a line, and across a
// ring's band. This shades from `first` at one depth to `last` at the other.
void fill_area(Canvas& canvas, const Area& area, Vec2 depths, Rgba first, Rgba last,
               Blend blend = Blend::normal);

// A soft line across it at one depth.
void trace_depth(Canvas& canvas, const Area& area, float depth, float half_width, Rgba colour,
                 Blend blend = Blend::normal);

void outline_area(Canvas& canvas, const Area& area, float half_width, Rgba colour);

void draw_streak(Canvas& canvas, const Knot& from, const Knot& to, Blend blend = Blend::add);

// Every warning in the View. An enemy's fills as its blow nears; hers is only an outline.
void draw_telegraphs(const Shot& shot);

// The enemies' again, faintly, to go over the bodies that stand on them.
void draw_telegraph_edges(const Shot& shot);

} // namespace gloam::possess
