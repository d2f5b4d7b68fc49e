#include "platform/font.hpp"

#include "core/utf8.hpp"
#include "platform/sdl.hpp"

#include <SDL_ttf.h>

#include <algorithm>

namespace gloam {

namespace {

// Distributions file their fonts in different folders, and a player without root has her own.
Path find_font(const Path& name) {
    std::error_code unreadable;
    const Path own = player_folder().parent_path() / "fonts";
    for (const Path& folder : {Path("/usr/share/fonts"), Path("/usr/local/share/fonts"), own}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(
                 folder, std::filesystem::directory_options::skip_permission_denied, unreadable)) {
            if (entry.path().filename() == name) return entry.path();
        }
    }
    return {};
}

bool has_every_letter(TTF_Font* font, const std::string& text) {
    return std::ranges::all_of(code_points(text, unknown_letter), [&](char32_t letter) {
        return TTF_GlyphIsProvided32(font, letter) != 0;
    });
}

} // namespace

struct Font::Parts {
    // Each open font holds SDL_ttf open, which counts its users.
    struct CloseFont {
        void operator()(TTF_Font* font) const {
            TTF_CloseFont(font);
            TTF_Quit();
        }
    };
    using OwnedFont = std::unique_ptr<TTF_Font, CloseFont>;

    static OwnedFont open(const Path& file, int pixels) {
        if (file.empty() || TTF_Init() != 0) return nullptr;
        OwnedFont font(TTF_OpenFont(file.c_str(), pixels));
        if (!font) TTF_Quit();
        return font;
    }

    OwnedFont own;
    OwnedFont spare;
};

Font::Font(Face face, int pixels) : parts_(std::make_unique<Parts>()) {
    static const Path bold = find_font("GentiumBookPlus-Bold.ttf");
    static const Path italic = find_font("GentiumBookPlus-Italic.ttf");
    static const Path spare = find_font("DejaVuSans-Bold.ttf");
    parts_->own = Parts::open(face == Face::bold ? bold : italic, pixels);
    parts_->spare = Parts::open(spare, pixels * 5 / 6);
    if (!parts_->own) parts_->own = std::move(parts_->spare);
    if (!parts_->own) {
        throw Error("no font was found; install fonts-sil-gentiumplus and fonts-dejavu-core");
    }
}

Font::Font(Font&& other) noexcept = default;
Font& Font::operator=(Font&& other) noexcept = default;
Font::~Font() = default;

Image Font::draw(const std::string& text) const {
    const bool needs_spare = parts_->spare && !has_every_letter(parts_->own.get(), text);
    TTF_Font* const font = needs_spare ? parts_->spare.get() : parts_->own.get();
    const OwnedSurface line(TTF_RenderUTF8_Blended(font, text.c_str(), {255, 255, 255, 255}));
    // Text with no width gives no surface.
    return line ? image_of(line) : Image({1, 1});
}

} // namespace gloam
