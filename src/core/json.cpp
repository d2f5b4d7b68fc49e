#include "core/json.hpp"

#include "core/error.hpp"
#include "core/overloaded.hpp"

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

// Builds a Tree as the parser goes, so that the limits stop it before it has taken much.
class TreeBuilder : public Json::json_sax_t {
public:
    explicit TreeBuilder(std::size_t most_parts) : parts_left_(most_parts) {}

    Tree take() { return std::move(open_.front().children.at(0)); }

    bool null() override { return add({}); }
    bool boolean(bool value) override { return add({.value = value}); }
    bool number_integer(std::int64_t value) override { return add({.value = value}); }
    bool number_unsigned(std::uint64_t value) override { return add({.value = value}); }
    bool number_float(double value, const std::string& /*text*/) override {
        return add({.value = value});
    }
    bool string(std::string& value) override { return add({.value = std::move(value)}); }
    bool binary(Json::binary_t& /*value*/) override { return false; }
    bool key(std::string& name) override {
        count_part();
        key_ = std::move(name);
        return true;
    }
    bool start_object(std::size_t /*size*/) override { return open(Tree::table()); }
    bool start_array(std::size_t /*size*/) override { return open(Tree::list()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }
    bool parse_error(std::size_t /*place*/, const std::string& /*token*/,
                     const Json::exception& /*error*/) override {
        return false;
    }

private:
    static constexpr std::size_t deepest = 32;

    void count_part() {
        if (open_.size() > deepest + 1 || parts_left_-- == 0)
            throw Error("the JSON is too deep or too long");
    }
    bool add(Tree tree) {
        count_part();
        open_.back().add(std::exchange(key_, {}), std::move(tree));
        return true;
    }
    bool open(Tree tree) {
        count_part();
        tree.key = std::exchange(key_, {});
        open_.push_back(std::move(tree));
        return true;
    }
    bool close() {
        Tree whole = std::move(open_.back());
        open_.pop_back();
        key_ = whole.key;
        return add(std::move(whole));
    }

    std::vector<Tree> open_{Tree::list()}; // the first holds the result
    std::string key_;
    std::size_t parts_left_;
};

} // namespace

Tree parse_long_json(std::string_view text, std::size_t most_parts) {
    TreeBuilder builder(most_parts);
    if (!Json::sax_parse(text, &builder)) throw Error("the data is not JSON");
    return builder.take();
}

Tree parse_json(std::string_view text) {
    constexpr std::size_t most_parts = 50000;
    return parse_long_json(text, most_parts);
}

std::string to_json(const Tree& tree) {
    return json_from(tree).dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace gloam
