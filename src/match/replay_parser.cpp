#include "core/compress.hpp"
#include "core/text.hpp"
#include "match/replay_file.hpp"
#include "match/translation.hpp"

namespace gloam {
namespace {

constexpr std::size_t most_replay_blocks = 10000;
constexpr std::size_t most_frames_a_block = 256;
constexpr std::size_t most_trace_sheets_a_block = 512;

std::string_view take_bytes(std::string_view& bytes, std::size_t count) {
    if (count > bytes.size()) throw Error("the data is cut short");
    const std::string_view taken = bytes.substr(0, count);
    bytes.remove_prefix(count);
    return taken;
}

std::size_t take_number(std::string_view& bytes, std::size_t most) {
    const std::uint32_t number = BitReader(take_bytes(bytes, 4)).bits(32);
    if (number > most) throw Error("the data holds a number that is too large");
    return number;
}

std::string_view take_block(std::string_view& bytes) {
    const std::size_t size = take_number(bytes, largest_file);
    return take_bytes(bytes, size);
}

void take_first_line(std::string_view& bytes) {
    const std::size_t end = bytes.find('\n');
    if (!bytes.starts_with(replay_magic) || end == std::string_view::npos)
        throw Error("it is not a Gloam replay");
    const auto format = parse_number<int>(bytes.substr(0, end).substr(replay_magic.size()));
    if (!format || *format < 1) throw Error("its first line is damaged");
    if (*format > replay_format)
        throw Error("it is of format {}, from a newer release; update Gloam to watch it", *format);
    bytes.remove_prefix(end + 1);
}

ReplayHeader replay_header_from(std::string_view json) {
    const Tree tree = parse_json(json);
    const auto part = [&](std::string_view name) -> const Tree& {
        const Tree* const found = tree.find(name);
        if (found == nullptr) throw Error("its header has no {}", name);
        return *found;
    };
    const auto* const seed = std::get_if<std::uint64_t>(&part("seed").value);
    if (seed == nullptr) throw Error("its seed is not a whole number");
    return {Reading(part("game"), "its game").text(), *seed, part("charter"),
            layout_from(Reading(part("frames"), "its frames")),
            layout_from(Reading(part("traces"), "its traces"))};
}

ReplayBlock replay_block_from(std::string_view payload, Ticks earliest) {
    ReplayBlock block;
    block.from = Ticks(take_number(payload, longest_replay.count()));
    block.until = Ticks(take_number(payload, longest_replay.count()));
    block.frame_count = take_number(payload, most_frames_a_block);
    block.trace_sheets = take_number(payload, most_trace_sheets_a_block);
    block.traces = take_block(payload);
    block.frames = payload;
    if (block.from < earliest || block.until < block.from || block.frame_count == 0)
        throw Error("the data is out of order");
    return block;
}

} // namespace

ReplayFile parse_replay(std::string_view bytes) {
    take_first_line(bytes);
    const std::string header = decompressed(take_block(bytes), largest_file);
    ReplayFile file{replay_header_from(header)};
    std::size_t unpacked = header.size();
    const auto is_within_limits = [&] {
        return unpacked <= largest_file && file.blocks.size() <= most_replay_blocks;
    };
    try {
        for (auto packed = take_block(bytes); !packed.empty(); packed = take_block(bytes)) {
            unpacked += std::min(unpacked_size(packed), largest_file);
            if (!is_within_limits()) break;
            const Ticks earliest =
                file.blocks.empty() ? no_ticks : file.blocks.back().until + one_tick;
            file.blocks.push_back(replay_block_from(decompressed(packed, largest_file), earliest));
        }
    } catch (const Error&) {
        file.is_whole = false;
    }
    if (!is_within_limits()) {
        throw Error("it unpacks to more than the limit of {} MiB or {} blocks",
                    largest_file / mebibyte, most_replay_blocks);
    }
    if (file.blocks.empty()) throw Error("it is cut off or damaged before its first moment");
    return file;
}

} // namespace gloam
