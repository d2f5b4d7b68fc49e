#pragma once

#include <memory>

namespace gloam {

// A value whose copies share storage until one of them is edited. It lets every View hold a long
// list that rarely changes without copying it each tick.
template <class T> class Shared {
public:
    const T& operator*() const { return value_ ? *value_ : empty(); }
    const T* operator->() const { return &**this; }

    T& edit() {
        if (value_.use_count() != 1) value_ = std::make_shared<T>(**this);
        return *value_;
    }

    bool operator==(const Shared& other) const {
        return value_ == other.value_ || **this == *other;
    }

private:
    static const T& empty() {
        static const T nothing{};
        return nothing;
    }

    std::shared_ptr<T> value_;
};

} // namespace gloam
