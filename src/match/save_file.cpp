#include "match/save_file.hpp"

#include "core/compress.hpp"
#include "core/json.hpp"
#include "core/keep.hpp"
#include "core/names.hpp"
#include "core/restore.hpp"

namespace gloam {
namespace {

constexpr std::string_view save_magic = "Gloam save ";
constexpr std::size_t longest_summary = 120;

struct SaveLabel {
    std::string summary;
    std::uint64_t seed = 0;
    Ticks length{};

    static void fields(auto& self, auto& field) {
        field("summary", self.summary);
        field("seed", self.seed);
        field("length", self.length, Range{0, 1e9});
    }
};

// Takes the first line off the bytes, and gives the format that it names.
int take_save_format(std::string_view& bytes, std::string_view game, int newest) {
    constexpr std::size_t longest_line = 64;
    const std::size_t end = bytes.substr(0, longest_line).find('\n');
    const std::size_t known = std::min(bytes.size(), save_magic.size());
    if (!save_magic.starts_with(bytes.substr(0, known))) throw Error("it is not a Gloam save");
    if (end == std::string_view::npos) throw Error("it is cut off or damaged");
    const auto words = split(bytes.substr(known, end - known), ' ');
    const auto format = words.size() == 2 ? parse_number<int>(words[1]) : std::nullopt;
    if (!format || *format < 1) throw Error("its first line is damaged");
    if (words[0] != game) throw Error("it is a save of {}", in_quotes(words[0]));
    if (*format > newest) {
        throw NewerFile("it is of format {}, from a newer release; update Gloam to play on",
                        *format);
    }
    bytes.remove_prefix(end + 1);
    return *format;
}

std::string unpacked_save(std::string_view frame) {
    try {
        if (unpacked_size(frame) <= largest_save) return decompressed(frame, largest_save);
    } catch (const Error&) {
        throw Error("it is cut off or damaged");
    }
    throw Error("it unpacks to more than the limit of {} MiB", largest_save / mebibyte);
}

Tree take_section(Tree& whole, std::string_view name) {
    const auto found = std::ranges::find(whole.children, name, &Tree::key);
    if (found == whole.children.end()) throw Error("it has no {}", name);
    return std::exchange(*found, {});
}

} // namespace

std::string packed_save(std::string_view game, int format, std::string_view json) {
    return fmt::format("{}{} {}\n", save_magic, game, format) + compressed(json);
}

std::string save_bytes(SaveFile save) {
    Tree whole = Tree::table();
    whole.add("label", keep(SaveLabel{save.summary, save.seed, save.length}, {}));
    whole.add("charter", std::move(save.charter));
    whole.add("state", std::move(save.state));
    std::string bytes = packed_save(save.game, save.format, to_json(whole));
    parse_save(bytes, save.game, save.format);
    return bytes;
}

SaveFile parse_save(std::string_view bytes, std::string_view game, int newest) {
    const int format = take_save_format(bytes, game, newest);
    Tree whole = parse_long_json(unpacked_save(bytes), most_save_parts);
    const auto label = restored<SaveLabel>(take_section(whole, "label"), {});
    return {.game = std::string(game),
            .format = format,
            .summary = cleaned(label.summary, longest_summary),
            .seed = label.seed,
            .length = label.length,
            .charter = take_section(whole, "charter"),
            .state = take_section(whole, "state")};
}

} // namespace gloam
