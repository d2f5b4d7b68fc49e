#include "stage/puppet_art.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

#include <pugixml.hpp>

#include <map>
#include <sstream>

namespace gloam {
namespace {

constexpr auto puppet_side_names = std::to_array<const char*>({"front", "side", "back"});

template <std::size_t Count>
std::array<float, Count> numbers_in(pugi::xml_node node, const char* attribute, const Path& file) {
    const auto words = split(node.attribute(attribute).value(), ' ');
    std::array<float, Count> numbers{};
    for (std::size_t i = 0; i < Count; ++i) {
        const auto number = words.size() == Count ? parse_number<float>(words[i]) : std::nullopt;
        if (!number) throw Error("{}: {} needs {} numbers", file.string(), attribute, Count);
        numbers.at(i) = *number;
    }
    return numbers;
}

void dress_in(pugi::xml_node node, std::span<const std::string_view> look) {
    for (auto child = node.first_child(); !child.empty();) {
        const auto next = child.next_sibling();
        const auto when = child.attribute("data-when");
        const auto words = split(when.value(), ' ');
        if (when.empty() || std::ranges::find_first_of(words, look) != words.end()) {
            dress_in(child, look);
        } else {
            node.remove_child(child);
        }
        child = next;
    }
}

// Each part hangs on one that hangs, in the end, on the whole figure.
void hang_parts(std::vector<PuppetPart>& parts, pugi::xml_node side, const Path& file) {
    auto part = parts.begin();
    for (const auto group : side.children("g")) {
        if (const std::string_view on = group.attribute("data-on").value(); !on.empty()) {
            const auto parent = std::ranges::find(parts, on, &PuppetPart::name);
            if (parent == parts.end())
                throw Error("{}: there is no part called {}", file.string(), in_quotes(on));
            part->parent = parent - parts.begin();
        }
        ++part;
    }
    for (const PuppetPart& one : parts) {
        std::size_t depth = 0;
        for (auto above = one.parent; above; above = parts[*above].parent) {
            if (++depth > parts.size())
                throw Error("{}: {} hangs on itself", file.string(), in_quotes(one.name));
        }
    }
}

} // namespace

struct PuppetArt::Drawings {
    struct Drawing {
        pugi::xml_node group;
        Vec2 pivot{};
    };

    pugi::xml_document document;
    Rect frame;
    std::vector<Drawing> all;
    std::map<std::string, std::size_t> by_name;

    PuppetPart read_part(pugi::xml_node group, std::string_view side, const Path& file) {
        const auto [x, y] = numbers_in<2>(group, "data-pivot", file);
        PuppetPart part{.name = group.attribute("data-part").value(),
                        .pivot = {x, y},
                        .rest = Degrees{group.attribute("data-rest").as_float()}.radians(),
                        .mirrored = group.attribute("data-mirrored").as_bool()};
        if (const std::string like = group.attribute("data-like").value(); !like.empty()) {
            if (!by_name.contains(like))
                throw Error("{}: no earlier part is {}", file.string(), in_quotes(like));
            part.drawing = by_name.at(like);
        } else if (!group.first_child().empty()) {
            part.drawing = by_name[fmt::format("{} {}", side, part.name)] = all.size();
            all.push_back({group, part.pivot});
        }
        return part;
    }
};

PuppetArt::PuppetArt(const Path& file) : drawings_(std::make_shared<Drawings>()) {
    const auto parsed = drawings_->document.load_string(read_bytes(file).c_str());
    if (!parsed) throw Error("{}: {}", file.string(), parsed.description());
    const auto root = drawings_->document.document_element();
    const auto [x, y, width, height] = numbers_in<4>(root, "data-frame", file);
    drawings_->frame = Rect::at({x, y}, {width, height});
    for (std::size_t i = 0; i < sides_.size(); ++i) {
        const auto side = root.find_child_by_attribute("g", "data-side", puppet_side_names.at(i));
        for (const auto group : side.children("g"))
            sides_.at(i).push_back(drawings_->read_part(group, puppet_side_names.at(i), file));
        hang_parts(sides_.at(i), side, file);
    }
    if (parts(PuppetSide::front).empty()) throw Error("{}: a puppet needs a front", file.string());
}

Picture PuppetArt::picture(std::size_t drawing, std::string_view look, float density) const {
    const Rect& frame = drawings_->frame;
    const auto& [group, pivot] = drawings_->all.at(drawing);
    const auto root = drawings_->document.document_element();
    pugi::xml_document cut;
    auto svg = cut.append_child("svg");
    svg.append_attribute("width") = frame.size().x;
    svg.append_attribute("height") = frame.size().y;
    svg.append_copy(root.child("defs"));
    auto pen = svg.append_child("g");
    pen.append_attribute("transform") =
        fmt::format("translate({} {})", -frame.min.x, -frame.min.y).c_str();
    for (const auto attribute : root.attributes()) {
        if (std::string_view(attribute.name()).starts_with("stroke")) pen.append_copy(attribute);
    }
    pen.append_copy(group);
    dress_in(svg, split(look, ' '));

    std::ostringstream text;
    svg.print(text, "", pugi::format_raw);
    const float pixels = std::max(1.0F, std::round(frame.size().x * density));
    const float exact = pixels / frame.size().x;
    return {draw_svg(text.str(), static_cast<int>(pixels)), (pivot - frame.min) * exact, exact};
}

Picture silhouette_of(const Picture& picture, float growth) {
    Picture shape = outlined(padded_for_atlas(picture), growth * picture.density, 1);
    for (Pixel& pixel : shape.image.cells()) pixel = {255, 255, 255, pixel.a};
    return shape;
}

} // namespace gloam
