#include "games/squad/screen/deck/glyph_view.hpp"

#include "games/squad/view/bestiary.hpp"
#include "platform/font.hpp"
#include "ui/theme.hpp"

#include <unordered_map>

namespace gloam::squad {
namespace {

// Each sign is drawn once at the window's own pixels, and narrowed if it would overflow its tile.
class Typecase {
public:
    explicit Typecase(Stage& stage) : stage_(&stage) {}

    void draw(const std::string& sign, Vec2 at, Rgb colour) {
        const Sprite*& sprite = sprites_[sign];
        if (sprite == nullptr) {
            sprite = &stage_->art.painted("squad glyph " + sign, [&] {
                const float density = stage_->art.density();
                Picture picture{
                    Font(Face::bold, static_cast<int>(std::lround(12 * density))).draw(sign),
                    {},
                    density};
                picture.anchor = glm::round(Vec2(picture.image.size()) * Vec2(0.5F, 0.53F));
                return picture;
            });
        }
        const float narrowing = std::min((glyph_on_screen.x + 1) / sprite->box.size().x, 1.0F);
        stage_->canvas.draw(*sprite, {.at = at, .scale = {narrowing, 1}, .tint = opaque(colour)});
    }

private:
    Stage* stage_;
    std::unordered_map<std::string, const Sprite*> sprites_;
};

struct Glyph {
    std::string sign;
    Rgb colour{};
    Rgb behind{};
};

std::map<std::pair<int, int>, Glyph> glyphs_of_bodies(const DeckShot& shot) {
    std::map<std::pair<int, int>, Glyph> glyphs;
    const auto put = [&](Cell at, const Glyph& glyph) { glyphs[{at.x, at.y}] = glyph; };
    put(shot.chart.goal, {"$", ink, theme::gold});
    for (const Find& find : shot.view.finds) {
        if (find.deck == shot.deck)
            put(find.at, {"?", shot.rules.items[find.kind].colour, rgb(0x403820)});
    }
    for (const Sighted& foe : shot.view.foes) {
        const Species& species = shot.view.lore(foe.species).species;
        if (foe.deck == shot.deck)
            put(foe.at, {std::string(1, letter_of(shot.rules, species)), colour_of(species),
                         rgb(0x381018)});
    }
    for (std::size_t i = 0; i < shot.view.company.heroes.size(); ++i) {
        const Hero& hero = shot.view.company.heroes[i];
        const std::string digit = std::to_string((i + 1) % largest_squad);
        const Rgb behind = hero.is_up() ? rgb(0x284878) : rgb(0xa02020);
        if (hero.deck == shot.deck)
            put(hero.at, i == shot.who ? Glyph{digit, ink, white} : Glyph{digit, white, behind});
    }
    return glyphs;
}

Glyph glyph_of_tile(const TileKind& tile, const Seen* seen) {
    constexpr auto grounds =
        std::to_array({rgb(0x20141c), rgb(0x1c2434), rgb(0x382e1a)}); // by Glow
    const std::string& sign = tile.sign.empty() ? tile.glyph : tile.sign;
    if (tile.build == Build::wall) return {sign, tile.colour * 0.75F, tile.colour * 0.22F};
    if (seen == nullptr) return {sign, glm::mix(tile.colour, rgb(0x405080), 0.5F) * 0.7F};
    return {sign, tile.colour, grounds.at(static_cast<std::size_t>(seen->glow))};
}

} // namespace

void draw_glyphs(const DeckShot& shot) {
    const Lens& lens = shot.lens;
    const auto bodies = glyphs_of_bodies(shot);
    const int rows = std::min(65, lens.board.size.y);
    std::vector<std::pair<Rect, Glyph>> glyphs;
    for (int i = 0; i < rows * lens.board.size.x; ++i) {
        const Cell at =
            lens.board.wrapped({i % lens.board.size.x,
                                floor_to_int(lens.centre.y) + i / lens.board.size.x - rows / 2});
        const TileId id = (*shot.chart.tiles)[at];
        if (id == unknown_tile && at != shot.chart.goal) continue;
        const auto body = bodies.find({at.x, at.y});
        glyphs.emplace_back(lens.area_of(at),
                            body != bodies.end()
                                ? body->second
                                : glyph_of_tile(shot.rules.tiles[id], shot.chart.seen(at)));
    }

    Canvas& canvas = shot.stage.canvas;
    canvas.fill(deck_area, opaque(rgb(0x06060c)));
    for (const auto& [area, glyph] : glyphs) {
        if (glyph.behind != Rgb()) canvas.fill(area, opaque(glyph.behind));
    }
    Typecase typecase(shot.stage);
    for (const auto& [area, glyph] : glyphs) typecase.draw(glyph.sign, area.centre(), glyph.colour);
}

// It is painted afresh a few times a second at most, since a chore plays many turns in that time.
void Minimap::draw(const DeckShot& shot, const Rect& area) {
    constexpr int shrink = 2;
    constexpr float between_paintings = 0.2F;
    const Board board = shot.chart.board();
    const Cell size = Cell(area.size()) * Cell(1, shrink);
    const std::pair now{shot.view.turn, shot.who};
    if (!texture_ || (drawn_ != now && shot.time > drawn_at_ + between_paintings)) {
        drawn_ = now;
        drawn_at_ = shot.time;
        top_ = {(board.size.x - size.x) / 2, shot.view.company.heroes[shot.who].at.y - size.y / 2};
        Image image(size, to_pixel(opaque(rgb(0x0a0a14))));
        image.each([&](Cell pixel) {
            const Cell at = board.wrapped(top_ + pixel);
            if (2 * std::abs(pixel.y - size.y / 2) >= board.size.y || !board.contains(at) ||
                (*shot.chart.tiles)[at] == unknown_tile)
                return;
            const TileKind& tile = shot.rules.tiles[(*shot.chart.tiles)[at]];
            image[pixel] =
                to_pixel(opaque(tile.colour * (tile.build == Build::wall ? 0.35F : 0.8F)));
        });
        if (!texture_) texture_ = shot.stage.window.make_texture(size);
        texture_->write(image);
    }
    shot.stage.canvas.stretch(*texture_, area, Blend::normal);

    const Cell middle = board.wrapped(top_ + size / 2);
    const auto mark = [&](Cell at, Rgb colour, float radius) {
        const Vec2 point = area.grown(-3).nearest(area.centre() +
                                                  Vec2(board.offset(middle, at)) / Vec2(1, shrink));
        shot.stage.blot(point, Vec2(radius), opaque(colour));
    };
    for (const Sighted& foe : shot.view.foes) {
        if (foe.deck == shot.deck) mark(foe.at, rgb(0xff4030), 2.5F);
    }
    mark(shot.chart.way_up.value_or(shot.chart.goal),
         shot.chart.way_up ? theme::assent : theme::gold, 5 + std::sin(shot.time * 4));
    for (const Hero& hero : shot.view.company.heroes) {
        if (hero.deck == shot.deck) mark(hero.at, white, 2.5F);
    }
}

} // namespace gloam::squad
