#include "stage/recipe.hpp"

#include "core/decode.hpp"
#include "core/error.hpp"

#include <algorithm>

namespace gloam {
namespace {

constexpr std::size_t most_variants = 8;
constexpr std::size_t most_partials = 16;
// Summed over every repeat and variant, which bounds both the work and the memory.
constexpr Seconds most_synthesis{200};

// Semitones above A4 of a name such as C4, F#2 or Bb5. An x is A4, for drums.
std::optional<int> semitones_of(std::string_view name) {
    if (same_name(name, "x")) return 0;
    if (name.size() < 2) return std::nullopt;
    constexpr std::string_view octave_from_c = "c d ef g a b";
    const std::size_t letter = octave_from_c.find(lower_case(name.substr(0, 1)));
    const int accidental = static_cast<int>(name[1] == '#') - static_cast<int>(name[1] == 'b');
    const auto octave = parse_number<int>(name.substr(accidental == 0 ? 1 : 2));
    if (letter == std::string_view::npos || !octave || *octave < 0 || *octave > 8) {
        return std::nullopt;
    }
    return static_cast<int>(letter) + accidental + 12 * (*octave - 4) - 9;
}

std::vector<std::string_view> slots_of(std::string_view bar) {
    auto slots = split(bar, ' ');
    std::erase(slots, "");
    return slots;
}

// Adds the notes of one slot, such as D4+F4!, each timed like `note`.
void add_chord(const Reading& in, std::string_view slot, Score::Note note, Score& score) {
    note.accented = slot.ends_with('!');
    for (const auto name : split(slot.substr(0, slot.size() - (note.accented ? 1 : 0)), '+')) {
        const auto semitones = semitones_of(name);
        if (!semitones) {
            in.fail(fmt::format("has {} in bar {}; write a note such as C4, F#2 or Bb5",
                                in_quotes(slot), score.bars + 1));
        }
        note.semitones = static_cast<float>(*semitones);
        score.notes.push_back(note);
    }
}

void check_strands(const std::vector<Strand>& strands, std::string_view place) {
    if (strands.empty()) throw Error("{} needs at least one strand", place);
    for (const Strand& strand : strands) {
        if (strand.partials.size() > most_partials) {
            throw Error("{} has a strand of more than {} partials", place, most_partials);
        }
        if (std::pow(strand.fade, static_cast<float>(strand.repeats - 1)) > 100) {
            throw Error("{} has a strand that grows over a hundredfold; lower its fade", place);
        }
    }
}

void check_effect(const EffectRecipe& effect, std::string_view place) {
    check_strands(effect.strands, place);
    if (effect.variants.empty() || effect.variants.size() > most_variants) {
        throw Error("{} must have from 1 to {} variants", place, most_variants);
    }
    Seconds work{};
    for (const Strand& strand : effect.strands) {
        work += strand.start + strand.scatter + strand.every * (strand.repeats - 1) +
                (strand.attack + strand.hold + strand.decay) * strand.repeats;
    }
    if (work * effect.variants.size() > most_synthesis) {
        throw Error("{} is too long: its strands, repeats and variants may total {} seconds", place,
                    most_synthesis.count());
    }
}

void check_piece(const Piece& piece, const Named<Instrument>& instruments, std::string_view place) {
    if (piece.parts.size() == 0) throw Error("{} needs at least one part", place);
    for (const auto id : piece.parts.ids()) {
        const MusicPart& part = piece.parts[id];
        const std::string where =
            fmt::format("{}, part {},", place, in_quotes(piece.parts.name(id)));
        if (!instruments.find(part.instrument)) {
            throw Error("{} has the unknown instrument {}; {}", where, in_quotes(part.instrument),
                        suggest(part.instrument, instruments.names()));
        }
        if (part.score.notes.empty()) throw Error("{} needs notes", where);
        if (piece.bars() % part.score.bars != 0) {
            throw Error("{} has {} bars, which don't fit evenly into the longest part's {}", where,
                        part.score.bars, piece.bars());
        }
    }
}

} // namespace

void decode(const Reading& in, Score& score, Range /*range*/) {
    score = {};
    const std::string text = replaced(replaced(in.text(), "\n", "|"), "\t", " ");
    std::size_t first_sounding = 0;
    for (const std::string_view bar : split(text, '|')) {
        const auto slots = slots_of(bar);
        if (slots.empty()) continue;
        const float length = 1 / static_cast<float>(slots.size());
        auto start = static_cast<float>(score.bars);
        for (const std::string_view slot : slots) {
            if (slot == "-") {
                for (auto& note : std::span(score.notes).subspan(first_sounding)) {
                    note.length += length;
                }
            } else {
                first_sounding = score.notes.size();
                if (slot != ".") add_chord(in, slot, {.start = start, .length = length}, score);
            }
            start += length;
        }
        ++score.bars;
    }
}

int Piece::bars() const {
    int most = 0;
    for (const MusicPart& part : parts) most = std::max(most, part.score.bars);
    return most;
}

Recipes load_recipes(const Path& folder) {
    const auto files = names_in(folder, ".toml");
    if (files.empty()) throw Error("{} holds no sound recipes (.toml files)", folder.string());
    Recipes recipes;
    for (const std::string& file : files) {
        recipes = load_toml(folder / (file + ".toml"), std::move(recipes));
    }
    const auto place = [&](std::string_view kind, std::string_view name) {
        return fmt::format("{}: the {} {}", folder.string(), kind, in_quotes(name));
    };
    const auto& [effects, instruments, music] = recipes;
    for (const auto id : effects.ids())
        check_effect(effects[id], place("effect", effects.name(id)));
    for (const auto id : instruments.ids()) {
        check_strands(instruments[id].strands, place("instrument", instruments.name(id)));
    }
    for (const auto id : music.ids()) {
        check_piece(music[id], instruments, place("piece", music.name(id)));
    }
    return recipes;
}

} // namespace gloam
