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

} // namespace

std::string to_json(const Tree& tree) {
    return json_from(tree).dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace gloam
