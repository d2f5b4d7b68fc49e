#include "core/text.hpp"
#include "drivers/eyes.hpp"
#include "stage/picture.hpp"
#include "support/matchers.hpp"

#include <pugixml.hpp>

#include <set>

namespace gloam {
namespace {

std::vector<std::string> all_art() {
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(data_path(""))) {
        if (entry.path().extension() != ".svg") continue;
        names.push_back(entry.path().lexically_relative(data_path("")).replace_extension());
    }
    return names;
}

bool is_plain_paint(std::string_view paint) {
    const bool is_hex =
        paint.starts_with('#') && paint.size() == 7 && parse_number<int>(paint.substr(1), 16);
    return is_hex || paint == "none" || paint.starts_with("url(#");
}

// SDL2_image ignores or misdraws the rest of SVG without a word.
void find_unsupported(pugi::xml_node node, std::set<std::string>& faults) {
    static const std::set<std::string_view> elements{
        "svg",  "defs",           "g",       "path",     "rect", "circle",        "ellipse",
        "line", "linearGradient", "polygon", "polyline", "stop", "radialGradient"};
    static const std::set<std::string_view> ignored{"clip-path", "mask", "filter", "paint-order",
                                                    "style"};
    static const std::set<std::string_view> paints{"fill", "stroke", "stop-color"};
    const std::string_view element = node.name();
    if (!elements.contains(element)) faults.emplace(element);
    const bool spans_its_shape =
        element.ends_with("Gradient") && node.attribute("gradientUnits").empty();
    for (const auto attribute : node.attributes()) {
        const std::string_view name = attribute.name();
        const std::string_view value = attribute.value();
        if (ignored.contains(name) || (element == "g" && name == "opacity") ||
            (paints.contains(name) && !is_plain_paint(value)) ||
            (spans_its_shape && name != "id" && name != "data-when" && value != "0" &&
             !value.ends_with('%'))) {
            faults.insert(fmt::format("{} {}={}", element, name, value));
        }
    }
    for (const auto child : node.children()) find_unsupported(child, faults);
}

std::set<std::string> unsupported_in(const std::string& svg) {
    pugi::xml_document document;
    if (!document.load_string(svg.c_str())) return {"malformed"};
    std::set<std::string> faults;
    find_unsupported(document.document_element(), faults);
    return faults;
}

TEST(Art, AllOfItKeepsToTheSvgThatIsDrawnRightly) {
    ASSERT_THAT(all_art(), testing::SizeIs(testing::Gt(200)));
    for (const std::string& name : all_art()) {
        EXPECT_THAT(unsupported_in(read_bytes(data_path(name + ".svg"))), testing::IsEmpty())
            << name;
    }
}

TEST(Art, TheCheckOfSvgFindsWhatIsMisdrawn) {
    for (const char* svg :
         {"<svg><use/></svg>", "<svg><g opacity='0.5'/></svg>", "<svg><path fill='teal'/></svg>",
          "<svg><linearGradient x2='1'/></svg>", "<svg><path></svg>"}) {
        EXPECT_THAT(unsupported_in(svg), testing::SizeIs(1)) << svg;
    }
}

TEST(Art, EveryPieceDrawsSomething) {
    for (const std::string& name : all_art()) {
        const Picture picture = load_picture(name, 0.5F);
        EXPECT_TRUE(std::ranges::any_of(picture.image.cells(), [](Pixel p) { return p.a > 0; }))
            << name;
    }
}

TEST(Art, ItsAnchorScalesWithIt) {
    const Picture small = load_picture("common/art/pointer", 1);
    const Picture large = load_picture("common/art/pointer", 2);
    EXPECT_EQ(large.image.size(), 2 * small.image.size());
    EXPECT_THAT(large.anchor, is_at(2.0F * small.anchor));
    EXPECT_LT(small.anchor.x, 5);
}

TEST(Art, AMissingPieceIsNamed) {
    EXPECT_THAT(refusal_of([] { return load_picture("common/art/nothing", 1); }),
                mentions("nothing.svg"));
}

} // namespace
} // namespace gloam
