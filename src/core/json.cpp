#include "core/error.hpp"
#include "core/overloaded.hpp"
#include "core/tree.hpp"

#include <nlohmann/json.hpp>

namespace gloam {
namespace {

using Json = nlohmann::ordered_json;

Json json_from(const Tree& tree) {
    return on(
        tree.value, [](std::monostate) { return Json(); },
        [&](Tree::List) {
            Json list = Json::array();
            for (const Tree& child : tree.children) list.push_back(json_from(child));
            return list;
        },
        [&](Tree::Table) {
            Json table = Json::object();
            for (const Tree& child : tree.children) table[child.key] = json_from(child);
            return table;
        },
        [](const auto& scalar) { return Json(scalar); });
}

Tree tree_of(const Json& json) {
    if (json.is_boolean()) return {.value = json.get<bool>()};
    if (json.is_number_unsigned()) return {.value = json.get<std::uint64_t>()};
    if (json.is_number_integer()) return {.value = json.get<std::int64_t>()};
    if (json.is_number()) return {.value = json.get<double>()};
    if (json.is_string()) return {.value = json.get<std::string>()};
    if (json.is_null()) return {};
    Tree tree = json.is_array() ? Tree::list() : Tree::table();
    for (const auto& item : json.items())
        tree.add(json.is_array() ? "" : item.key(), tree_of(item.value()));
    return tree;
}

} // namespace

Tree parse_json(std::string_view text) {
    constexpr int deepest = 32;
    constexpr int most_parts = 50000;
    int parts = 0;
    const auto limit = [&](int depth, Json::parse_event_t, const Json&) {
        if (depth > deepest || ++parts > most_parts)
            throw Error("the JSON is too deep or too long");
        return true;
    };
    const Json json = Json::parse(text, limit, false);
    if (json.is_discarded()) throw Error("the data is not JSON");
    return tree_of(json);
}

std::string to_json(const Tree& tree) {
    return json_from(tree).dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace gloam
