#include "games/curse/view/news.hpp"

namespace gloam::curse {
namespace {

std::vector<Footprint> in_order(std::vector<Footprint> prints, const auto& before) {
    std::ranges::sort(prints, before);
    return prints;
}

} // namespace

// A death reveals thousands of footprints. They trickle out, so that no event waits behind them.
std::vector<News> Teller::news_in(const View& view) {
    constexpr int prints_a_tick = 3;
    std::vector<News> news;
    news.reserve(view.events.size());
    for (const Event& event : view.events) news.push_back({.event = event});
    compare_footprints(view.footprints);
    for (int i = 0; i < prints_a_tick && !waiting_.empty(); ++i) {
        news.push_back({waiting_.front()});
        waiting_.pop_front();
    }
    return news;
}

void Teller::compare_footprints(const Shared<std::vector<Footprint>>& now) {
    if (&*now == &*told_) return;
    const auto [old_rest, new_rest] = std::ranges::mismatch(*told_, *now);
    const auto before = [](const Footprint& a, const Footprint& b) {
        return std::tie(a.at.y, a.at.x, a.direction, a.witch_class) <
               std::tie(b.at.y, b.at.x, b.direction, b.witch_class);
    };
    const auto were = in_order({old_rest, told_->end()}, before);
    const auto are = in_order({new_rest, now->end()}, before);
    for (const bool gone : {true, false}) {
        std::vector<Footprint> changed;
        std::ranges::set_difference(gone ? were : are, gone ? are : were,
                                    std::back_inserter(changed), before);
        for (const Footprint& print : changed) waiting_.push_back({print, gone});
    }
    told_ = now;
}

void Hearer::hear(const News& news) {
    constexpr std::size_t most_footprints = 200000;
    if (!news.footprint) {
        events_.push_back(news.event);
        return;
    }
    auto& prints = footprints_.edit();
    if (!news.footprint->gone) {
        if (prints.size() < most_footprints) prints.push_back(news.footprint->print);
    } else if (const auto known = std::ranges::find(prints, news.footprint->print);
               known != prints.end()) {
        prints.erase(known);
    }
}

void Hearer::fill(View& view) {
    view.footprints = footprints_;
    view.events = std::exchange(events_, {});
}

} // namespace gloam::curse
