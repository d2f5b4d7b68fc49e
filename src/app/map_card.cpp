#include "app/map_card.hpp"

#include "app/screens.hpp"
#include "core/error.hpp"
#include "core/names.hpp"
#include "core/text.hpp"
#include "match/maps.hpp"
#include "ui/letters.hpp"
#include "ui/widgets.hpp"

namespace gloam {
namespace {

void draw_plan(Stage& stage, const Texture& plan, const Rect& room) {
    constexpr float rim = 1.5F;
    const Vec2 size = plan.size();
    const Rect area = Rect::around(room.centre(), size * room.size().x / std::max(size.x, size.y));
    stage.canvas.fill(area.grown(2 * rim), opaque(ink));
    stage.canvas.fill(area.grown(rim), opaque(theme::trim));
    stage.canvas.stretch(plan, area, Blend::normal);
}

} // namespace

MapCard::MapCard(const AnyGame& game) : game_(&game) {
    const Shelf shelf = shelf_of_maps(game.name);
    for (const Shelf::Entry& entry : shelf.entries()) {
        if (entry.is_shipped) shipped_.push_back(entry.name);
    }
}

void MapCard::draw(Stage& stage, std::span<const Choice> choices, const Picks& picks,
                   const Rect& area, bool foreign) {
    constexpr float margin = 6;
    constexpr Vec2 to_title{0, 62};
    constexpr Vec2 to_facts{0, 28};
    const auto choice = std::ranges::find(choices, "map", &Choice::key);
    if (choice == choices.end() || screens_of(game_->name).map_plan == nullptr) return;
    const Choice::Option& map = choice->options[picked(*choice, picks)];
    const Vec2 foot{area.centre().x, area.max.y};
    const Rect square = Rect::around({foot.x, (area.min.y + foot.y - to_title.y) / 2 - 2 * margin},
                                     Vec2(area.size().x - 2 * margin));
    const TextStyle words = theme::no_wider(theme::aside, area.size().x);
    stage.text.draw(map.title, foot - to_title, theme::no_wider(theme::heading, area.size().x));

    if (foreign && std::ranges::count(shipped_, map.value) == 0) {
        draw_well(stage, square);
        stage.text.draw("A map of the host's own", square.centre(), theme::body);
        stage.text.draw("It comes with the match", foot - to_facts, words);
        return;
    }
    const auto rules = picks.find("rules");
    const Plan* const plan =
        plan_of(stage, {map.value, foreign || rules == picks.end() ? "" : rules->second,
                        static_cast<int>(square.size().x * stage.canvas.pixels_a_unit())});
    if (plan != nullptr && plan->texture) {
        draw_plan(stage, *plan->texture, square);
        stage.text.draw(plan->facts, foot - to_facts, words);
        return;
    }
    draw_well(stage, square);
    if (plan == nullptr) return;
    draw_file_error(stage, plan->error, square.grown(-3 * margin));
    stage.text.draw("It can't be played as it is", foot - to_facts,
                    theme::coloured(words, theme::alarm));
}

MapCard::Plan MapCard::paint(const AnyGame* game, const Subject& subject) {
    Plan plan{subject};
    try {
        const Path file = find_map(game->name, subject.map);
        plan.files.add(file);
        const TiledMap map = read_tiled_map(file);
        for (const Path& part : map.files) plan.files.add(part);
        plan.image = screens_of(game->name).map_plan(map, subject.rules, subject.pixels);
        plan.facts = fmt::format("{} × {} tiles", map.size.x, map.size.y);
        if (const std::string crowd = crowd_of(map).text(); !crowd.empty()) {
            plan.facts += ", for " + crowd;
        }
    } catch (const Error& error) {
        plan.error = error.what();
    }
    return plan;
}

const MapCard::Plan* MapCard::plan_of(Stage& stage, const Subject& subject) {
    if (painting_.valid() && painting_.wait_for(Seconds()) == std::future_status::ready) {
        Plan plan = painting_.get();
        if (plan.error.empty()) {
            plan.texture = stage.window.make_texture(plan.image.size());
            plan.texture->write(std::exchange(plan.image, {}));
        }
        // Those painted for a window of another size won't be wanted again.
        std::erase_if(plans_,
                      [&](const auto& kept) { return kept.first.pixels != subject.pixels; });
        const Subject painted = plan.subject;
        plans_.insert_or_assign(painted, std::move(plan));
    }
    if (const auto kept = plans_.find(subject); kept != plans_.end()) {
        if (!kept->second.files.poll(stage.elapsed)) return &kept->second;
        plans_.erase(kept);
    }
    if (!painting_.valid()) painting_ = std::async(std::launch::async, paint, game_, subject);
    return nullptr;
}

void draw_file_error(Stage& stage, std::string_view message, const Rect& area) {
    constexpr std::size_t longest = 600;
    constexpr float pitch = 22;
    const TextStyle style{.size = 17, .colour = opaque(theme::parchment), .widest = area.size().x};
    std::string text(message);
    const std::size_t colon = text.find(':');
    const std::size_t root = text.find('/');
    if (colon != std::string::npos && root < colon && (root == 0 || text[root - 1] == ' ')) {
        text.erase(root, text.rfind('/', colon) + 1 - root);
    }
    std::vector<std::string> lines = wrapped(stage.text, cleaned(text, longest), style);
    if (const auto room = static_cast<std::size_t>(area.size().y / pitch); lines.size() > room) {
        lines.resize(room);
        lines.back() += "…";
    }
    Vec2 pen = area.centre() - Vec2(0, pitch * (static_cast<float>(lines.size()) - 1) / 2);
    for (const std::string& line : lines) {
        stage.text.draw(line, pen, style);
        pen.y += pitch;
    }
}

} // namespace gloam
