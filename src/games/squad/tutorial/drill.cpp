#include "games/squad/tutorial/drill.hpp"

#include "core/decode.hpp"
#include "core/files.hpp"
#include "games/squad/rules/play.hpp"
#include "games/squad/view/chores.hpp"
#include "games/squad/view/prowess.hpp"
#include "games/squad/view/quartermaster.hpp"
#include "match/tutor.hpp"

namespace gloam::squad {
namespace {

// What passes a lesson.
enum class Task : std::uint8_t { walk, find, fight, shoot, revive, craft, secure, climb };
constexpr auto names_of(Task /*unused*/) {
    return std::to_array<std::string_view>(
        {"walk", "find", "fight", "shoot", "revive", "craft", "secure", "climb"});
}

struct Chapter {
    Task task = Task::walk;
    std::string title;
    std::string icon;
    std::string words;
    std::string moral;
    std::vector<Lesson::Control> controls;
    Vec2 place{}; // where the squad is put if she skips to it
    std::vector<Vec2> foes;

    static void fields(auto& self, auto& field) {
        field("task", self.task);
        field("title", self.title);
        field("icon", self.icon);
        field("words", self.words);
        field("moral", self.moral);
        field("controls", self.controls);
        field("place", self.place);
        field("foes", self.foes);
    }
};

struct Script {
    Drawing deck;
    Vec2 loot{};
    std::string farewell;
    std::vector<Chapter> lessons;

    static void fields(auto& self, auto& field) {
        field("deck", self.deck);
        field("loot", self.loot);
        field("farewell", self.farewell);
        field("lessons", self.lessons);
    }
};

// It stands beside the rules, which know nothing of it. Nobody can lose it.
class Drill final : public Session<Setup, Command, View>, public Tutor {
public:
    explicit Drill(const MatchOptions& options)
        : script_(load_toml<Script>(data_path("squad/drill.toml"))),
          setup_(make_setup(load_rules(data_path("squad/drill_rules.toml").string()))),
          state_(start_on(setup_, std::array{script_.deck, Drawing{"...", ".>.", "..."}}, 1)),
          has_pupil_(options.autopilot) {
        const Rules& rules = setup_.rules;
        for (Hero& hero : state_.company.heroes) {
            hero.gear = {{rules.item("torch")},
                         {rules.item("bandage")},
                         {rules.item("knife")},
                         {.kind = rules.item("pistol"), .loaded = 6}};
        }
        state_.decks[0].loot.push_back({Cell(script_.loot), {rules.item("cleaver")}});
        syllabus_.farewell = script_.farewell;
        for (const Chapter& one : script_.lessons)
            syllabus_.lessons.push_back({one.title, one.icon, one.moral});
        begin(0);
    }

    [[nodiscard]] bool is_over() const override { return state_.ending.has_value(); }
    void take_control() override { has_pupil_ = false; }
    [[nodiscard]] const Setup& setup() const override { return setup_; }
    [[nodiscard]] View view(std::size_t /*person*/) const override {
        return observe(setup_, state_, events_, Seat(0));
    }
    [[nodiscard]] Tutor* tutor() override { return this; }
    [[nodiscard]] const Lesson& lesson() const override { return lesson_; }
    [[nodiscard]] const Syllabus& syllabus() const override { return syllabus_; }
    void skip() override { is_skipping_ = true; }

    void advance(std::span<const Command> commands) override {
        if (is_over()) return;
        const std::array own{has_pupil_ ? pupils_command() : Command()};
        events_ = step(setup_, state_, has_pupil_ ? own : commands);
        if (state_.ending == Ending::gave_up) return;
        state_.ending.reset();
        for (Hero& hero : state_.company.heroes) {
            hero.doom = 0;
            if (chapter().task != Task::revive || &hero != &state_.company.heroes.back())
                hero.health = std::max(hero.health, 20);
        }
        const bool skips = std::exchange(is_skipping_, false);
        if (!skips && !has_passed()) return;
        syllabus_.lessons[lesson_.index].passed = !skips;
        lesson_.successes += int{!skips};
        if (skips) carry_on_from_next();
        begin(lesson_.index + 1);
    }

private:
    [[nodiscard]] const Chapter& chapter() const { return script_.lessons[lesson_.index]; }

    [[nodiscard]] bool has_passed() const {
        const Company& company = state_.company;
        switch (chapter().task) {
        case Task::walk:
            return std::ranges::any_of(company.heroes, [&](const Hero& hero) {
                return hero.at.x >= Cell(script_.lessons[1].place).x;
            });
        case Task::find: return state_.decks[0].loot.empty();
        case Task::fight:
        case Task::shoot: return state_.decks[0].foes.empty();
        case Task::revive: return std::ranges::all_of(company.heroes, &Hero::is_up);
        case Task::craft: return company.feats.crafted > 0;
        case Task::secure: return state_.charts[0].is_secured;
        case Task::climb: return company.deepest > 0;
        }
        return false;
    }

    void carry_on_from_next() {
        state_.decks[0].foes.clear();
        if (lesson_.index + 1 == script_.lessons.size()) return;
        const Chapter& next = script_.lessons[lesson_.index + 1];
        Cell at(next.place);
        for (Hero& hero : state_.company.heroes) {
            hero.health = most_health(setup_.rules, hero);
            hero.at = std::exchange(at, at + Cell(0, 1));
        }
        if (next.task != Task::climb) return;
        state_.charts[0].is_secured = true;
        state_.charts[0].way_up = state_.decks[0].way_up;
    }

    void begin(std::size_t index) {
        if (index == script_.lessons.size()) {
            state_.ending = Ending::won;
            return;
        }
        lesson_.index = index;
        lesson_.task = name_of(chapter().task);
        lesson_.words = chapter().words;
        lesson_.controls = chapter().controls;
        const auto is_tame = [](const Species& species) { return species.breed == Breed::animal; };
        const SpeciesId slightest(std::ranges::find_if(state_.species, is_tame) -
                                  state_.species.begin());
        for (const Vec2 place : chapter().foes) {
            if (hero_at(state_.company.heroes, 0, Cell(place)) == nullptr)
                add_foe(state_, 0, slightest, Cell(place), Mood::asleep);
        }
        if (chapter().task == Task::revive) state_.company.heroes.back().health = 0;
        if (chapter().task == Task::craft)
            state_.company.stash = {{setup_.rules.item("tape")},
                                    {setup_.rules.item("torch")},
                                    {setup_.rules.item("hat")}};
        refresh(setup_, state_);
    }

    // It does as each lesson says, from the View.
    Command pupils_command() {
        const View seen = view(0);
        const Rules& rules = setup_.rules;
        const Hero& hero = seen.company.heroes[0];
        const Cell last = seen.company.heroes.back().at;
        const auto go_to = [&](Cell place, const Command& there) {
            const std::vector<Cell> walk = walk_for(rules, seen, hero, place, 1);
            return seen.charts[0].board().steps(hero.at, place) <= 1 || walk.empty()
                       ? there
                       : Command{Deed::step, 0, walk.back()};
        };
        if (!seen.foes.empty()) {
            const Cell foe = seen.foes[0].at;
            return chapter().task == Task::shoot && seen.turn % 2 == 0 && seen.events.empty()
                       ? Command{Deed::shoot, 0, foe}
                       : go_to(foe, {Deed::step, 0, foe});
        }
        if (chapter().task == Task::revive) return go_to(last, {Deed::mend, 0, last});
        if (chapter().task == Task::craft)
            return is_calm(rules, hero) ? Command{Deed::assemble, 0, {}, rules.item("headlamp")}
                                        : Command{Deed::wait};
        return onward_.next(rules, seen).value_or(Command{Deed::wait});
    }

    Script script_;
    Setup setup_;
    State state_;
    Events events_;
    Lesson lesson_;
    Syllabus syllabus_;
    Chore onward_{Chore::Kind::onward, 0};
    bool has_pupil_;
    bool is_skipping_ = false;
};

} // namespace

std::unique_ptr<AnySession> open_drill(const MatchOptions& options) {
    return std::make_unique<Drill>(options);
}

} // namespace gloam::squad
