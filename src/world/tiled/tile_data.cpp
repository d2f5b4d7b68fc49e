#include "world/tiled/tile_data.hpp"

#include "core/base64.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "core/unpack.hpp"
#include "world/tiled/syntax.hpp"

#include <bit>
#include <cstring>

namespace gloam::tiled {
namespace {

static_assert(std::endian::native == std::endian::little, "cells are unpacked straight into place");

class CellDecoder {
public:
    CellDecoder(const Document& file, Node part, std::span<Gid> cells)
        : file_(file), part_(part), cells_(cells) {}

    void take_csv(std::string_view text) {
        const char* const end = std::to_address(text.end());
        const auto after_spaces = [end](const char* from) {
            while (from != end && is_space(*from)) ++from;
            return from;
        };
        for (const char* at = after_spaces(std::to_address(text.begin())); at != end;) {
            Gid gid = 0;
            const auto [stop, error] = std::from_chars(at, end, gid);
            const char* const next = after_spaces(stop);
            if (error != std::errc{} || (next != end && *next != ',')) {
                const std::string_view word(at, std::find(at, end, ','));
                fail(fmt::format("{} is no tile", in_quotes(trimmed(word))));
            }
            take(gid);
            at = next == end ? end : after_spaces(next + 1);
        }
    }

    // Most of them have been folded into text by now.
    void take_elements() {
        for (const Node child : part_) {
            if (child.type() == pugi::node_pcdata) take_csv(child.value());
            if (std::strcmp(child.name(), "tile") == 0) take(file_.whole_number(child, "gid"));
        }
    }

    void take_base64(std::string_view text, std::string_view compression) {
        const std::span room = std::as_writable_bytes(cells_);
        // Packing can't make anything much larger.
        const auto bytes = from_base64(text, 2 * room.size() + mebibyte);
        if (!bytes) fail("the layer's base64 is damaged, or far too long");
        std::optional<std::size_t> size = bytes->size();
        if (same_name(compression, "gzip") || same_name(compression, "zlib")) {
            size = unpack_deflate(*bytes, room);
        } else if (same_name(compression, "zstd")) {
            size = unpack_zstd(*bytes, room);
        } else if (!compression.empty()) {
            fail(fmt::format("the compression {} is unknown", in_quotes(compression)));
        } else {
            std::memcpy(room.data(), bytes->data(), std::min(room.size(), bytes->size()));
        }
        if (!size) fail(fmt::format("the layer is damaged, or has over {} tiles", cells_.size()));
        if (*size % sizeof(Gid) != 0) fail("the layer ends in the middle of a tile");
        count_ = *size / sizeof(Gid);
    }

    void finish() const {
        if (count_ != cells_.size())
            fail(fmt::format("the layer has {} tiles, not {}", count_, cells_.size()));
    }

    [[noreturn]] void fail(std::string_view problem) const {
        file_.fail(part_, fmt::format("{}; save it again from Tiled", problem));
    }

private:
    void take(Gid gid) {
        if (count_ == cells_.size()) fail(fmt::format("the layer has over {} tiles", count_));
        cells_[count_++] = gid;
    }

    const Document& file_;
    Node part_;
    std::span<Gid> cells_;
    std::size_t count_ = 0;
};

} // namespace

void decode_cells(const Document& file, Node data, Node part, std::span<Gid> cells) {
    CellDecoder decoder(file, part, cells);
    const std::string_view encoding = attribute(data, "encoding");
    if (encoding.empty()) {
        decoder.take_elements();
    } else if (same_name(encoding, "csv")) {
        decoder.take_csv(file.text_of(part));
    } else if (same_name(encoding, "base64")) {
        decoder.take_base64(file.text_of(part), attribute(data, "compression"));
    } else {
        decoder.fail(fmt::format("the encoding {} is unknown", in_quotes(encoding)));
    }
    decoder.finish();
}

} // namespace gloam::tiled
