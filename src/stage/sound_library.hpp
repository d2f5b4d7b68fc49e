#pragma once

#include "core/random.hpp"
#include "platform/audio.hpp"
#include "stage/recipe.hpp"

#include <list>
#include <map>

namespace gloam {

// The effects and music of the folder last asked for, over those of the first. So each game may
// have its own "hit" or "pause", and none is heard in another.
class SoundLibrary {
public:
    struct Effect {
        const EffectRecipe* recipe = nullptr;
        std::vector<Clip> variants{};
        std::size_t last_variant = 0;

        // At random, but never the same one twice running.
        Clip next_variant(Random& random);
    };

    struct Music {
        const Piece* piece = nullptr;
        const Named<Instrument>* instruments = nullptr;
    };

    void load(const Path& folder, Audio& audio);

    [[nodiscard]] bool has_effect(std::string_view name) const;
    [[nodiscard]] bool has_music(std::string_view name) const;

    // An unknown name is an Error. What these give lasts as long as the library.
    Effect& effect(std::string_view name);
    [[nodiscard]] Music music(std::string_view name) const;

    // A piece as it would be with that folder loaded, at no cost of synthesising its effects.
    Music music_in(const Path& folder, std::string_view name);

private:
    struct Shelf {
        Path folder;
        Recipes recipes;
        std::vector<Effect> effects{};
    };

    Shelf& shelf_of(const Path& folder);
    void learn_names(Shelf& shelf);

    std::list<Shelf> shelves_;
    std::map<std::string, Effect*> effects_;
    std::map<std::string, Music> music_;
};

} // namespace gloam
