#pragma once

#include "core/fields.hpp"
#include "core/files.hpp"
#include "core/time.hpp"

#include <span>

namespace gloam {

// Something that she did well enough to remember: a run, or a time on one floor.
struct Record {
    std::string board;           // it is ranked among those of the same name
    std::vector<double> merit{}; // more is better; later figures break ties
    std::string summary{};       // as in "Fell in the Caverns"
    Ticks time{};
    std::uint64_t seed = 0;
    std::string date{}; // the Keeper's to fill in

    bool operator==(const Record&) const = default;
    static void fields(auto& self, auto& field) {
        field("board", self.board);
        field("merit", self.merit);
        field("summary", self.summary);
        field("time", self.time, Range{0, 1e9});
        field("seed", self.seed);
        field("date", self.date);
    }
};

inline constexpr std::size_t records_a_board = 10;

// Keeps each board's best first, and the older of two equals.
void rank_record(std::vector<Record>& records, const Record& record);

std::vector<Record> records_on(std::string_view board, std::span<const Record> records);

// Those of the board whose name comes first, which is the one that menus show.
std::vector<Record> main_board(std::span<const Record> records);

// A missing file has none. One that is damaged, or from a newer release, is an Error.
std::vector<Record> read_records(const Path& file);

// A damaged file is set aside first. One from a newer release is an Error, and stays.
void write_record(const Path& file, const Record& record);

} // namespace gloam
