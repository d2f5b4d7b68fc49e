#include "app/settings_file.hpp"

#include "core/decode.hpp"
#include "core/encode.hpp"
#include "core/error.hpp"
#include "core/log.hpp"

namespace gloam {
namespace {

// TOML that is cut off between two lines is still TOML, so the game's own files say where they end.
constexpr std::string_view opening_line = "# Gloam's settings. Leave the last line in place.";
constexpr std::string_view closing_line = "# The end.";

void refuse_if_cut_off(const Reading& whole, std::string_view text, const Path& file) {
    if (whole.table().empty()) throw Error("{} is empty or cut off", file.string());
    if (text.starts_with(opening_line) && text.find(closing_line) == std::string_view::npos) {
        throw Error("{}:{}: the file is cut off; if it is whole, end it with the line {}",
                    file.string(), split(trimmed(text), '\n').size(), in_quotes(closing_line));
    }
}

Control read_control(const Reading& in) {
    const std::string name = in.text();
    try {
        return control_named(trimmed(name));
    } catch (const Error& error) {
        in.fail(fmt::format("is wrong: {}", error.what()));
    }
}

std::vector<Control> read_controls(const Reading& in, const NamedAction& row) {
    std::vector<Control> controls;
    for (const Reading& entry : in.list()) {
        const Control control = read_control(entry);
        const std::string name = in_quotes(control_name(control));
        if (is_kept_for_menus(control))
            entry.fail(fmt::format("can't have {}, which the menus keep; choose another", name));
        if (is_on_pad(control) && !row.pad_words.empty())
            entry.fail(fmt::format("can't be put on a pad; take out {}", name));
        if (std::ranges::count(controls, control) == 0) controls.push_back(control);
    }
    const auto on_pad = static_cast<std::size_t>(std::ranges::count_if(controls, is_on_pad));
    if (std::max(on_pad, controls.size() - on_pad) > most_controls) {
        in.fail(
            fmt::format("has too many controls; keep {0} keys or mouse buttons and {0} on a pad",
                        most_controls));
    }
    std::ranges::stable_partition(controls, std::not_fn(is_on_pad));
    return controls;
}

// One game's part of [controls], or else of [modes].
void read_bindings(const Reading& in, const ActionTable& table, bool are_modes,
                   Bindings& bindings) {
    std::vector<NamedAction> rows = table.rows;
    if (are_modes) std::erase_if(rows, std::not_fn(&NamedAction::can_toggle));
    std::vector<std::string> keys(rows.size());
    std::ranges::transform(rows, keys.begin(), &NamedAction::key);
    for (const Reading& entry : in.table()) {
        const auto row = std::ranges::find(rows, lower_case(entry.key()), &NamedAction::key);
        if (row == rows.end()) entry.fail_as_unknown(keys);
        const Binding& usual = row->action->usual_binding();
        Binding& binding = bindings.try_emplace(row->action, usual).first->second;
        if (are_modes) {
            binding.toggles = Grip(entry.choice(choices_of(Grip{}))) == Grip::toggle;
        } else {
            binding.controls = read_controls(entry, *row);
        }
        if (binding == usual) bindings.erase(row->action);
    }
}

// It may be another release's game, or a slip of the hand.
void warn_of_unknown_game(const Reading& game, std::span<const ActionTable> tables) {
    std::vector<std::string> names(tables.size());
    std::ranges::transform(tables, names.begin(), &ActionTable::name);
    try {
        game.fail("is kept but not used, since this release has no such game; " +
                  suggest(game.key(), names));
    } catch (const Error& placed) {
        warn(placed.what());
    }
}

// A table's member, which is added if it is new.
Tree& member_of(Tree& table, const std::string& key) {
    const auto found = std::ranges::find(table.children, key, &Tree::key);
    return found != table.children.end() ? *found : table.add(key, Tree::table());
}

void write_bindings(Tree& file, const ActionTable& table, const Bindings& bindings) {
    Tree controls = Tree::table();
    Tree modes = Tree::table();
    for (const NamedAction& row : table.rows) {
        const auto chosen = bindings.find(row.action);
        const Binding& binding =
            chosen == bindings.end() ? row.action->usual_binding() : chosen->second;
        std::vector<std::string> names(binding.controls.size());
        std::ranges::transform(binding.controls, names.begin(), control_name);
        controls.add(row.key, encode(names)).note = row.help;
        if (!row.can_toggle) continue;
        modes.add(row.key, encode(binding.toggles ? Grip::toggle : Grip::hold)).note =
            field_note("how to " + lower_case(row.title), {}, choices_of(Grip{}));
    }
    member_of(member_of(file, "controls"), table.name).children = std::move(controls.children);
    if (modes.children.empty()) return;
    member_of(member_of(file, "modes"), table.name).children = std::move(modes.children);
}

} // namespace

SettingsFile::SettingsFile(Path file, std::vector<ActionTable> tables)
    : file_(std::move(file), newest_format), tables_(std::move(tables)) {
    tables_.push_back(common_actions());
    try {
        file_.load([this](const Reading& whole, std::string_view text) { read(whole, text); });
    } catch (const Error& error) {
        as_read_ = {};
        settings_ = {};
        tell(fmt::format("{}\nThe default settings are in use, and the file is kept.",
                         error.what()));
    }
}

void SettingsFile::keep(const Settings& settings) {
    if (settings == settings_) return;
    settings_ = settings;
    try {
        if (const auto copy = file_.save(text()))
            tell("The settings that could not be read are kept as " + copy->string());
    } catch (const Error& error) {
        tell(fmt::format("{}\nYour change is not saved, and lasts until you quit.", error.what()));
    }
}

void SettingsFile::read(const Reading& whole, std::string_view text) {
    refuse_if_cut_off(whole, text, file_.path());
    decode(whole, as_read_);
    settings_.preferences = as_read_.preferences;
    for (const Reading& section : whole.table()) {
        const bool are_modes = same_name(section.key(), "modes");
        if (!are_modes && !same_name(section.key(), "controls")) continue;
        for (const Reading& game : section.table()) {
            const auto table =
                std::ranges::find(tables_, lower_case(game.key()), &ActionTable::name);
            if (table == tables_.end()) {
                warn_of_unknown_game(game, tables_);
            } else {
                read_bindings(game, *table, are_modes, settings_.bindings);
            }
        }
    }
}

std::string SettingsFile::text() const {
    Contents contents = as_read_;
    contents.format = newest_format;
    contents.preferences = settings_.preferences;
    Tree tree = encode(contents);
    for (const ActionTable& table : tables_) write_bindings(tree, table, settings_.bindings);
    return fmt::format("{}\n{}\n{}\n", opening_line, to_toml(tree), closing_line);
}

// The window shows its lines apart; on a terminal it is one message.
void SettingsFile::tell(std::string news) {
    warn(replaced(replaced(news, "?\n", "? "), "\n", ". "));
    news_ = std::move(news);
}

} // namespace gloam
