#include "match/save_slot.hpp"

#include "core/set_aside.hpp"
#include "core/text.hpp"

namespace gloam {

SaveSlot::SaveSlot(const Path& folder, std::string_view game, int newest_format)
    : game_(game), newest_format_(newest_format), latest_(folder / (game_ + ".save")),
      previous_(folder / (game_ + ".previous.save")) {}

bool SaveSlot::has(Which which) const {
    std::error_code unreadable;
    return std::filesystem::exists(path(which), unreadable);
}

SaveFile SaveSlot::read(Which which) const {
    return parse_save(read_bytes(path(which), largest_save), game_, newest_format_);
}

// The previous is a copy and not a renaming, so that there is no moment without a latest.
void SaveSlot::write(std::string_view bytes) const {
    const Condition found = condition();
    if (found == Condition::newer) {
        throw NewerFile("{} is from a newer release, and is left as it is", latest_.string());
    }
    remove_leavings();
    if (found == Condition::damaged) set_aside(latest_);
    if (found == Condition::sound) write_file(previous_, read_bytes(latest_));
    write_file(latest_, bytes);
}

void SaveSlot::fall_back() const {
    set_aside(latest_);
    std::error_code failure;
    std::filesystem::rename(previous_, latest_, failure); // which a full disk allows
    if (failure)
        throw Error("cannot move {}: {}", previous_.string(), lower_case(failure.message()));
}

void SaveSlot::clear() const {
    const Condition found = condition();
    if (found == Condition::newer) return;
    if (found == Condition::damaged) set_aside(latest_);
    for (const Path& file : {previous_, latest_}) {
        std::error_code failure;
        std::filesystem::remove(file, failure);
        if (failure)
            throw Error("cannot remove {}: {}", file.string(), lower_case(failure.message()));
    }
}

SaveSlot::Condition SaveSlot::condition() const {
    if (!has()) return Condition::missing;
    try {
        static_cast<void>(read());
        return Condition::sound;
    } catch (const NewerFile&) {
        return Condition::newer;
    } catch (const Error&) {
        return Condition::damaged;
    }
}

// A game that is killed while it writes leaves its temporary file. A fresh one may be another's.
void SaveSlot::remove_leavings() const {
    const auto stale = std::filesystem::file_time_type::clock::now() - std::chrono::hours(1);
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(latest_.parent_path(), ignored)) {
        const Path written = entry.path().parent_path() / entry.path().stem().stem();
        if (entry.path().extension() == ".part" && (written == latest_ || written == previous_) &&
            entry.last_write_time(ignored) < stale) {
            std::filesystem::remove(entry.path(), ignored);
        }
    }
}

} // namespace gloam
