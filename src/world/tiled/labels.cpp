#include "world/tiled/labels.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

namespace gloam::tiled {
namespace {

constexpr std::size_t property_cost = 144; // beyond its letters

class PropertyReader {
public:
    PropertyReader(const Document& file, Allowance& allowance, Labels& labels)
        : file_(file), allowance_(allowance), labels_(labels) {}

    void read_all(Node owner, std::string_view prefix, int depth) {
        for (const Node property : owner.child("properties").children("property"))
            read_one(property, prefix, attribute(property, "name"), depth);
    }

private:
    void read_one(Node property, std::string_view prefix, std::string_view own_name, int depth) {
        if (depth > deepest_nesting) {
            file_.fail(property, fmt::format("properties are nested over {} deep; flatten some",
                                             deepest_nesting));
        }
        // A value of several lines is the element's text.
        const std::string_view value = property.attribute("value").as_string(property.text().get());
        // The name stands in three places while its parts are read.
        allowance_.take_memory(property_cost + 3 * (prefix.size() + own_name.size()));
        std::string name = std::string(prefix) + lower_case(own_name);
        labels_.properties[name] = allowance_.kept(value);
        name += '.';
        read_all(property, name, depth + 1);
        int index = 0;
        for (const Node item : property.children("item"))
            read_one(item, name, std::to_string(index++), depth + 1);
    }

    const Document& file_;
    Allowance& allowance_;
    Labels& labels_;
};

} // namespace

Labels read_labels(const Document& file, Node node, Allowance& allowance, Labels inherited) {
    // Tiled 1.9 alone wrote `class` on objects and tiles, where the others write `type`.
    for (const char* name : {"type", "class"}) {
        const std::string_view type = trimmed(attribute(node, name));
        allowance.take_memory(type.size());
        if (!type.empty()) inherited.type = lower_case(type);
    }
    PropertyReader(file, allowance, inherited).read_all(node, "", 0);
    return inherited;
}

std::size_t cost_of(const Labels& labels) {
    std::size_t cost = labels.type.size();
    for (const auto& [name, value] : labels.properties)
        cost += property_cost + 3 * name.size() + value.size();
    return cost;
}

std::optional<Rgba> colour_in(Node node, const char* name) {
    std::string_view digits = attribute(node, name);
    if (digits.starts_with('#')) digits.remove_prefix(1);
    const auto hex = parse_number<std::uint32_t>(digits, 16);
    if (!hex || (digits.size() != 6 && digits.size() != 8)) return std::nullopt;
    return faded(rgb(*hex), digits.size() == 6 ? 1 : static_cast<float>(*hex >> 24U) / 255);
}

} // namespace gloam::tiled
