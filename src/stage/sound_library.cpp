#include "stage/sound_library.hpp"

#include "core/error.hpp"
#include "stage/synth.hpp"

#include <algorithm>

namespace gloam {
namespace {

template <class T>
T look_up_sound(const std::map<std::string, T>& known, std::string_view kind,
                std::string_view name) {
    if (const auto found = known.find(lower_case(name)); found != known.end()) return found->second;
    std::vector<std::string> names;
    names.reserve(known.size());
    for (const auto& entry : known) names.push_back(entry.first);
    throw Error("there is no {} called {}; {}", kind, in_quotes(name), suggest(name, names));
}

} // namespace

Clip SoundLibrary::Effect::next_variant(Random& random) {
    last_variant = (last_variant + 1 + random.below(variants.size() - 1)) % variants.size();
    return variants[last_variant];
}

SoundLibrary::Shelf& SoundLibrary::shelf_of(const Path& folder) {
    const auto shelf = std::ranges::find(shelves_, folder, &Shelf::folder);
    if (shelf != shelves_.end()) return *shelf;
    return shelves_.emplace_back(Shelf{.folder = folder, .recipes = load_recipes(folder)});
}

void SoundLibrary::load(const Path& folder, Audio& audio) {
    Shelf& shelf = shelf_of(folder);
    if (shelf.effects.empty()) {
        for (const EffectRecipe& recipe : shelf.recipes.effects) {
            Effect& effect = shelf.effects.emplace_back(Effect{.recipe = &recipe});
            for (std::size_t i = 0; i < recipe.variants.size(); ++i) {
                effect.variants.push_back(audio.is_mute() ? Clip{}
                                                          : audio.add_clip(synthesise(recipe, i)));
            }
        }
    }
    effects_.clear();
    music_.clear();
    learn_names(shelves_.front());
    learn_names(shelf);
}

void SoundLibrary::learn_names(Shelf& shelf) {
    const auto& [effects, instruments, music] = shelf.recipes;
    for (const auto id : effects.ids()) effects_[effects.name(id)] = &shelf.effects[id];
    for (const auto id : music.ids()) music_[music.name(id)] = {&music[id], &instruments};
}

bool SoundLibrary::has_effect(std::string_view name) const {
    return effects_.contains(lower_case(name));
}

bool SoundLibrary::has_music(std::string_view name) const {
    return music_.contains(lower_case(name));
}

SoundLibrary::Effect& SoundLibrary::effect(std::string_view name) {
    return *look_up_sound(effects_, "sound effect", name);
}

SoundLibrary::Music SoundLibrary::music(std::string_view name) const {
    return look_up_sound(music_, "music", name);
}

SoundLibrary::Music SoundLibrary::music_in(const Path& folder, std::string_view name) {
    if (shelves_.empty()) throw Error("no sounds are loaded");
    const Shelf& common = shelves_.front();
    for (const Shelf* shelf : {is_directory(folder) ? &shelf_of(folder) : &common, &common}) {
        const Recipes& recipes = shelf->recipes;
        if (const auto id = recipes.music.find(name))
            return {&recipes.music[*id], &recipes.instruments};
    }
    throw Error("there is no music called {} for {}", in_quotes(name), folder.string());
}

} // namespace gloam
