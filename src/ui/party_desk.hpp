#pragma once

#include "platform/player_device.hpp"
#include "stage/stage.hpp"

namespace gloam {

// Lets people join the Stage's party, change their looks and leave. It draws nothing.
class PartyDesk {
public:
    // `look` is the personal choice that tells them apart. No two get the same.
    PartyDesk(Sharing sharing, Choice look)
        : sharing_(std::move(sharing)), look_(std::move(look)) {}

    [[nodiscard]] const Sharing& sharing() const { return sharing_; }
    [[nodiscard]] const Choice& look() const { return look_; }

    // A party stays as it is. Otherwise whoever is using a pad is its first, with the look in
    // `own`.
    void open(Stage& stage, const Picks& own) const;

    // Call one of these in each frame, before any menu. Each spends the presses that it answers.

    // Beside a menu, which keeps its controls. It says whether someone has asked to join.
    bool serve_beside_menu(Stage& stage, const Picks& own) const;

    // With the devices to itself.
    void serve(Stage& stage, const Picks& own) const;

    // What a free layout is told to press: a key of its own that no menu answers.
    [[nodiscard]] std::optional<Control> key_to_join(const Devices& devices,
                                                     std::size_t layout) const;

private:
    bool admit(Stage& stage, const Picks& own, bool beside_menu) const;
    [[nodiscard]] std::vector<Control> keys_of(const Devices& devices, std::size_t layout) const;
    void dress_newest(Party& party, const Picks& own) const;
    void step_look(Party& party, std::size_t person, int step) const;

    Sharing sharing_;
    Choice look_;
};

} // namespace gloam
