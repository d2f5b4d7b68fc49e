#include "core/sheet.hpp"

#include "core/error.hpp"

#include <algorithm>
#include <bit>

namespace gloam {
namespace {

using Row = std::span<const std::int32_t>;

// Each row is written as its differences from a model, which a code names. The even codes are the
// next rows of the table as it was, so a row may be dropped or added without upsetting the rest.
constexpr std::uint32_t from_nothing = 1;
constexpr std::uint32_t from_row_above = 3;
constexpr std::uint32_t last_model_code = 6;

struct Models {
    const Table& before;
    const Table& now;
    std::size_t next = 0; // in `before`

    // Nothing stands for a row of zeros.
    [[nodiscard]] Row row_for(std::uint32_t code, std::size_t index) const {
        if (code == from_row_above && index > 0) return now.row(index - 1);
        const bool exists =
            code % 2 == 0 && (next + code / 2 + 1) * before.width <= before.cells.size();
        return exists ? before.row(next + code / 2) : Row();
    }
    void use(std::uint32_t code) {
        if (code % 2 == 0) next += code / 2 + 1;
    }
};

// Small differences of either sign give small numbers. It wraps, so any two cells have one.
std::uint32_t difference(Row model, Row row, std::size_t column) {
    const auto from = static_cast<std::uint32_t>(model.empty() ? 0 : model[column]);
    const std::uint32_t step = static_cast<std::uint32_t>(row[column]) - from;
    return step << 1U ^ (0U - (step >> 31U));
}

std::size_t rough_cost(Row model, Row row) {
    std::size_t cost = 0;
    for (std::size_t column = 0; column < row.size(); ++column) {
        const std::uint32_t change = difference(model, row, column);
        if (change != 0) cost += 5 + std::bit_width(change);
    }
    return cost;
}

std::uint32_t best_model(const Models& models, std::size_t index) {
    constexpr std::size_t good_enough = 32;
    std::uint32_t best = 0;
    std::size_t least = SIZE_MAX;
    for (const std::uint32_t code : {0U, from_nothing, 2U, from_row_above, 4U, last_model_code}) {
        const std::size_t cost =
            code + rough_cost(models.row_for(code, index), models.now.row(index));
        if (cost < least) {
            least = cost;
            best = code;
        }
        if (cost == code || (code == 0 && cost < good_enough &&
                             models.before.cells.size() == models.now.cells.size()))
            break;
    }
    return best;
}

// For each cell that differs: a flag, how many columns were passed over, and the difference.
void write_row(BitWriter& out, Row model, Row row) {
    std::uint32_t passed = 0;
    for (std::size_t column = 0; column < row.size(); ++column) {
        const std::uint32_t change = difference(model, row, column);
        if (change == 0) {
            ++passed;
            continue;
        }
        out.flag(true);
        out.number(passed);
        out.number(change - 1);
        passed = 0;
    }
    out.flag(false);
}

void read_row(BitReader& in, std::span<std::int32_t> row) {
    while (in.flag()) {
        if (row.empty()) throw Error("the data holds a row that is too long");
        row = row.subspan(in.number(row.size() - 1));
        const std::uint32_t change = in.number() + 1;
        const std::uint32_t step = change >> 1U ^ (0U - (change & 1U));
        row[0] = static_cast<std::int32_t>(static_cast<std::uint32_t>(row[0]) + step);
        row = row.subspan(1);
    }
}

Table read_table(BitReader& in, const Table& before) {
    const std::size_t rows = in.flag() ? in.number(most_rows) : before.rows();
    Table now{before.width, std::vector<std::int32_t>(rows * before.width)};
    Models models{before, now};
    for (std::size_t index = 0; index < rows; ++index) {
        const std::uint32_t code = in.number(last_model_code);
        const auto row = std::span(now.cells).subspan(index * now.width, now.width);
        std::ranges::copy(models.row_for(code, index), row.begin());
        models.use(code);
        read_row(in, row);
    }
    return now;
}

void write_table(BitWriter& out, const Table& before, const Table& now) {
    out.flag(now.rows() != before.rows());
    if (now.rows() != before.rows()) out.number(static_cast<std::uint32_t>(now.rows()));
    Models models{before, now};
    for (std::size_t index = 0, rows = now.rows(); index < rows; ++index) {
        const bool is_unchanged = std::ranges::equal(models.row_for(0, index), now.row(index));
        const std::uint32_t code = is_unchanged ? 0 : best_model(models, index);
        out.number(code);
        write_row(out, models.row_for(code, index), is_unchanged ? Row() : now.row(index));
        models.use(code);
    }
}

} // namespace

void write_changes(BitWriter& out, const Sheet& before, const Sheet& now) {
    for (std::size_t i = 0; i < now.size(); ++i) {
        const bool changed = now[i] != before[i];
        out.flag(changed);
        if (changed) write_table(out, before[i], now[i]);
    }
}

Sheet read_changes(BitReader& in, const Sheet& before) {
    Sheet now;
    now.reserve(before.size());
    for (const Table& table : before) now.push_back(in.flag() ? read_table(in, table) : table);
    return now;
}

Sheet emptied(Sheet sheet) {
    for (Table& table : sheet) table.cells.clear();
    return sheet;
}

} // namespace gloam
