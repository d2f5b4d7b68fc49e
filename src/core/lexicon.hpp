#pragma once

#include "core/error.hpp"
#include "core/named.hpp"

#include <map>
#include <typeindex>

namespace gloam {

// What each kind of Id may stand for. A file gives an entry of a data file by its name, so that it
// means the same when entries are added or moved.
class Lexicon {
public:
    struct Kind {
        std::size_t count = 0;
        std::vector<std::string> names{}; // none if its Ids are written as numbers
    };

    template <class T> Lexicon& name(const Named<T>& entries) {
        return name<Id<T>>(entries.names());
    }
    template <class AnId> Lexicon& name(const std::vector<std::string>& names) {
        kinds_[typeid(AnId)] = {names.size(), names};
        return *this;
    }
    template <class AnId> Lexicon& number(std::size_t count) {
        kinds_[typeid(AnId)] = {count};
        return *this;
    }

    // A kind that was left out is an Error, so that no index goes unchecked.
    template <class AnId> [[nodiscard]] const Kind& of() const {
        const auto found = kinds_.find(typeid(AnId));
        if (found == kinds_.end()) throw Error("the lexicon lacks {}", typeid(AnId).name());
        return found->second;
    }

private:
    std::map<std::type_index, Kind> kinds_;
};

} // namespace gloam
