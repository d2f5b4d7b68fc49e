#pragma once

// A snapshot is one viewer's View, as changes from the last that she acknowledged, and all the
// news that she hasn't. Every number in it is her own: none counts what others were told.

#include "core/flatten.hpp"
#include "net/online.hpp"

#include <deque>

namespace gloam {

inline constexpr unsigned epoch_bits = 4;
inline constexpr unsigned sequence_bits = 10;
inline constexpr unsigned sequence_mask = (1U << sequence_bits) - 1;

// What a client has had.
struct Receipt {
    std::optional<int> sequence{};
    int news = 0;

    static void fields(auto& self, auto& field) {
        field("sequence", self.sequence, Range{0, sequence_mask});
        field("news", self.news, Range{0, 1e9});
    }
};

template <class News> struct Dated {
    Ticks when{}; // in a packet, how long before the View's time
    News news{};

    static void fields(auto& self, auto& field) {
        field("when", self.when, Range{0, 1e6});
        field("news", self.news);
    }
};

// What goes with a View.
template <class News> struct Letter {
    int answered = 0; // how many of her inputs the View takes in
    int first_news = 0;
    std::vector<Dated<News>> news{};

    static void fields(auto& self, auto& field) {
        field("answered", self.answered, Range{0, 1e9});
        field("first_news", self.first_news, Range{0, 1e9});
        field("news", self.news);
    }
};

// The last second of snapshots, which both ends keep.
template <Online G> class SnapshotHistory {
public:
    static constexpr unsigned length = 32;

    struct Entry {
        std::optional<unsigned> sequence;
        Sheet letter;
        Sheet view;
    };

    Entry& slot(unsigned sequence) { return entries_[sequence % length]; }

    // The one that many before `sequence`. At an age of 0 it is the blank that all begin from.
    const Entry& base(unsigned sequence, unsigned age) {
        static const Entry blank{
            {}, flattened(Letter<typename G::Wire::News>()), flattened(typename G::View())};
        if (age == 0) return blank;
        const Entry& entry = slot(sequence - age);
        if (entry.sequence != ((sequence - age) & sequence_mask))
            throw Error("a snapshot builds on one that never came");
        return entry;
    }

private:
    std::array<Entry, length> entries_;
};

template <Online G> class SnapshotWriter {
public:
    explicit SnapshotWriter(unsigned epoch) : epoch_(epoch) {}

    // Call with every tick's View.
    void take(const typename G::View& view) {
        if (is_hopeless()) return;
        for (const News& news : teller_.news_in(view)) unheard_.push_back({view.time, news});
    }

    void take(const Receipt& receipt) {
        for (; heard_ < receipt.news && heard_ < told_; ++heard_) unheard_.pop_front();
        if (!receipt.sequence) return;
        const auto& entry = history_.slot(*receipt.sequence);
        if (entry.sequence != static_cast<unsigned>(*receipt.sequence)) return;
        acknowledged_ = entry.sequence;
        has_the_end_ = ending_.test(*receipt.sequence);
    }

    [[nodiscard]] bool has_told_all() const { return has_the_end_ && unheard_.empty(); }

    // A client that acknowledges nothing can't be kept up to date for ever.
    [[nodiscard]] bool is_hopeless() const { return unheard_.size() > most_unheard; }

    std::string write(const typename G::View& view, int answered) {
        sequence_ = (sequence_ + 1) & sequence_mask;
        unsigned age = acknowledged_ ? (sequence_ - *acknowledged_) & sequence_mask : 0;
        if (age >= History::length) {
            acknowledged_.reset();
            age = 0;
        }
        Letter<News> letter{answered, heard_};
        for (std::size_t i = 0; i < std::min(unheard_.size(), most_news); ++i) {
            letter.news.push_back({view.time - unheard_[i].when, unheard_[i].news});
        }
        told_ = std::max(told_, heard_ + static_cast<int>(letter.news.size()));
        ending_[sequence_] = view.outcome.has_value();
        auto& entry = history_.slot(sequence_);
        // Nothing will build on the one before her latest, and its storage is still in the cache.
        if (age > 0 && age + 1 < History::length) {
            auto& spent = history_.slot(sequence_ - age - 1);
            std::swap(entry, spent);
            spent.sequence.reset();
        }
        entry.sequence = sequence_;
        flatten(letter, entry.letter);
        flatten(view, entry.view);

        BitWriter out;
        out.bits(epoch_, epoch_bits);
        out.bits(sequence_, sequence_bits);
        out.number(age);
        const auto& base = history_.base(sequence_, age);
        write_changes(out, base.letter, entry.letter);
        write_changes(out, base.view, entry.view);
        return std::move(out).finish();
    }

private:
    using News = typename G::Wire::News;
    using History = SnapshotHistory<G>;
    static constexpr std::size_t most_news = 96;
    static constexpr std::size_t most_unheard = 10000;

    unsigned epoch_;
    unsigned sequence_ = 0;
    std::optional<unsigned> acknowledged_;
    History history_;
    typename G::Wire::Teller teller_;
    std::deque<Dated<News>> unheard_;
    int heard_ = 0;
    int told_ = 0;
    std::bitset<sequence_mask + 1> ending_; // which snapshots show the match over
    bool has_the_end_ = false;
};

template <Online G> class SnapshotReader {
public:
    using News = typename G::Wire::News;

    struct Snapshot {
        typename G::View view;
        int answered = 0;
        std::vector<Dated<News>> news{}; // only what is new to her
    };

    SnapshotReader(const typename G::Setup& setup, unsigned epoch)
        : setup_(&setup), epoch_(epoch) {}

    // One that is left over from an earlier match gives nothing.
    std::optional<Snapshot> read(std::string_view body) {
        BitReader in(body);
        if (in.bits(epoch_bits) != epoch_ % (1U << epoch_bits)) return std::nullopt;
        const unsigned sequence = in.bits(sequence_bits);
        const auto& base = history_.base(sequence, in.number(History::length - 1));
        typename History::Entry entry{sequence, read_changes(in, base.letter),
                                      read_changes(in, base.view)};

        const typename G::Wire::Bounds bounds{*setup_};
        const auto letter = unflattened<Letter<News>>(entry.letter, bounds);
        Snapshot snapshot{unflattened<typename G::View>(entry.view, bounds), letter.answered};
        if (letter.first_news > receipt_.news) throw Error("a snapshot skips some news");
        for (std::size_t i = receipt_.news - letter.first_news; i < letter.news.size(); ++i) {
            snapshot.news.push_back(
                {snapshot.view.time - letter.news[i].when, letter.news[i].news});
        }
        receipt_ = {static_cast<int>(sequence),
                    receipt_.news + static_cast<int>(snapshot.news.size())};
        history_.slot(sequence) = std::move(entry);
        return snapshot;
    }

    [[nodiscard]] const Receipt& receipt() const { return receipt_; }

private:
    using History = SnapshotHistory<G>;

    const typename G::Setup* setup_;
    unsigned epoch_;
    History history_;
    Receipt receipt_;
};

} // namespace gloam
