#include "app/stored_file.hpp"

#include "core/error.hpp"
#include "core/set_aside.hpp"

namespace gloam {

void StoredFile::load(const Reader& read) {
    std::error_code unreadable;
    if (!std::filesystem::exists(file_, unreadable) && !unreadable) return;
    state_ = State::damaged; // until it has all been read
    const std::string source = file_.string();
    const std::string text = read_text(file_, mebibyte);
    const Tree tree = parse_toml(text, source);
    const Reading whole(tree, source);
    // The format is read first, since a newer one may have names that this release doesn't know.
    for (const Reading& member : whole.table()) {
        if (same_name(member.key(), "format") && member.number({}) > newest_) {
            state_ = State::newer;
            throw Error("{} is from a newer release of Gloam", source);
        }
    }
    read(whole, text);
    state_ = State::sound;
}

std::optional<Path> StoredFile::save(std::string_view text) {
    if (state_ == State::newer) throw Error("{} is from a newer release of Gloam", file_.string());
    std::optional<Path> copy;
    std::error_code unreadable;
    if (state_ == State::damaged && std::filesystem::exists(file_, unreadable)) {
        copy = name_for_damaged(file_);
        write_file(*copy, read_bytes(file_));
    }
    state_ = State::sound;
    write_file(file_, text);
    return copy;
}

} // namespace gloam
