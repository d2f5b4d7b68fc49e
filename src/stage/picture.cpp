#include "stage/picture.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

namespace gloam {
namespace {

Path art_file(std::string_view name) { return data_path(fmt::format("{}.svg", name)); }

// The numbers in one attribute of the root element.
std::vector<float> root_numbers(std::string_view svg, std::string_view attribute) {
    const std::size_t root = std::min(svg.find("<svg"), svg.size());
    const std::string_view tag = svg.substr(root, svg.find('>', root) - root);
    const std::string opening = fmt::format(" {}=\"", attribute);
    const std::size_t start = tag.find(opening);
    if (start == std::string_view::npos) return {};
    const std::string_view rest = tag.substr(start + opening.size());
    std::vector<float> numbers;
    for (const auto word : split(rest.substr(0, rest.find('"')), ' ')) {
        if (const auto number = parse_number<float>(word)) numbers.push_back(*number);
    }
    return numbers;
}

std::string hex_of(Rgb colour) {
    return fmt::format("#{:02x}{:02x}{:02x}", to_byte(colour.r), to_byte(colour.g),
                       to_byte(colour.b));
}

// In one pass, so that a new colour is never taken for a key colour.
void recolour(std::string& svg, std::span<const Recolouring> palette) {
    std::vector<std::string> keys;
    for (const Recolouring& change : palette) keys.push_back(hex_of(change.from));
    for (auto at = svg.find('#'); at != std::string::npos; at = svg.find('#', at + 1)) {
        const auto key = std::ranges::find(keys, svg.substr(at, 7));
        if (key != keys.end()) svg.replace(at, 7, hex_of(palette[key - keys.begin()].to));
    }
}

} // namespace

bool has_art(std::string_view name) { return std::filesystem::exists(art_file(name)); }

Picture load_picture(std::string_view name, float density, std::span<const Recolouring> palette) {
    std::string svg = read_bytes(art_file(name));
    if (!palette.empty()) recolour(svg, palette);
    const auto width = root_numbers(svg, "width");
    if (width.size() != 1 || width[0] < 1) {
        throw Error("{}: the svg element needs a width in pixels", art_file(name).string());
    }
    const float pixels = std::max(1.0F, std::round(width[0] * density));
    Picture picture{draw_svg(svg, static_cast<int>(pixels)), {}, pixels / width[0]};
    const auto anchor = root_numbers(svg, "data-anchor");
    picture.anchor = anchor.size() == 2 ? Vec2(anchor[0], anchor[1]) * picture.density
                                        : Vec2(picture.image.size()) / 2.0F;
    return picture;
}

void stamp(Image& canvas, const Picture& picture, Vec2 at, Rgba tint, bool mirrored) {
    const Cell size = picture.image.size();
    Vec2 anchor = picture.anchor;
    if (mirrored) anchor.x = static_cast<float>(size.x) - anchor.x;
    const Cell corner = cell_of(at - anchor + 0.5F);
    canvas.each_between(corner, corner + size - 1, [&](Cell cell) {
        const Cell from = cell - corner;
        const Pixel source = picture.image[{mirrored ? size.x - 1 - from.x : from.x, from.y}];
        if (source.a == 0) return;
        const Rgba over = to_colour(source) * tint;
        const Rgba under = to_colour(canvas[cell]);
        const float alpha = over.a + under.a * (1 - over.a);
        if (alpha <= 0) return;
        canvas[cell] = to_pixel(faded(glm::mix(Rgb(under), Rgb(over), over.a / alpha), alpha));
    });
}

} // namespace gloam
