#pragma once

#include "platform/image.hpp"

#include <memory>
#include <string>

namespace gloam {

enum class Face { bold, italic };

// One face at one size in pixels.
class Font {
public:
    Font(Face face, int pixels);
    Font(Font&& other) noexcept;
    Font& operator=(Font&& other) noexcept;
    ~Font();

    // A line of white text, in a font that has its letters if the game's own lacks them.
    [[nodiscard]] Image draw(const std::string& text) const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace gloam
