#pragma once

#include "core/files.hpp"

namespace gloam {

// The token of a seat, kept in a file so that it outlives a crash. The file is locked meanwhile,
// so two games that run side by side under one name never take each other's seat.
class SeatToken {
public:
    // `identity` is the server, the room and the name. With no folder to write in, nothing is kept.
    SeatToken(const Path& folder, std::string_view identity);
    ~SeatToken();
    SeatToken(const SeatToken&) = delete;
    SeatToken& operator=(const SeatToken&) = delete;

    [[nodiscard]] const std::string& text() const { return text_; }

    // An empty one gives the seat up.
    void keep(std::string token);

private:
    Path path_;
    int file_ = -1;
    std::string text_;
};

} // namespace gloam
