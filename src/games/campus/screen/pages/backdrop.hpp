#pragma once

#include "core/named.hpp"
#include "stage/stage.hpp"

namespace gloam::campus {

// One entry of data/campus/backdrops.toml: a stage set, furnished with the floors' own art.
// Places are in the screen's units.
struct StageSet {
    struct Piece {
        std::string art; // under campus/art
        Vec2 at{};
        float scale = 3;
        Rgb light{}; // that it throws about it

        static void fields(auto& self, auto& field) {
            field("art", self.art);
            field("at", self.at);
            field("scale", self.scale, Range{0.1, 10});
            field("light", self.light);
        }
    };

    std::string wall;     // a style; with none, there is sky
    std::vector<Rgb> sky; // from the top down
    std::string ground;
    Rgb ambient = white;
    std::vector<Piece> pieces; // from the back

    static void fields(auto& self, auto& field) {
        field("wall", self.wall);
        field("sky", self.sky);
        field("ground", self.ground);
        field("ambient", self.ambient);
        field("pieces", self.pieces);
    }
};

const Named<StageSet>& stage_sets();

// What stands behind a page. It keeps the one that it painted last.
class Backdrop {
public:
    // It draws nothing, and says so, if there is no set of that name.
    bool draw(Stage& stage, const std::string& name);

private:
    std::string name_;
    std::optional<Texture> texture_;
};

} // namespace gloam::campus
