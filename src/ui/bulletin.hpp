#pragma once

#include "stage/stage.hpp"

namespace gloam {

// Bad news at the top of the screen, over whatever page is showing, for long enough to read it.
class Bulletin {
public:
    // Its first line is the news, and any others say what follows from it.
    void post(std::string_view news);
    void draw(Stage& stage);

private:
    std::vector<std::string> paragraphs_;
    Seconds left_{};
};

} // namespace gloam
