#pragma once

#include "core/id.hpp"
#include "core/text.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gloam {

// Entries of a data file, in the file's order. Files speak of them by name, and code by Id.
template <class T> class Named {
public:
    [[nodiscard]] std::optional<Id<T>> find(std::string_view name) const {
        for (std::size_t i = 0; i < names_.size(); ++i) {
            if (same_name(names_[i], name)) return Id<T>(i);
        }
        return std::nullopt;
    }

    // The entry of that name, added if it is new.
    T& entry(std::string_view name) {
        if (const auto id = find(name)) return entries_[*id];
        names_.push_back(lower_case(name));
        return entries_.emplace_back();
    }

    const T& operator[](Id<T> id) const { return entries_[id]; }
    [[nodiscard]] const std::string& name(Id<T> id) const { return names_[id]; }
    [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
    [[nodiscard]] std::size_t size() const { return entries_.size(); }
    [[nodiscard]] auto begin() const { return entries_.begin(); }
    [[nodiscard]] auto end() const { return entries_.end(); }

    [[nodiscard]] std::vector<Id<T>> ids() const {
        std::vector<Id<T>> all;
        all.reserve(size());
        for (std::size_t i = 0; i < size(); ++i) all.emplace_back(i);
        return all;
    }

private:
    std::vector<std::string> names_;
    std::vector<T> entries_;
};

} // namespace gloam
