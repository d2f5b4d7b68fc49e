#include "games/squad/rules/generation.hpp"
#include "games/squad/view/bestiary.hpp"

#include <fmt/format.h>

namespace gloam::squad {
namespace {

struct Breeder {
    const Rules& rules;
    Random& random;

    // Each part is that size or, by chance, middling; so none is small beside one that is big.
    Size size_about(Size size) const { return random.chance(0.25F) ? Size::medium : size; }

    void fit(Species& species, const Part& part) const {
        const Organ organ = rules.parts[part.kind].organ;
        remove(species, organ);
        species.parts.push_back(part);
    }

    void remove(Species& species, Organ organ) const {
        std::erase_if(species.parts,
                      [&](const Part& own) { return rules.parts[own.kind].organ == organ; });
    }

    // If the data has one.
    void fit_any(Species& species, Organ organ, bool machine, Size size) const {
        std::vector<Id<PartKind>> kinds = rules.parts.ids();
        std::erase_if(kinds, [&](Id<PartKind> id) {
            const PartKind& kind = rules.parts[id];
            return kind.organ != organ || kind.machine != machine ||
                   kind.alien != is_alien(species.breed);
        });
        if (!kinds.empty()) fit(species, {random.pick(kinds), size});
    }

    void fit_from(Species& species, Id<Animal> animal, Size size, float share) const {
        for (const std::string& name : rules.animals[animal].parts) {
            if (random.chance(share))
                fit(species, {rules.parts.find(name).value(), size_about(size), animal});
        }
    }

    Species alien(Breed breed, Trait trait) const {
        constexpr auto sizes = std::to_array(
            {Size::medium, Size::medium, Size::small, Size::medium, Size::big, Size::big});
        constexpr auto nouns = std::to_array<std::string_view>(
            {"overseer", "drudge", "snuffler", "courser", "automaton", "graft"});
        Species species{.name = std::string(nouns.at(static_cast<std::size_t>(breed))),
                        .breed = breed,
                        .hue = random.unit()};
        if (breed != Breed::robot) species.trait = trait;
        const Size size = sizes.at(static_cast<std::size_t>(breed));
        for (const Organ organ : every<Organ>()) {
            const bool is_vital = organ == Organ::trunk || organ == Organ::legs ||
                                  organ == Organ::weapon || organ == Organ::ears;
            const bool is_pride =
                (breed == Breed::smart && (organ == Organ::brain || organ == Organ::eyes)) ||
                (breed == Breed::sniffer && organ == Organ::nose) ||
                (breed == Breed::chaser && organ == Organ::legs) ||
                (breed == Breed::dumb && organ == Organ::trunk);
            const float chance = organ == Organ::wings ? 0.15F : 0.7F;
            if (!is_vital && !is_pride && !random.chance(chance)) continue;
            const bool machine =
                breed == Breed::robot || (breed == Breed::cyborg && organ != Organ::trunk &&
                                          (organ == Organ::weapon || random.chance(0.4F)));
            const Size grown = size == Size::small ? Size::medium : Size::big;
            fit_any(species, organ, machine, is_pride ? grown : size_about(size));
        }
        if (breed == Breed::dumb) remove(species, Organ::brain);
        return species;
    }

    Species earthly(Breed breed, Size size) const {
        const std::vector<Id<Animal>> animals = rules.animals.ids();
        std::vector<Id<Animal>> fitting = animals;
        std::erase_if(fitting, [&](Id<Animal> id) {
            return breed != Breed::mutant && rules.animals[id].size != size;
        });
        const Id<Animal> base = random.pick(fitting.empty() ? animals : fitting);
        Species species{.name = rules.animals[base].title, .breed = breed};
        fit_from(species, base, size, 1);
        if (breed == Breed::mutant) {
            remove(species, random.pick(std::array{Organ::eyes, Organ::tail, Organ::nose}));
            fit_any(species, random.pick(std::array{Organ::wings, Organ::hide, Organ::weapon}),
                    false, size);
            species.name = (rules.animals[base].size < size ? "giant " : "mutant ") + species.name;
        } else if (breed == Breed::bionic) {
            fit_any(species, Organ::weapon, true, size);
            fit_any(species, random.pick(std::array{Organ::legs, Organ::eyes, Organ::hide}), true,
                    size);
            species.name = "bionic " + species.name;
        } else if (breed == Breed::hybrid) {
            const Id<Animal> other((base + 1 + random.below(animals.size() - 1)) % animals.size());
            const auto is_from = [&](Id<Animal> id) {
                return std::ranges::count(species.parts, id, &Part::from) > 0;
            };
            const Part own = species.parts.front();
            while (!is_from(other)) fit_from(species, other, size, 0.45F);
            if (!is_from(base)) fit(species, own);
            species.name = fmt::format("{}-{}", species.name, rules.animals[other].title);
        }
        return species;
    }

    Species finished(Species species) const {
        std::ranges::sort(species.parts, {},
                          [&](const Part& part) { return rules.parts[part.kind].organ; });
        species.stats = stats_of(rules, species);
        if (is_alien(species.breed))
            species.name = dominant_part(rules, species).epithet + " " + species.name;
        return species;
    }
};

} // namespace

std::vector<Species> make_species(const Rules& rules, Random& random) {
    constexpr std::size_t aliens = 6;
    constexpr auto earthly =
        std::to_array({Breed::animal, Breed::mutant, Breed::hybrid, Breed::bionic});
    const Breeder breeder{rules, random};
    const auto trait = static_cast<Trait>(1 + random.below(every<Trait>().size() - 1));
    std::vector<Species> all;
    all.reserve(aliens + earthly.size() * every<Size>().size());
    for (std::size_t i = 0; i < aliens; ++i)
        all.push_back(breeder.finished(breeder.alien(static_cast<Breed>(i), trait)));
    for (const Size size : every<Size>()) {
        for (const Breed breed : earthly) {
            Species species = breeder.finished(breeder.earthly(breed, size));
            if (std::ranges::count(all, species.name, &Species::name) > 0)
                species.name = "greater " + species.name;
            all.push_back(std::move(species));
        }
    }
    return all;
}

} // namespace gloam::squad
