#include "stage/puppet.hpp"

#include "support/matchers.hpp"
#include "support/temporary_folder.hpp"

namespace gloam {
namespace {

// A post with an arm on it, and a peg at the arm's tip.
constexpr std::string_view signpost = R"svg(<svg data-frame="-20 -40 40 40">
<g data-side="front">
  <g data-part="tip" data-on="arm" data-pivot="0 -30"/>
  <g data-part="post" data-pivot="0 0">
    <rect x="-2" y="-20" width="4" height="20" fill="#ff0000"/>
    <rect data-when="flagged new" x="2" y="-20" width="10" height="5" fill="#00ff00"/>
  </g>
  <g data-part="arm" data-on="post" data-pivot="0 -20" data-like="front post"/>
</g>
<g data-side="side" transform="translate(60 0)"><g data-part="tip" data-pivot="10 -30"/></g>
</svg>)svg";

class Puppetry : public testing::Test {
protected:
    Path written(const std::string& name, std::string_view text) {
        folder_.write(name, text);
        return folder_.path() / name;
    }

    Vec2 tip_in(const Pose& pose, float facing) {
        const Puppet puppet(written("post.svg", signpost).replace_extension(), motions);
        const Posed posed = puppet.posed(pose, {.facing = facing, .unit = 1});
        return puppet.peg(posed, "tip").value_or(Placement{}).at;
    }

    TemporaryFolder folder_;
    Motions motions{written("motions.toml", "[tilt]\narm = { roll = [0, 90] }\n"
                                            "[hop]\nall = { up = [0, 8, 0] }\n"
                                            "[point]\narm = { aim = [1] }\n")};
};

TEST_F(Puppetry, APartCarriesItsChildrenAndMotionsAddUp) {
    Pose pose{};
    EXPECT_THAT(tip_in(pose, pi / 2), is_at({0, -30}));
    motions["tilt"].play(pose, 1);
    EXPECT_THAT(tip_in(pose, pi / 2), is_at({10, -20}));
    motions["hop"].loop(pose, -2.5F, 0.5F);
    EXPECT_THAT(tip_in(pose, pi / 2), is_at({10, -24}));
}

TEST_F(Puppetry, AnAimedPartPointsTheWayThatItFaces) {
    Pose pose{};
    motions["point"].play(pose, 0);
    EXPECT_THAT(tip_in(pose, pi / 2), is_at({0, -10}));
}

TEST_F(Puppetry, ItsSideIsMirroredToTheLeftAndItsFrontStandsInForAMissingBack) {
    EXPECT_THAT(tip_in({}, 0), is_at({10, -30}));
    EXPECT_THAT(tip_in({}, pi), is_at({-10, -30}));
    EXPECT_THAT(tip_in({}, -pi / 2), is_at({0, -30}));
}

TEST_F(Puppetry, ALookChoosesAmongWhatIsDrawn) {
    const PuppetArt art(written("post.svg", signpost));
    const auto flag_in = [&](std::string_view look) {
        const Picture picture = art.picture(0, look, 2);
        return picture.image[cell_of(picture.anchor + Vec2(16, -35))].a;
    };
    EXPECT_EQ(flag_in("old flagged"), 255);
    EXPECT_EQ(flag_in("old"), 0);
}

TEST_F(Puppetry, FaultsInItsFilesAreNamed) {
    const auto refusal = [&](std::string_view part) {
        const auto svg =
            fmt::format("<svg data-frame='0 0 9 9'><g data-side='front'>{}</g></svg>", part);
        return refusal_of([&] { return PuppetArt(written("bad.svg", svg)); });
    };
    EXPECT_THAT(refusal(""), mentions("needs a front"));
    EXPECT_THAT(refusal("<g data-part='a'/>"), mentions("data-pivot"));
    EXPECT_THAT(refusal("<g data-part='a' data-pivot='0 0' data-on='neck'/>"), mentions("neck"));
    EXPECT_THAT(refusal("<g data-part='a' data-pivot='0 0' data-on='a'/>"), mentions("itself"));
    EXPECT_THAT(refusal("<g data-pivot='0 0' data-like='back b'/>"), mentions("back b"));
    EXPECT_THAT(refusal_of([&] { return motions["waltz"]; }), mentions("waltz"));
    EXPECT_THAT(refusal_of([&] { return Motions(written("bad.toml", "a.b.rol = [1]")); }),
                mentions("rol"));
}

} // namespace
} // namespace gloam
