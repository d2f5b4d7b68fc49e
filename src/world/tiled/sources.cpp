#include "world/tiled/sources.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "world/tiled/labels.hpp"

namespace gloam::tiled {
namespace {

Path path_in(const Document& from, Node node, const char* name) {
    constexpr std::size_t longest_path = 4096;
    const std::string_view given = attribute(node, name);
    if (given.size() > longest_path)
        from.fail(node, fmt::format("the path {} is too long; shorten it", in_quotes(given)));
    return from.path().parent_path() / replaced(given, "\\", "/");
}

} // namespace

Document Sources::open(const Path& file, const char* kind) {
    std::error_code unknown;
    const std::size_t stated = std::filesystem::file_size(file, unknown);
    const std::size_t size = unknown ? 0 : stated;
    allowance_.take_file(size);
    std::string text = read_text(file, size + allowance_.text_left());
    // A pipe has no size, and UTF-16 may grow.
    allowance_.take_text(text.size() - std::min(size, text.size()));
    files_.push_back(file);
    return {file, std::move(text), kind, allowance_};
}

Path Sources::find(const Document& from, Node node, const char* name) const {
    if (reach_ == Reach::nothing) from.fail(node, "the map refers to a file");
    Path file = path_in(from, node, name);
    std::error_code failure;
    if (std::filesystem::is_regular_file(file, failure)) return file;
    const std::string cause = failure ? lower_case(failure.message()) : "it is no plain file";
    from.fail(node, fmt::format("cannot read {}: {}; put it back, or locate it in Tiled",
                                shown_path(file), cause));
}

ImageFile Sources::image(const Document& from, Node node) const {
    ImageFile image{.size = from.pair(node, "width", "height")};
    if (reach_ == Reach::nothing || attribute(node, "source").empty()) return image;
    image.path = allowance_.kept(path_in(from, node, "source").native());
    if (const auto clear = colour_in(node, "trans")) image.clear_colour = Rgb(*clear);
    return image;
}

bool Sources::is_built_into_tiled(std::string_view source) const {
    return reach_ == Reach::files && (source.starts_with(":/") || source.starts_with("qrc:"));
}

} // namespace gloam::tiled
