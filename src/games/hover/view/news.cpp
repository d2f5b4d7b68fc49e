#include "games/hover/view/news.hpp"

#include "games/hover/view/bounds.hpp"
#include "games/hover/view/driving.hpp"

#include <utility>

namespace gloam::hover {

std::vector<News> Teller::news_in(const View& view) {
    const std::vector<Flame> flames = new_flames(view);
    std::vector<News> news;
    news.reserve(view.events.size() + flames.size());
    for (const Event& event : view.events) news.push_back({.event = event});
    for (const Flame& flame : flames) news.push_back({flame});
    return news;
}

std::vector<Flame> Teller::new_flames(const View& view) {
    const Ticks told_until = std::exchange(told_until_, view.time);
    return {std::ranges::upper_bound(*view.flames, told_until, {}, &Flame::since),
            view.flames->end()};
}

// After a stall much comes at once, and it is the newest flames that still burn.
void Hearer::hear(const News& news) {
    if (!news.flame) {
        events_.push_back(news.event);
        return;
    }
    std::vector<Flame>& flames = flames_.edit();
    if (flames.size() == most_flames) flames.erase(flames.begin());
    flames.push_back(*news.flame);
}

void Hearer::fill(View& view) {
    put_out_old_flames(flames_, view.time, *rules_);
    view.flames = flames_;
    view.events = std::exchange(events_, {});
}

} // namespace gloam::hover
