#include "world/tiled/syntax.hpp"

#include <nlohmann/json.hpp>

namespace gloam::tiled {
namespace {

constexpr std::size_t deepest_json = std::size_t{4} * deepest_nesting;
// The library keeps several copies of what it has read since the last string or number began.
constexpr std::size_t longest_value = mebibyte;
constexpr std::size_t place_cost = 64;
constexpr std::size_t string_cost = 12; // beyond its letters
// Letters are slow to read, and counting each several times bounds that time too.
constexpr std::size_t letter_cost = 6;

// How far the library has read. Knowing it gives lines to messages, and lets a layer's millions of
// numbers be stepped over and left to the decoder of CSV.
struct Cursor {
    std::string_view text;
    std::size_t at = 0;
    std::size_t end = 0;      // the library is told that the text stops here
    std::string_view skipped; // a part of the text ahead
};

class CursorIterator {
public:
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    explicit CursorIterator(Cursor& cursor) : cursor_(&cursor) {}

    reference operator*() const { return cursor_->text[cursor_->at]; }
    CursorIterator& operator++() {
        if (cursor_->text.data() + ++cursor_->at == cursor_->skipped.data())
            cursor_->at += cursor_->skipped.size();
        return *this;
    }
    // It is only ever compared with the end.
    bool operator==(const CursorIterator& /*end*/) const { return cursor_->at >= cursor_->end; }

private:
    Cursor* cursor_;
};

// What stands between the brackets or quotes of the value after a key, if it needs no unescaping
// beyond the \/ that the decoder of base64 steps over.
std::optional<std::string_view> plain_data_in(std::string_view after_key) {
    const std::size_t open = after_key.substr(0, longest_value).find_first_not_of(" \t\n:");
    if (open == std::string_view::npos) return std::nullopt;
    if (after_key[open] != '[' && after_key[open] != '"') return std::nullopt;
    const std::size_t close = after_key.find(after_key[open] == '[' ? ']' : '"', open + 1);
    if (close == std::string_view::npos) return std::nullopt;
    const std::string_view data = after_key.substr(open + 1, close - open - 1);
    for (auto at = data.find('\\'); at != std::string_view::npos; at = data.find('\\', at + 1)) {
        if (!data.substr(at).starts_with("\\/")) return std::nullopt;
    }
    return data;
}

class TreeBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    TreeBuilder(std::string_view text, Node top, Document::Places& places, Allowance& allowance)
        : cursor_{text, 0, 0, {}}, open_{{top, true}}, places_(places), allowance_(allowance) {
        read_on("");
    }

    std::optional<Damage> build() && {
        nlohmann::json::sax_parse(CursorIterator(cursor_), CursorIterator(cursor_), this);
        return damage_;
    }

    bool null() override { return add_value(""); }
    bool boolean(bool value) override { return add_value(value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override { return take(std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override { return take(std::to_string(value)); }
    bool number_float(number_float_t /*value*/, const string_t& written) override {
        return take(written);
    }
    bool string(string_t& value) override { return take(value); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(false); }
    bool start_array(std::size_t /*size*/) override { return open(true); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        key_ = name;
        const std::string_view list = open_.back().node.parent().name();
        if (key_ == "data" && (list == "layers" || list == "chunks"))
            data_ = plain_data_in(cursor_.text.substr(cursor_.at));
        if (data_) cursor_.skipped = *data_;
        read_on(name);
        return true;
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& /*error*/) override {
        if (cursor_.at >= cursor_.text.size()) return stop("the JSON is cut off");
        return stop(cursor_.at < cursor_.end ? "the JSON is damaged" : "a value is over 1 MiB");
    }

private:
    struct Open {
        Node node;
        bool is_array = false;
    };

    // After a key, a string or a number.
    void read_on(std::string_view word) {
        allowance_.take_markup(word.size() * letter_cost);
        const std::size_t ahead = longest_value + (data_ ? data_->size() : 0);
        cursor_.end = std::min(cursor_.at + ahead, cursor_.text.size());
    }

    bool stop(std::string problem) {
        damage_ = Damage{static_cast<std::ptrdiff_t>(cursor_.at) - 1, std::move(problem)};
        return false;
    }

    Node add_element() {
        const char* const name = open_.back().is_array ? json_entry : key_.c_str();
        allowance_.take_markup(node_cost + place_cost + string_cost);
        const Node node = open_.back().node.append_child(name);
        places_[node.internal_object()] = data_.value_or(cursor_.text.substr(cursor_.at, 0));
        data_.reset();
        return node;
    }

    bool take(const std::string& value) {
        add_value(value);
        read_on(value);
        return true;
    }

    bool add_value(const std::string& value) {
        if (data_) {
            add_element();
            return true;
        }
        const bool is_entry = open_.back().is_array;
        Node node = is_entry ? add_element() : open_.back().node;
        allowance_.take_markup(attribute_cost + 2 * string_cost);
        node.append_attribute(is_entry ? "value" : key_.c_str()).set_value(value.c_str());
        return true;
    }

    bool open(bool is_array) {
        if (open_.size() > deepest_json) return stop("the JSON is nested too deeply");
        open_.push_back({add_element(), is_array});
        return true;
    }

    bool close() {
        open_.pop_back();
        return true;
    }

    Cursor cursor_;
    std::vector<Open> open_;
    std::string key_;
    std::optional<std::string_view> data_; // the value that comes next, and is stepped over
    std::optional<Damage> damage_;
    Document::Places& places_;
    Allowance& allowance_;
};

} // namespace

std::optional<Damage> parse_json_tree(std::string_view text, pugi::xml_document& tree,
                                      Document::Places& places, Allowance& allowance) {
    return TreeBuilder(text, tree, places, allowance).build();
}

} // namespace gloam::tiled
