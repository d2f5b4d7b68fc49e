#include "drivers/eyes.hpp"
#include "drivers/hands.hpp"
#include "ui/letters.hpp"
#include "ui/menu.hpp"

#include <gtest/gtest.h>

namespace gloam {
namespace {

class Typing : public testing::Test {
protected:
    Typing() { frame(); }

    void frame() {
        const std::array<MenuRow, 3> rows{{{.title = "Name", .field = &field},
                                           {.title = "Map", .value = "Fen", .read_only = true},
                                           {"Join"}}};
        stage.begin_frame({});
        answered = menu.show(stage, rows, {.first = {640, 100}, .size = {500, 50}}).has_value();
        stage.end_frame();
    }
    void tap(std::string_view key) {
        push_tap(key);
        frame();
    }
    void type(const char* text) {
        SDL_Event event{};
        event.text.type = SDL_TEXTINPUT;
        SDL_strlcpy(std::data(event.text.text), text, std::size(event.text.text));
        SDL_PushEvent(&event);
        frame();
    }

    Stage stage{Window::Kind::offscreen};
    TextField field{.most_letters = 5};
    Menu menu;
    bool answered = false;
};

TEST_F(Typing, BackspaceAndTheLimitGoByWholeLetters) {
    type("añ語e\u0301");
    tap("Backspace");
    EXPECT_EQ(field.text, "añ語");
    type("ж語ü");
    EXPECT_EQ(field.text, "añ語ж語");
    for (int i = 0; i < 6; ++i) tap("Backspace");
    EXPECT_EQ(field.text, "");
}

TEST_F(Typing, PrintableKeysWorkTheMenuOnlyOutsideAField) {
    tap("S");
    tap("Space");
    EXPECT_FALSE(answered);
    EXPECT_EQ(menu.focus(), 0);
    tap("Down");
    EXPECT_EQ(menu.focus(), 2) << "the read-only row is passed over";
    frame();
    tap("Space");
    EXPECT_TRUE(answered);
    EXPECT_EQ(SDL_IsTextInputActive(), SDL_FALSE);
}

TEST_F(Typing, APasteIsOneCleanLine) {
    SDL_SetClipboardText(" a\xff\nb\x1b\b\n");
    SDL_Event event{};
    event.key.type = SDL_KEYDOWN;
    event.key.keysym = {SDL_SCANCODE_V, SDLK_v, KMOD_LCTRL, 0};
    SDL_PushEvent(&event);
    frame();
    EXPECT_EQ(field.text, "a b");
}

TEST_F(Typing, AMaskedFieldShowsOnlyHowLongItsTextIs) {
    const auto look_of = [&](const char* text) {
        field = {.text = text, .masked = true};
        frame();
        return stage.window.read_frame();
    };
    constexpr Rect line{{500, 80}, {880, 120}};
    EXPECT_EQ(changed(look_of("moth"), look_of("WRÉN"), line), 0);
    EXPECT_GT(changed(look_of("moth"), look_of("mothball"), line), 0);
}

TEST_F(Typing, LongTextIsBrokenBetweenWordsOrElseWithinOne) {
    const TextStyle style{.widest = stage.text.width("wren wren w")};
    EXPECT_EQ(wrapped(stage.text, "wren wren wren", style),
              (std::vector<std::string>{"wren wren", "wren"}));
    EXPECT_GT(wrapped(stage.text, std::string(40, 'w'), style).size(), 3);
}

} // namespace
} // namespace gloam
