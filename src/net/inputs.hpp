#pragma once

#include "net/snapshots.hpp"

namespace gloam {

// What a client sends, 30 times a second: its last few inputs, so that a lost packet loses none.
template <class Input> struct InputPacket {
    static constexpr std::size_t most_inputs = 12;

    unsigned epoch = 0;
    Receipt receipt{};
    int count = 0; // of all her inputs so far, which these end
    std::vector<Input> inputs{};

    static void fields(auto& self, auto& field) {
        field("epoch", self.epoch, Range{0, 1e9});
        field("receipt", self.receipt);
        field("count", self.count, Range{0, 1e9});
        field("inputs", self.inputs);
    }

    [[nodiscard]] std::string written() const {
        BitWriter out;
        write_changes(out, blank(), flattened(*this));
        return std::move(out).finish();
    }

    static InputPacket read(std::string_view body) {
        BitReader in(body);
        const Sheet sheet = read_changes(in, blank());
        if (!in.is_at_end() || sheet.back().rows() > most_inputs)
            throw Error("a packet of inputs is too long");
        return unflattened<InputPacket>(sheet);
    }

private:
    static const Sheet& blank() {
        static const Sheet sheet = flattened(InputPacket());
        return sheet;
    }
};

// Gives the server one of a player's inputs each tick, however they arrive. Sending them faster
// therefore moves nobody faster.
template <Online G> class InputQueue {
public:
    using Input = typename G::Input;

    void take(const InputPacket<Input>& packet) {
        int number = packet.count - static_cast<int>(packet.inputs.size());
        for (const Input& input : packet.inputs) {
            if (++number <= newest_) continue;
            newest_ = number;
            waiting_.push_back({number, input});
            if (waiting_.size() > longest) merge_first_two();
        }
    }

    // While none is at hand, she goes on for a moment as she was, and then stands still.
    Input next() {
        shorten();
        if (waiting_.empty()) {
            ++starved_;
            if constexpr (Rewinding<Input>) {
                if (last_.seen) ++*last_.seen;
            }
            return starved_ > coasting ? Input() : G::Wire::without_presses(last_);
        }
        starved_ = no_ticks;
        std::tie(answered_, last_) = waiting_.front();
        waiting_.pop_front();
        return last_;
    }

    [[nodiscard]] int answered() const { return answered_; }
    [[nodiscard]] Ticks starved() const { return starved_; }

private:
    static constexpr std::size_t longest = 12;
    static constexpr Ticks coasting{12};

    void merge_first_two() {
        waiting_[1].second = G::Wire::with_presses_of(waiting_[0].second, waiting_[1].second);
        waiting_.pop_front();
    }

    // The queue grows to cover jitter. What it has had no need of for a while is only delay.
    void shorten() {
        constexpr Ticks trial{30};
        shortest_ = std::min(shortest_, waiting_.size());
        if (++tried_ < trial) return;
        if (shortest_ > 2) merge_first_two();
        shortest_ = longest;
        tried_ = no_ticks;
    }

    std::deque<std::pair<int, Input>> waiting_;
    Input last_;
    int newest_ = 0;
    int answered_ = 0;
    Ticks starved_{};
    std::size_t shortest_ = longest;
    Ticks tried_{};
};

} // namespace gloam
