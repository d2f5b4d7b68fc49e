#include "games/curse/view/film.hpp"
#include "games/curse/view/redaction.hpp"

#include <set>

namespace gloam::curse {
namespace {

// One of a View's lists, as it really is and as each living seat has it.
template <class List> auto marked_list(const View& all, Filmer::Views views, const List& list_of) {
    using Thing = std::ranges::range_value_t<std::invoke_result_t<List, const View&>>;
    std::vector<Marked<Thing>> marked;
    marked.reserve(std::invoke(list_of, all).size());
    for (const Thing& thing : std::invoke(list_of, all)) marked.push_back({thing});
    for (const View* const view : views) {
        if (!view->self.is_alive()) continue;
        const Seat seat = view->self.seat;
        for (const Thing& thing : std::invoke(list_of, *view)) {
            const auto same = std::ranges::find_if(marked, [&](const Marked<Thing>& one) {
                return one.thing == thing && !one.by[seat];
            });
            if (same == marked.end()) {
                marked.push_back({thing, Witnesses().set(seat), false});
            } else {
                same->by.set(seat);
            }
        }
    }
    return marked;
}

// A figure has no seat, and is known by where she stands.
std::vector<Marked<Self>> marked_witches(const View& all, Filmer::Views views) {
    std::vector<Marked<Self>> marked;
    marked.reserve(all.everyone.size());
    for (const Self& witch : all.everyone) marked.push_back({witch});
    for (const View* const view : views) {
        const Seat seat = view->self.seat;
        for (const Figure& figure : view->witches) {
            const auto same = std::ranges::find_if(marked, [&](const Marked<Self>& one) {
                const Self& witch = one.thing;
                return witch.body.at == figure.at && witch.body.facing == figure.facing &&
                       witch.is_alive() && witch.seat != seat && !one.by[seat];
            });
            if (same != marked.end()) same->by.set(seat);
        }
    }
    return marked;
}

std::vector<Marked<int>> marked_gates(const View& all, Filmer::Views views, std::size_t gates) {
    std::vector<Marked<int>> marked;
    for (std::size_t id = 0; id < gates; ++id) {
        Marked<int> gate{static_cast<int>(id), {}, all.terrain.open[id]};
        for (const View* const view : views) {
            if (view->terrain.open[id] && view->self.is_alive()) gate.by.set(view->self.seat);
        }
        if (gate.real || gate.by.any()) marked.push_back(gate);
    }
    return marked;
}

struct PrintOrder {
    bool operator()(const Footprint& a, const Footprint& b) const {
        return std::tie(a.at.y, a.at.x, a.direction, a.witch_class) <
               std::tie(b.at.y, b.at.x, b.direction, b.witch_class);
    }
};

} // namespace

bool Filmer::need_a_frame(std::span<const Event> events) {
    return std::ranges::any_of(events, [](const Event& event) {
        const auto* const deed = std::get_if<Deed>(&event);
        return std::holds_alternative<Death>(event) || std::holds_alternative<Hit>(event) ||
               (deed != nullptr && deed->kind == Deed::Kind::cursed);
    });
}

void Filmer::note(Ticks time, std::span<const Event> events, Views views) {
    for (const Event& event : events) {
        Happening happening{event};
        for (const View* const view : views) {
            if (view->events.empty() || !view->self.is_alive()) continue;
            const Seat seat = view->self.seat;
            happening.by[seat] = std::ranges::count(view->events, redacted(event, seat)) > 0;
        }
        noted_.emplace_back(time, happening);
    }
}

Frame Filmer::frame(const View& all, Views views) {
    const auto cages = [](const View& view) { return std::span(view.terrain.cages); };
    const auto patches = [](const View& view) { return std::span(view.terrain.patches); };
    Frame frame{.time = all.time,
                .witches = marked_witches(all, views),
                .items = marked_list(all, views, &View::items),
                .missiles = marked_list(all, views, &View::missiles),
                .blazes = marked_list(all, views, &View::blazes),
                .cages = marked_list(all, views, cages),
                .patches = marked_list(all, views, patches),
                .open_gates = marked_gates(all, views, gates_),
                .events = {},
                .story = all.story,
                .outcome = all.outcome};
    for (const auto& [time, happening] : noted_)
        frame.events.push_back({happening.event, happening.by, all.time - time});
    noted_.clear();
    return frame;
}

// Until someone dies, footprints are only added at the end, and the rest need no second look.
std::vector<Trace> Filmer::new_traces(const View& all) {
    std::vector<Trace> traces;
    const auto lay = [&](const Footprint& print) {
        prints_.push_back({print, prints_laid_++});
        traces.push_back({all.time, print});
    };
    const std::span<const Footprint> now = *all.footprints;
    if (std::exchange(alive_, all.alive) == all.alive && now.size() >= prints_.size()) {
        std::ranges::for_each(now.subspan(prints_.size()), lay);
        return traces;
    }
    std::multiset<Footprint, PrintOrder> unknown(now.begin(), now.end());
    for (const NumberedPrint& known : std::exchange(prints_, {})) {
        if (unknown.extract(known.print).empty()) {
            traces.push_back({.time = all.time, .gone = known.number});
        } else {
            prints_.push_back(known);
        }
    }
    std::ranges::for_each(unknown, lay);
    return traces;
}

} // namespace gloam::curse
