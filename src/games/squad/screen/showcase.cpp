#include "games/squad/screen/deck/tile_view.hpp"
#include "games/squad/screen/screens.hpp"
#include "games/squad/view/bestiary.hpp"
#include "games/squad/view/prowess.hpp"
#include "games/squad/view/setup.hpp"
#include "ui/theme.hpp"

namespace gloam::squad {
namespace {

// In the glyphs of tiles.toml. The squad goes round the fountain in its middle.
constexpr auto showpiece = std::to_array<std::string_view>({
    R"(####################################)", R"(#*kk.ss.kk*#*fTf""f""fTf*#*mm.UU.l*#)",
    R"(#::::::::::#"""""""""""""#.........#)", R"(#::t::t::G:#"""""""""""""#..aaa....#)",
    R"(#::::::::G:#""""~~~~~""""#.aaaaa.o.#)", R"(#::::::::::/""""~~S~~""""/..aaa....#)",
    R"(#::t::t::::#""""~~~~~""""#.........#)", R"(#::::::::::#"""""""""""""#.......c.#)",
    R"(#*:s:::f::*#*f"""""""""f*#*.M...cc*#)", R"(#####/############/###########/#####)",
    R"(#*,,,,,,,,,,*,,,,,,,,,,,*,,,,,,,,,*#)", R"(#,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,#)",
    R"(#####/############/###########/#####)", R"(#*ll.bb..l*#*m.m...m.m.m*#*r.r.r.r*#)",
    R"(#..........#.............#---------#)", R"(#.bb..bb...#......$......#---------#)",
    R"(#..........#.............#--t---t--#)", R"(#*.bb....c*#*...........*#*-------*#)",
    R"(####################################)",
});

View showpiece_view(const Rules& rules) {
    constexpr std::size_t squad = 6;
    View view;
    Chart& chart = view.charts.emplace_back();
    Grid<TileId>& tiles = chart.tiles.edit();
    tiles = Grid<TileId>({showpiece[0].size(), 52});
    tiles.each_between({}, {tiles.size().x, showpiece.size() - 1}, [&](Cell at) {
        const auto tile =
            std::ranges::find(rules.tiles, showpiece.at(at.y).substr(at.x, 1), &TileKind::glyph);
        tiles[at] = TileId(tile - rules.tiles.begin());
        if (tile->build != Build::wall) chart.in_view.push_back({at, Glow::lamp});
    });
    for (std::size_t i = 0; i < squad; ++i) {
        Hero& hero = view.company.heroes.emplace_back(Hero{.story = Id<Backstory>(i), .health = 1});
        hero.gear = {{rules.item(rules.backstories[hero.story].gear.at(0))}};
    }
    for (const Cell at : {Cell(5, 4), Cell(8, 7), Cell(31, 7), Cell(29, 15), Cell(4, 14)}) {
        const Id<Animal> animal(rules.animals.size() - 1 - 2 * view.foes.size());
        Species species{.name = rules.animals[animal].title};
        for (const std::string& part : rules.animals[animal].parts) {
            species.parts.push_back(
                {rules.parts.find(part).value(), rules.animals[animal].size, animal});
        }
        std::ranges::sort(species.parts, {},
                          [&](const Part& part) { return rules.parts[part.kind].organ; });
        const SpeciesId id(view.foes.size());
        view.bestiary.edit().push_back({id, std::move(species)});
        view.foes.push_back(
            {.id = static_cast<int>(id), .species = id, .at = at, .mood = Mood::idle});
    }
    return view;
}

class Boarding : public Showcase {
public:
    Boarding()
        : setup_(make_setup(load_rules())), wardrobe_(setup_.rules),
          view_(showpiece_view(setup_.rules)) {}

    void draw(Stage& stage) override {
        constexpr float steps_a_second = 2.5F;
        constexpr Vec2 fountain{18.5F, 5.5F};
        time_ += stage.elapsed.count();
        for (std::size_t i = 0; i < view_.company.heroes.size(); ++i) {
            const float turn =
                (std::floor(time_ * steps_a_second) - 1.5F * static_cast<float>(i)) / 22;
            view_.company.heroes[i].at =
                cell_of(fountain + heading(full_turn * turn) * Vec2(4.4F, 2.4F));
        }
        stirs_.take(view_);
        stirs_.pass_time(stage.elapsed);
        const Lens lens{view_.charts[0].board(), {15.4F, 9.5F}, Vec2(tile_on_screen)};
        draw_tiles({stage, setup_.rules, view_, wardrobe_, stirs_, lens, 0, time_, whole_screen});
        stage.canvas.fill(whole_screen, faded(theme::night, 0.25F), faded(theme::night, 0.7F));
    }

    void draw_picks(Stage& stage, const Picks& /*picks*/, const Rect& area) override {
        const Vec2 middle{area.centre().x, area.max.y - 140};
        stage.glow(middle - Vec2(0, 70), {280, 190}, faded(theme::ghostly, 0.25F));
        for (std::size_t i = 0; i < 4; ++i) {
            const float place = static_cast<float>(i) - 1.5F;
            wardrobe_.draw_hero(stage, view_.company.heroes[i],
                                {middle + Vec2(place * 80, 0), place > 0, time_},
                                Gauge::on_screen(1.9F));
        }
        stage.text.draw("The salvage crew", middle + Vec2(0, 56), theme::heading);
    }

private:
    Setup setup_;
    Wardrobe wardrobe_;
    View view_;
    Stirs stirs_;
    float time_ = 0;
};

} // namespace

std::unique_ptr<Showcase> make_showcase() { return std::make_unique<Boarding>(); }

} // namespace gloam::squad
