#include "net/seat_token.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <utility>

namespace gloam {
namespace {

constexpr std::size_t longest_token = 64;

} // namespace

SeatToken::SeatToken(const Path& folder, std::string_view identity) {
    constexpr int most_side_by_side = 64;
    std::error_code unwritable;
    std::filesystem::create_directories(folder, unwritable);
    for (int copy = 0; copy < most_side_by_side; ++copy) {
        path_ = folder / fmt::format("{:016x}-{}", std::hash<std::string_view>()(identity), copy);
        file_ = open(path_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
        if (file_ < 0) return;
        if (flock(file_, LOCK_EX | LOCK_NB) == 0) break;
        close(std::exchange(file_, -1));
    }
    text_.resize(longest_token);
    text_.resize(std::max<ssize_t>(0, pread(file_, text_.data(), text_.size(), 0)));
}

SeatToken::~SeatToken() {
    if (file_ < 0) return;
    if (text_.empty()) unlink(path_.c_str());
    close(file_);
}

void SeatToken::keep(std::string token) {
    text_ = std::move(token);
    text_.resize(std::min(text_.size(), longest_token));
    // A token that can't be kept costs only the way back after a crash.
    if (ftruncate(file_, 0) != 0 || pwrite(file_, text_.data(), text_.size(), 0) < 0) text_.clear();
}

} // namespace gloam
