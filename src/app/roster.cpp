#include "app/roster.hpp"

namespace gloam {
namespace {

struct RosterEntry {
    const Lobby::Member* member = nullptr; // whose screen she is at
    std::string_view name;
    std::string look;
    bool is_host = false;
    bool is_self = false;
    bool is_companion = false;
};

std::pair<std::string_view, Rgb> standing_of(const Lobby::Member& member) {
    if (member.away) return {"Away", theme::alarm};
    if (member.playing) return {"Playing", theme::ghostly};
    if (member.ready) return {"Ready", theme::assent};
    return {"Not ready", theme::muted};
}

// Each column takes the same part of the row, whether that is wide or narrow.
void draw_roster_entry(Stage& stage, const RosterEntry& entry, const Rect& row) {
    const Vec2 size = row.size();
    const float lettering = std::min(20.0F, size.x / 16);
    const auto at = [&](float part) { return row.min + size * Vec2(part, 0.5F); };
    const auto style = [&](float scale, Rgb colour, float part) {
        return TextStyle{.size = lettering * scale,
                         .colour = opaque(colour),
                         .align = Align::left,
                         .widest = size.x * part};
    };
    const auto [standing, colour] = standing_of(*entry.member);
    stage.canvas.fill(row, faded(theme::muted, entry.is_self ? 0.22F : 0.08F),
                      faded(colour, entry.member->ready ? 0.25F : 0.06F), true);
    if (entry.is_host) draw_icon(stage, "common/art/crown", at(0.048F), lettering / 20);
    if (entry.is_companion)
        stage.text.draw("+", at(0.048F),
                        theme::aligned(style(1, theme::muted, 0.1F), Align::centre));
    stage.text.draw(entry.name, at(0.095F),
                    style(1, entry.is_self ? theme::gold : theme::bright, 0.34F));
    stage.text.draw(entry.look, at(0.45F), style(0.82F, theme::parchment, 0.33F));
    stage.text.draw(standing, at(0.98F), theme::aligned(style(0.82F, colour, 0.19F), Align::right));
}

} // namespace

const std::vector<Choice>& Roster::own_choices(const Picks& picks) {
    const auto [kept, is_new] = choices_.try_emplace(picks);
    if (is_new) {
        kept->second = game_->choices(picks);
        std::erase_if(kept->second, [](const Choice& choice) { return !choice.personal; });
    }
    return kept->second;
}

std::string Roster::look_of(const Picks& picks) {
    std::string look;
    for (const Choice& choice : own_choices(picks)) {
        if (!look.empty()) look += ", ";
        look += choice.options[picked(choice, picks)].title;
    }
    return look;
}

void Roster::draw(Stage& stage, const Lobby& lobby, int self, const Rect& area) {
    constexpr std::size_t fewest_rows = 7;
    constexpr std::size_t most_in_one_column = 10;
    std::vector<RosterEntry> entries;
    for (const Lobby::Member& member : lobby.members) {
        const bool is_self = member.id == self;
        entries.push_back(
            {&member, member.player, look_of(member.picks), member.id == lobby.host, is_self});
        for (const auto& [player, picks] : member.companions)
            entries.push_back({&member, player, look_of(picks), false, is_self, true});
    }
    const std::size_t count = entries.size();
    const std::size_t columns = count > most_in_one_column ? 2 : 1;
    const std::size_t rows = std::max(fewest_rows, (count + columns - 1) / columns);
    const Rect inside = area.grown(-3);
    const Vec2 cell = inside.size() / Vec2(columns, rows);
    draw_well(stage, area);
    for (std::size_t i = 0; i < count; ++i) {
        const Cell place(i / rows, i % rows);
        draw_roster_entry(stage, entries[i],
                          Rect::at(inside.min + cell * Vec2(place), cell).grown(-1));
    }
}

} // namespace gloam
