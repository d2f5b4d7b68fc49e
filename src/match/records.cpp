#include "match/records.hpp"

#include "core/json.hpp"
#include "core/keep.hpp"
#include "core/names.hpp"
#include "core/restore.hpp"
#include "core/set_aside.hpp"
#include "match/save_file.hpp"

namespace gloam {
namespace {

constexpr int records_format = 1;
constexpr std::size_t longest_record_text = 120;

struct RecordsFile {
    int format = records_format;
    std::vector<Record> records{};

    static void fields(auto& self, auto& field) {
        field("format", self.format);
        field("records", self.records);
    }
};

// The format is read first, since a newer one may have names that this release doesn't know.
std::vector<Record> records_in(const Tree& tree) {
    const Tree* const format = tree.find("format");
    if (format != nullptr && restored<int>(*format, {}) > records_format)
        throw NewerFile("it is from a newer release");
    std::vector<Record> records = restored<RecordsFile>(tree, {}).records;
    for (Record& record : records) {
        record.summary = cleaned(record.summary, longest_record_text);
        record.date = cleaned(record.date, longest_record_text);
    }
    return records;
}

} // namespace

void rank_record(std::vector<Record>& records, const Record& record) {
    const auto worse = std::ranges::find_if(records, [&](const Record& other) {
        return other.board == record.board && other.merit < record.merit;
    });
    records.insert(worse, record);
    std::size_t place = 0;
    std::erase_if(records, [&](const Record& other) {
        return other.board == record.board && ++place > records_a_board;
    });
}

std::vector<Record> records_on(std::string_view board, std::span<const Record> records) {
    std::vector<Record> found;
    std::ranges::copy_if(records, std::back_inserter(found),
                         [&](const Record& record) { return record.board == board; });
    return found;
}

std::vector<Record> main_board(std::span<const Record> records) {
    if (records.empty()) return {};
    return records_on(std::ranges::min(records, {}, &Record::board).board, records);
}

std::vector<Record> read_records(const Path& file) {
    std::error_code unreadable;
    if (!std::filesystem::exists(file, unreadable)) return {};
    const std::string text = read_text(file, mebibyte);
    try {
        return records_in(parse_long_json(text, most_save_parts));
    } catch (const NewerFile&) {
        throw NewerFile("{} is from a newer release, and is left as it is", file.string());
    } catch (const Error& error) {
        throw Error("{} is damaged: {}", file.string(), error.what());
    }
}

// It is read afresh, since another copy of the game may have added to it.
void write_record(const Path& file, const Record& record) {
    RecordsFile contents;
    try {
        contents.records = read_records(file);
    } catch (const NewerFile&) {
        throw;
    } catch (const Error&) {
        set_aside(file);
    }
    rank_record(contents.records, record);
    write_file(file, to_json(keep(contents, {})) + '\n');
}

} // namespace gloam
