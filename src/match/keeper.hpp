#pragma once

#include "match/records.hpp"
#include "match/save_slot.hpp"

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace gloam {

// Keeps one game's save and records for a player. It writes on a thread of its own, in the order
// in which it was asked, and finishes before it goes.
class Keeper {
public:
    // `folder` is the player's, in which it uses saves/ and records/.
    Keeper(const Path& folder, std::string_view game, int newest_format);
    ~Keeper();
    Keeper(const Keeper&) = delete;
    Keeper& operator=(const Keeper&) = delete;

    // `make_bytes` is called on that thread, unless a later save overtakes it.
    void save(std::function<std::string()> make_bytes);
    void spend();
    void add(Record record);

    [[nodiscard]] std::span<const Record> records() const { return records_; }

    // It first waits for what is being written.
    [[nodiscard]] const SaveSlot& slot();

    [[nodiscard]] bool is_busy() const;
    [[nodiscard]] bool last_save_failed() const;

    // What has gone wrong since it was last asked, if anything. It has also been logged.
    std::string take_news();

private:
    struct Chore {
        std::string_view if_failed;
        std::function<void()> work;
        bool is_save = false;
    };

    void ask(Chore chore);
    void work();
    std::optional<Chore> next_chore();

    SaveSlot slot_;
    Path records_file_;
    std::vector<Record> records_;

    mutable std::mutex mutex_; // guards all below
    std::condition_variable changed_;
    std::deque<Chore> waiting_;
    bool is_working_ = false;
    bool is_closing_ = false;
    bool last_save_failed_ = false;
    std::string news_;
    std::thread worker_;
};

} // namespace gloam
