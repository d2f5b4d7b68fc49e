#pragma once

#include "games/campus/screen/figures/speech.hpp"
#include "games/campus/view/view.hpp"

namespace gloam::campus {

// Decides which officer says what. Only one speaks at a time, so that the floor stays clear.
class Chatter {
public:
    void take(const Floor& floor, const View& view);
    void pass_time(Seconds elapsed) { speech_.age += elapsed.count(); }
    void hush() { speech_ = {}; }

    [[nodiscard]] const Speech& speech() const { return speech_; }
    [[nodiscard]] std::size_t speaker() const { return speaker_; }

private:
    void offer(const Floor& floor, const Visit& visit, std::size_t officer, Remark remark);

    Speech speech_;
    std::size_t speaker_ = 0;
    Remark remark_ = Remark::idle;
    Ticks quiet_{};
    Each<Persona, Each<Remark, std::size_t>> said_{};
};

} // namespace gloam::campus
