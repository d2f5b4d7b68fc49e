#include "match/keeper.hpp"

#include "core/log.hpp"

#include <fmt/chrono.h>
#include <sched.h>

namespace gloam {

Keeper::Keeper(const Path& folder, std::string_view game, int newest_format)
    : slot_(folder / "saves", game, newest_format),
      records_file_(folder / "records" / fmt::format("{}.json", game)) {
    try {
        records_ = read_records(records_file_);
    } catch (const Error& error) {
        warn(error.what());
        news_ = fmt::format("Your records can't be shown.\n{}", error.what());
    }
    worker_ = std::thread(&Keeper::work, this);
}

Keeper::~Keeper() {
    {
        const std::scoped_lock lock(mutex_);
        is_closing_ = true;
    }
    changed_.notify_all();
    worker_.join();
}

void Keeper::save(std::function<std::string()> make_bytes) {
    ask({"The game could not be saved.",
         [this, make = std::move(make_bytes)] { slot_.write(make()); }, true});
}

void Keeper::spend() {
    ask({"The finished run's save could not be removed.", [this] { slot_.clear(); }});
}

void Keeper::add(Record record) {
    record.date = fmt::format("{:%Y-%m-%d}", fmt::localtime(std::time(nullptr)));
    rank_record(records_, record);
    ask({"Your records could not be saved.",
         [this, record] { write_record(records_file_, record); }});
}

const SaveSlot& Keeper::slot() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return waiting_.empty() && !is_working_; });
    return slot_;
}

bool Keeper::is_busy() const {
    const std::scoped_lock lock(mutex_);
    return !waiting_.empty() || is_working_;
}

bool Keeper::last_save_failed() const {
    const std::scoped_lock lock(mutex_);
    return last_save_failed_;
}

std::string Keeper::take_news() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(news_, {});
}

void Keeper::ask(Chore chore) {
    const std::scoped_lock lock(mutex_);
    if (chore.is_save && !waiting_.empty() && waiting_.back().is_save) waiting_.pop_back();
    waiting_.push_back(std::move(chore));
    changed_.notify_all();
}

std::optional<Keeper::Chore> Keeper::next_chore() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return !waiting_.empty() || is_closing_; });
    if (waiting_.empty()) return std::nullopt;
    Chore chore = std::move(waiting_.front());
    waiting_.pop_front();
    is_working_ = true;
    return chore;
}

void Keeper::work() {
    // On a busy machine an ordinary thread, once woken, would take the core from the frame.
    const sched_param usual_priority{};
    sched_setscheduler(0, SCHED_BATCH, &usual_priority);
    while (const auto chore = next_chore()) {
        std::string failure;
        try {
            chore->work();
        } catch (const std::exception& error) {
            failure = fmt::format("{}\n{}", chore->if_failed, error.what());
            warn(error.what());
        }
        const std::scoped_lock lock(mutex_);
        if (chore->is_save) last_save_failed_ = !failure.empty();
        if (!failure.empty()) news_ = std::move(failure);
        is_working_ = false;
        changed_.notify_all();
    }
}

} // namespace gloam
