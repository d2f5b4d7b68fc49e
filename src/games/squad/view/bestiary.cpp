#include "games/squad/view/bestiary.hpp"

#include "core/text.hpp"

#include <fmt/ranges.h>

namespace gloam::squad {
namespace {

int scaled(int value, Size size, std::array<int, 3> tenths) {
    return value * tenths.at(static_cast<std::size_t>(size)) / 10;
}

void add_effect(Stats& stats, const PartKind& kind, Size size) {
    const int power = scaled(kind.power, size, {6, 10, 16});
    const int sense = std::clamp(scaled(kind.power, size, {7, 10, 14}), 1, 20);
    switch (kind.organ) {
    case Organ::tail: stats.water_pace = std::clamp(power, 1, 4); break;
    case Organ::wings: stats.flies = true; break;
    case Organ::legs:
        stats.land_pace = std::clamp(scaled(kind.power, size, {8, 10, 13}), 1, 4);
        break;
    case Organ::trunk: stats.is_machine = kind.machine; break;
    case Organ::hide: stats.armour = std::min(power, 70); break;
    case Organ::brain: stats.wits = power; break;
    case Organ::ears: stats.hearing = sense; break;
    case Organ::eyes: stats.sight = sense; break;
    case Organ::nose: stats.smell = sense; break;
    case Organ::weapon:
        stats.damage = std::max(power, 1);
        stats.form = kind.form;
        break;
    }
    stats.tools.set(static_cast<std::size_t>(kind.tool));
}

std::string_view lineage_of(Breed breed) {
    constexpr auto lines = std::to_array<std::string_view>(
        {"One of those who give the orders. Look at what it is carrying.",
         "An alien labourer, which does as it is told.", "The aliens keep these to sniff out prey.",
         "The aliens keep these to run prey down.", "A machine, and none of ours.",
         "An alien, with machinery let into it.", "It has got out of the ship's menagerie.",
         "It came from Earth, but something has changed it.",
         "Several of Earth's animals, made into one.",
         "An animal from Earth, that somebody has improved."});
    return lines.at(static_cast<std::size_t>(breed));
}

std::vector<std::string_view> hints_at(const Species& species) {
    constexpr auto attacks = std::to_array<std::string_view>(
        {"It batters.", "Its wounds bleed.", "It knocks people flying.", "Its sting unnerves.",
         "It spits from afar.", "It shoots."});
    constexpr auto traits = std::to_array<std::string_view>(
        {"", "It glows in the dark.", "Its skin is like boot leather.",
         "Its wounds close as you watch.", "Acid runs off it.", "It shrugs off heat."});
    const Stats& stats = species.stats;
    std::vector<std::string_view> hints{attacks.at(static_cast<std::size_t>(stats.form))};
    for (const auto& [holds, hint] : std::to_array<std::pair<bool, std::string_view>>(
             {{stats.land_pace > 2, "You won't outrun it."},
              {stats.land_pace < 2, "It is slow on land."},
              {stats.water_pace > 2, "It is at home in water."},
              {stats.flies, "It flies over pits and pools."},
              {stats.armour >= 20, "Bullets do it little harm."},
              {stats.sight == 0, "It is blind."},
              {stats.smell >= 6, "It will follow your trail."},
              {species.trait != Trait::none,
               traits.at(static_cast<std::size_t>(species.trait))}})) {
        if (holds) hints.push_back(hint);
    }
    return hints;
}

} // namespace

Stats stats_of(const Rules& rules, const Species& species) {
    constexpr int leather = 15;
    Stats stats{.damage = 2};
    int tenths = 0;
    for (const Part& part : species.parts) {
        const PartKind& kind = rules.parts[part.kind];
        tenths += scaled(10 * kind.health, part.size, {6, 15, 36});
        add_effect(stats, kind, part.size);
    }
    stats.health = std::max(tenths / 10, 1);
    if (species.trait == Trait::leathery) stats.armour += leather;
    stats.tools.set(static_cast<std::size_t>(Tool::none));
    if (species.is_huge()) stats.tools.set(static_cast<std::size_t>(Tool::hammer));
    return stats;
}

const PartKind& dominant_part(const Rules& rules, const Species& species) {
    const auto prominence = [&](const Part& part) {
        const PartKind& kind = rules.parts[part.kind];
        return std::tuple(part.size, kind.organ == Organ::wings, kind.organ);
    };
    return rules.parts[std::ranges::max(species.parts, {}, prominence).kind];
}

char letter_of(const Rules& rules, const Species& species) {
    const std::string letter = lower_case(dominant_part(rules, species).letter);
    return (species.is_huge() ? capitalised(letter) : letter)[0];
}

Rgb colour_of(const Species& species) {
    constexpr auto hues = std::to_array(
        {rgb(0xffb020), rgb(0xff4030), rgb(0xfff030), rgb(0xa070ff), rgb(0x50ff40), rgb(0x30c8ff)});
    constexpr float dire = 60;
    if (species.breed == Breed::smart) return alarm_colour;
    const float danger = saturate(static_cast<float>(species.stats.threat()) / dire);
    return glm::mix(Rgb(0.8F), hues.at(static_cast<std::size_t>(species.stats.form)),
                    0.4F + 0.6F * danger);
}

std::string description_of(const Rules& rules, const Species& species) {
    constexpr auto sizes = std::to_array<std::string_view>({"small ", "", "big "});
    std::vector<std::string> parts;
    parts.reserve(species.parts.size());
    for (const Part& part : species.parts) {
        const bool is_borrowed = species.breed == Breed::hybrid && part.from;
        parts.push_back(fmt::format("{}{}{}", sizes.at(static_cast<std::size_t>(part.size)),
                                    is_borrowed ? rules.animals[*part.from].title + "'s " : "",
                                    rules.parts[part.kind].title));
    }
    return fmt::format("{}{} Its parts: {}. {}", lineage_of(species.breed),
                       species.is_huge() ? " It is huge." : "", fmt::join(parts, ", "),
                       fmt::join(hints_at(species), " "));
}

std::vector<std::string> facts_of(const Lore& lore) {
    const Stats& stats = lore.species.stats;
    std::vector<std::string> facts{
        fmt::format("Damage {} ({})", stats.damage, name_of(stats.form)),
        fmt::format("Health {}", stats.health),
        fmt::format("Armour {}%", stats.armour),
        fmt::format("Moves {:g} on land, {:g} in water", stats.land_pace / 2.0,
                    stats.water_pace / 2.0),
        fmt::format("Sees {}, hears {}, smells {}", stats.sight, stats.hearing, stats.smell),
        fmt::format("Wits {}", stats.wits)};
    facts.resize(facts.size() *
                 static_cast<std::size_t>(std::min(lore.meetings, meetings_to_know)) /
                 meetings_to_know);
    return facts;
}

} // namespace gloam::squad
