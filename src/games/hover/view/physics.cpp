#include "games/hover/view/physics.hpp"

#include "games/hover/view/driving.hpp"

#include <box2d/box2d.h>

namespace gloam::hover {
namespace {

constexpr int velocity_passes = 4;
constexpr int position_passes = 3;
constexpr float softest_told = 2.5F; // tiles a second; a gentler touch makes no sound

b2Vec2 to_box(Vec2 v) { return {v.x, v.y}; }
Vec2 from_box(b2Vec2 v) { return {v.x, v.y}; }

// Box2D fills a global table at its first contact, which two threads must not do at once.
bool fill_contact_table() {
    b2World world({0, 0});
    b2CircleShape disc;
    disc.m_radius = 1;
    b2BodyDef body;
    body.type = b2_dynamicBody;
    for (int i = 0; i < 2; ++i) world.CreateBody(&body)->CreateFixture(&disc, 1);
    world.Step(tick_seconds, 1, 1);
    return true;
}

// A world that lasts one tick, and holds only what the craft could reach in it. Nothing in it is
// remembered, so a copied State continues identically.
class Scratch : public b2ContactListener {
public:
    Scratch(const Setup& setup, std::span<Craft> craft, std::span<const Flame> flames)
        : setup_(setup), craft_(craft), flames_(flames) {
        const b2BodyDef still;
        scenery_ = world_.CreateBody(&still);
        world_.SetContactListener(this);
        for (const Craft& one : craft)
            fastest_ = std::max(fastest_, glm::length(one.motion.velocity));
        for (std::size_t i = 0; i < craft.size(); ++i) {
            if (!craft[i].has_left) load_craft(i);
        }
    }

    std::vector<Burn> step(Events& events) && {
        world_.Step(tick_seconds, velocity_passes, position_passes);
        for (std::size_t i = 0; i < craft_.size(); ++i) {
            if (bodies_.at(i) != nullptr) read_back(i);
        }
        for (const Touch& touch : touches_) part(touch, events);
        return std::move(burns_);
    }

private:
    enum class Kind { craft, obstacle, edge, flame };

    struct Part {
        Kind kind = Kind::edge;
        std::size_t index = 0;

        bool operator==(const Part&) const = default;
    };

    struct Touch {
        std::size_t craft = 0;
        Part other;
        Vec2 at{};
        Vec2 away{};       // from the other, toward the craft
        float closing = 0; // tiles a second
    };

    void add(b2Body& body, const b2Shape& shape, Part part) {
        b2FixtureDef fixture;
        fixture.shape = &shape;
        fixture.density = part.kind == Kind::craft ? 1 : 0;
        fixture.friction = 0;
        fixture.restitution = setup_.rules.craft.bounce;
        fixture.isSensor = part.kind == Kind::flame;
        fixture.userData.pointer = parts_.size();
        parts_.push_back(part);
        body.CreateFixture(&fixture);
    }

    void add_disc(b2Body& body, Vec2 at, float radius, Part part) {
        b2CircleShape disc;
        disc.m_p = to_box(at);
        disc.m_radius = radius;
        add(body, disc, part);
    }

    void add_box(const Rect& box, Part part) {
        b2PolygonShape shape;
        shape.SetAsBox(box.size().x / 2, box.size().y / 2, to_box(box.centre()), 0);
        add(*scenery_, shape, part);
    }

    [[nodiscard]] bool holds(Part part) const { return std::ranges::count(parts_, part) > 0; }

    void load_craft(std::size_t index) {
        const Craft& craft = craft_[index];
        b2BodyDef body;
        body.type = b2_dynamicBody;
        body.position = to_box(craft.motion.at);
        body.angle = craft.motion.facing;
        body.linearVelocity = to_box(craft.motion.velocity);
        body.angularVelocity = craft.motion.spin;
        bodies_.at(index) = world_.CreateBody(&body);
        const float radius = setup_.rules.craft.radius;
        add_disc(*bodies_.at(index), {}, radius, {Kind::craft, index});

        // Another may knock it further than its own speed would take it.
        constexpr float margin = b2_maxLinearCorrection * position_passes;
        load_scenery(craft.motion.at, radius + 2 * fastest_ * tick_seconds + margin);
        const float flame_radius = setup_.rules.flame.radius;
        for (std::size_t i = 0; i < flames_.size(); ++i) {
            if (!within(flames_[i].at, craft.motion.at, radius + flame_radius)) continue;
            if (flames_[i].owner == craft.seat || holds({Kind::flame, i})) continue;
            add_disc(*scenery_, flames_[i].at, flame_radius, {Kind::flame, i});
        }
    }

    void load_scenery(Vec2 at, float reach) {
        const Rect near = Rect::around(at, Vec2(2 * reach));
        const Obstacles& obstacles = setup_.arena.obstacles;
        obstacles.each_near(near, [&](std::size_t i) {
            const Shape& shape = obstacles.all()[i].shape;
            if (holds({Kind::obstacle, i}) || shape.gap_to(at).distance > reach) return;
            if (shape.round) {
                add_disc(*scenery_, shape.box.centre(), shape.box.size().x / 2,
                         {Kind::obstacle, i});
            } else {
                add_box(shape.box, {Kind::obstacle, i});
            }
        });
        const Rect arena{{}, setup_.arena.size};
        const Rect outer = arena.grown(4);
        const std::array edges{Rect{outer.min, {0, outer.max.y}}, Rect{outer.min, {outer.max.x, 0}},
                               Rect{{arena.max.x, outer.min.y}, outer.max},
                               Rect{{outer.min.x, arena.max.y}, outer.max}};
        for (std::size_t i = 0; i < edges.size(); ++i) {
            if (edges.at(i).overlaps(near) && !holds({Kind::edge, i}))
                add_box(edges.at(i), {Kind::edge, i});
        }
    }

    void BeginContact(b2Contact* contact) override {
        Part first = parts_[contact->GetFixtureA()->GetUserData().pointer];
        Part second = parts_[contact->GetFixtureB()->GetUserData().pointer];
        const bool swapped = second.kind != Kind::craft;
        if (swapped) std::swap(first, second);
        const Craft& craft = craft_[second.index];
        if (first.kind == Kind::flame) {
            const Flame& flame = flames_[first.index];
            if (flame.owner != craft.seat) burns_.push_back({craft.seat, flame});
            return;
        }
        b2WorldManifold manifold{};
        contact->GetWorldManifold(&manifold);
        const Vec2 away = from_box(manifold.normal) * (swapped ? -1.0F : 1.0F);
        const Vec2 others =
            first.kind == Kind::craft ? craft_[first.index].motion.velocity : Vec2(0);
        touches_.push_back({second.index, first, from_box(manifold.points[0]), away,
                            glm::dot(others - craft.motion.velocity, away)});
    }

    // Scenery meets the whole side of a hull, and so rocks it less than another craft does.
    void read_back(std::size_t index) {
        constexpr float rocked_by_scenery = 0.4F;
        const bool is_rammed = std::ranges::any_of(touches_, [&](const Touch& touch) {
            return touch.other.kind == Kind::craft &&
                   (touch.craft == index || touch.other.index == index);
        });
        const b2Body& body = *bodies_.at(index);
        Motion& motion = craft_[index].motion;
        const Vec2 velocity = from_box(body.GetLinearVelocity());
        jolt(motion, (velocity - motion.velocity) * (is_rammed ? 1 : rocked_by_scenery),
             setup_.rules.lean);
        motion.velocity = velocity;
        motion.at = from_box(body.GetPosition());
        motion.facing = turn_between(0, body.GetAngle());
    }

    // Craft always part briskly, so that none can be pinned, and a bumper throws one off.
    void part(const Touch& touch, Events& events) {
        const Rules& rules = setup_.rules;
        Craft& craft = craft_[touch.craft];
        Deed deed{Deed::Kind::hit_wall, craft.seat, touch.at, touch.closing};
        if (touch.other.kind == Kind::craft) {
            Motion& other = craft_[touch.other.index].motion;
            const float parting = glm::dot(craft.motion.velocity - other.velocity, touch.away);
            const Vec2 shove = touch.away * std::max(0.0F, rules.craft.shove - parting) / 2.0F;
            jolt(craft.motion, shove, rules.lean);
            jolt(other, -shove, rules.lean);
            deed.kind = Deed::Kind::hit_craft;
        } else if (touch.other.kind == Kind::obstacle &&
                   setup_.arena.kicks[touch.other.index] > 0) {
            const float kick = setup_.arena.kicks[touch.other.index];
            const float lacking = kick - glm::dot(craft.motion.velocity, touch.away);
            craft.motion.velocity += touch.away * std::max(0.0F, lacking);
            deed = {Deed::Kind::hit_bumper, craft.seat, touch.at, touch.closing < 0 ? 0 : kick};
        }
        if (deed.strength >= softest_told) events.emplace_back(deed);
    }

    const Setup& setup_;
    std::span<Craft> craft_;
    std::span<const Flame> flames_;
    float fastest_ = 0;
    b2World world_{{0, 0}};
    b2Body* scenery_ = nullptr;
    std::array<b2Body*, most_seats> bodies_{};
    std::vector<Part> parts_;
    std::vector<Touch> touches_;
    std::vector<Burn> burns_;
};

} // namespace

std::vector<Burn> collide(const Setup& setup, std::span<Craft> craft, std::span<const Flame> flames,
                          Events& events) {
    [[maybe_unused]] static const bool is_ready = fill_contact_table();
    return Scratch(setup, craft, flames).step(events);
}

} // namespace gloam::hover
