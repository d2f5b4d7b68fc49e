#pragma once

#include <utility>
#include <variant>

namespace gloam {

template <class... Cases> struct Overloaded : Cases... { using Cases::operator()...; };
template <class... Cases> Overloaded(Cases...) -> Overloaded<Cases...>;

// Calls whichever of the cases takes the variant's alternative.
template <class Variant, class... Cases> decltype(auto) on(Variant&& variant, Cases... cases) {
    return std::visit(Overloaded{std::move(cases)...}, std::forward<Variant>(variant));
}

} // namespace gloam
