#include "games/squad/rules/generation.hpp"
#include "games/squad/support/exercise.hpp"
#include "games/squad/view/bestiary.hpp"

namespace gloam::squad {
namespace {

using testing::Not;

// What is wrong with it, if anything.
std::string fault_in(const Rules& rules, const Species& species) {
    std::set<Size> sizes;
    std::set<Organ> organs;
    std::set<std::size_t> animals;
    std::size_t machines = 0;
    for (const Part& part : species.parts) {
        const PartKind& kind = rules.parts[part.kind];
        if (kind.alien != is_alien(species.breed)) return "mixes alien with other parts";
        if (kind.health < 1) return "has a part without health";
        if (!organs.insert(kind.organ).second) return "has an organ twice";
        if (part.from) animals.insert(*part.from);
        sizes.insert(part.size);
        machines += kind.machine ? 1 : 0;
    }
    const bool is_part_machine = species.breed == Breed::cyborg || species.breed == Breed::bionic;
    const bool is_mixed = machines > 0 && machines < species.parts.size();
    const char letter = letter_of(rules, species);
    if (sizes.contains(Size::small) && sizes.contains(Size::big)) return "is small and big";
    if ((animals.size() > 1) != (species.breed == Breed::hybrid)) return "is of the wrong animals";
    if (is_alien(species.breed) && !animals.empty()) return "is an alien hybrid";
    if (is_mixed != is_part_machine) return "is the wrong part machine";
    if ((machines == species.parts.size()) != (species.breed == Breed::robot)) return "is no robot";
    if ((std::isupper(letter) != 0) != species.is_huge()) return "has the wrong case";
    if (std::tolower(letter) != dominant_part(rules, species).letter[0]) return "is mislettered";
    if ((colour_of(species) == alarm_colour) != (species.breed == Breed::smart))
        return "has the wrong colour";
    return "";
}

TEST(Foes, TenThousandObeyTheRulesOfBodiesBreedsAndLetters) {
    const Rules rules = setup_with("").rules;
    std::set<Trait> traits;
    std::set<Breed> breeds;
    std::set<std::size_t> part_counts;
    std::set<bool> hugeness;
    for (std::size_t seed = 0, made = 0; made < 10'000; ++seed) {
        Random random(seed);
        const std::vector<Species> all = make_species(rules, random);
        for (const Species& species : all) {
            ASSERT_EQ(fault_in(rules, species), "") << seed << ": " << species.name;
            const bool is_native = is_alien(species.breed) && species.breed != Breed::robot;
            ASSERT_EQ(species.trait, is_native ? all[0].trait : Trait::none);
            breeds.insert(species.breed);
            part_counts.insert(species.parts.size());
            hugeness.insert(species.is_huge());
        }
        traits.insert(all[0].trait);
        made += all.size();
    }
    EXPECT_EQ(traits.size(), every<Trait>().size() - 1);
    EXPECT_EQ(breeds.size(), every<Breed>().size());
    EXPECT_GT(part_counts.size(), 3);
    EXPECT_EQ(hugeness.size(), 2);
}

TEST(Foes, ABiggerPartDoesMore) {
    const Rules rules = setup_with("").rules;
    const auto with = [&](Organ organ, Size size) {
        const auto kind = std::ranges::find(rules.parts, organ, &PartKind::organ);
        return stats_of(rules, {.parts = {{Id<PartKind>(kind - rules.parts.begin()), size}}});
    };
    EXPECT_GT(with(Organ::trunk, Size::big).health, with(Organ::trunk, Size::small).health);
    EXPECT_GT(with(Organ::nose, Size::big).smell, with(Organ::nose, Size::small).smell);
    EXPECT_GT(with(Organ::legs, Size::big).land_pace, with(Organ::tail, Size::big).land_pace);
    EXPECT_GT(with(Organ::tail, Size::big).water_pace, with(Organ::legs, Size::big).water_pace);
}

TEST(Foes, ColourTellsTheFormOfAttackAndTheDanger) {
    const Species slight{.stats = {.health = 6, .damage = 1, .form = Form::cut}};
    const Species deadly{.stats = {.health = 60, .damage = 12, .form = Form::cut}};
    const Species spitter{.stats = {.health = 60, .damage = 12, .form = Form::spit}};
    EXPECT_GT(glm::distance(colour_of(slight), colour_of(deadly)), 0.15F);
    EXPECT_GT(glm::distance(colour_of(spitter), colour_of(deadly)), 0.3F);
}

TEST(Bestiary, DescribesRealPartsAndAddsFactsWithEachMeeting) {
    Exercise scene({Drawing{"1."}}, "heroes.health = 1000");
    const Foe& foe = scene.foe({2, 1});
    const Species& species = scene.state.species[foe.species];
    const Rules& rules = scene.setup.rules;
    EXPECT_THAT(description_of(rules, species), mentions(dominant_part(rules, species).title));
    const auto facts = [&] {
        return fmt::format("{}", fmt::join(facts_of(scene.view().lore(foe.species)), " "));
    };
    const std::string first = facts();
    EXPECT_THAT(first, Not(mentions("900")));
    for (int i = 0; i < meetings_to_know; ++i) scene.blow_at(foe);
    EXPECT_THAT(facts(), mentions("900", "12", "8"));
}

TEST(Aliens, TheBeatenWithdrawAndTheDeadLeaveNoBody) {
    for (const auto& [passing, words] : {std::pair{Passing::melts, "melts"},
                                         {Passing::bursts, "blows itself up"},
                                         {Passing::dragged, "drags it"}}) {
        Exercise scene{"1......"};
        scene.state.passing = passing;
        scene.foe({2, 1}).health = 1;
        scene.state.species.back().breed = Breed::chaser;
        EXPECT_THAT(scene.act(Deed::step, {2, 1}), mentions(words));
        scene.foe({2, 1}).health = 200;
        scene.state.species.back().breed = Breed::chaser;
        EXPECT_THAT(scene.wait(20), mentions("has had enough"));
        EXPECT_THAT(scene.state.decks[0].foes, testing::IsEmpty());
    }
}

TEST(Aliens, ConvergeOnAnEmptyRoomOrFallSilent) {
    Exercise scene{"1#..................."};
    scene.state.habits = {Habit::hushing, Habit::converging};
    const Foe& foe = scene.foe({21, 1}, {.health = 9, .land_pace = 2}, Mood::idle);
    scene.state.species.back().breed = Breed::dumb;
    scene.state.decks[0].rooms = {{5, 1}};
    EXPECT_THAT(scene.wait(300), mentions("all toward one place"));
    EXPECT_EQ(foe.at, Cell(5, 1));
    scene.foe({21, 1}, {.health = 9}, Mood::idle);
    scene.state.species.back().breed = Breed::dumb;
    EXPECT_THAT(scene.wait(200), mentions("strangely quiet"));
}

TEST(Foes, APackGoesRoundItsFellowsToFlank) {
    Exercise scene({Drawing{".......", ".1.....", "......."}}, "heroes.health = 1000");
    for (int x = 3; x <= 6; ++x) scene.foe({x, 2});
    scene.wait(40);
    EXPECT_GE(std::ranges::count_if(scene.state.decks[0].foes,
                                    [](const Foe& foe) { return foe.at.x <= 3; }),
              2);
}

} // namespace
} // namespace gloam::squad
