#include "core/tree.hpp"

#include "core/text.hpp"

#include <algorithm>

namespace gloam {

Tree& Tree::add(std::string_view name, Tree child) {
    child.key = name;
    return children.emplace_back(std::move(child));
}

const Tree* Tree::find(std::string_view name) const {
    const auto found = std::ranges::find_if(
        children, [&](const Tree& child) { return same_name(child.key, name); });
    return found == children.end() ? nullptr : &*found;
}

} // namespace gloam
