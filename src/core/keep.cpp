#include "core/keep.hpp"

namespace gloam::keeping {

// JSON has no numbers for what isn't finite.
Tree real(double value) {
    if (std::isfinite(value)) return {.value = value};
    return {.value = fmt::format("{}", value)};
}

Tree id(std::size_t index, const Lexicon::Kind& kind) {
    if (index < kind.names.size()) return {.value = kind.names[index]};
    return scalar(index);
}

void Runs::add(Tree cell) {
    const auto [entry, is_new] = index_by_json_.try_emplace(to_json(cell), index_by_json_.size());
    if (is_new) values_.children.push_back(std::move(cell));
    if (entry->second != index_) end_run();
    index_ = entry->second;
    ++length_;
}

Tree Runs::finish(Cell size) {
    end_run();
    Tree table = Tree::table();
    table.add("size", keep(size, {}));
    table.add("values", std::move(values_));
    table.add("runs", {.value = std::move(runs_)});
    return table;
}

void Runs::end_run() {
    if (length_ > 0) runs_ += fmt::format("{}{}x{}", runs_.empty() ? "" : " ", length_, index_);
    length_ = 0;
}

} // namespace gloam::keeping
