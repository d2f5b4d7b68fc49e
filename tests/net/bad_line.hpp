#pragma once

#include "net/joining.hpp"

#include <map>

namespace gloam {

// One way of a 150 ms round trip, with 30 ms of jitter. As ENet does, it drops what comes late.
class OneWay {
public:
    OneWay(std::uint64_t seed, float loss) : random_(seed), loss_(loss) {}

    void send(Ticks now, const std::string& packet) {
        const Ticks delay = ticks(Seconds{0.075F + random_.spread(0.015F)});
        if (!packet.empty() && !random_.chance(loss_))
            in_flight_.emplace(now + delay, std::pair(now, packet));
    }
    void deliver(Ticks now, const auto& take) {
        while (!in_flight_.empty() && in_flight_.begin()->first <= now) {
            const auto [sent, packet] = in_flight_.extract(in_flight_.begin()).mapped();
            if (sent > newest_) take(packet);
            newest_ = std::max(newest_, sent);
        }
    }

private:
    Random random_;
    float loss_;
    std::multimap<Ticks, std::pair<Ticks, std::string>> in_flight_;
    Ticks newest_{-1};
};

// Ada plays a staged match from the far end of a bad line, a tick at a time.
template <class G, class Scene> struct BadLine {
    using Input = typename G::Input;
    static constexpr Seat ada{0};

    explicit BadLine(Scene staged, float loss = 0.05F, std::uint64_t seed = 0)
        : scene(std::move(staged)), up(seed, loss), down(seed + 1000, loss) {
        run(Seconds{1});
    }

    void tick(const Input& input) {
        const Ticks now = scene.state().time;
        down.deliver(now, [&](const std::string& packet) { client.take_snapshot(packet); });
        client.tick(input);
        std::ranges::copy(client.view().events, std::back_inserter(shown));
        up.send(now, client.inputs_to_send());
        up.deliver(now, [&](const std::string& bytes) {
            const auto packet = InputPacket<Input>::read(bytes);
            writer.take(packet.receipt);
            queue.take(packet);
        });
        scene.press(ada, queue.next());
        writer.take(scene.view(ada));
        if (now % G::Wire::between_snapshots == no_ticks)
            down.send(now, writer.write(scene.view(ada), queue.answered()));
    }
    void run(Seconds time, const Input& input = {}) {
        for (Ticks passed{}; passed < ticks(time); ++passed) tick(input);
    }

    Scene scene;
    OneWay up;
    OneWay down;
    SnapshotWriter<G> writer{1};
    InputQueue<G> queue{};
    Joining<G> client{scene.setup(), 1, false};
    std::vector<typename G::Event> shown{};
};

} // namespace gloam
