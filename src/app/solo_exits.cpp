#include "app/solo_exits.hpp"

#include "match/keeper.hpp"
#include "match/solo.hpp"

namespace gloam {

std::vector<MenuRow> SoloExits::rows(const Solo& solo) const {
    std::string leave = solo.is_kept() ? "Quit to the last save" : "Leave";
    if (solo.may_save()) leave = is_saving_ ? "Saving…" : "Save and quit";
    std::vector<MenuRow> rows{{leave}, {is_doubting_ ? "Really give up?" : "Give up"}};
    if (has_failed_) rows.push_back({"Quit without saving"});
    return rows;
}

SoloExits::Deed SoloExits::follow(App& app, const AnyGame& game, Solo& solo, int focus,
                                  bool is_chosen) {
    enum Row : int { leave, give_up };
    if (is_saving_) {
        const auto keeper = app.keeper(game);
        if (keeper->is_busy()) return Deed::nothing;
        is_saving_ = false;
        has_failed_ = keeper->last_save_failed();
        return has_failed_ ? Deed::nothing : Deed::leave;
    }
    if (focus != give_up) is_doubting_ = false;
    if (!is_chosen || focus < leave) return Deed::nothing;
    if (focus == give_up) {
        is_doubting_ = !is_doubting_;
        return is_doubting_ ? Deed::nothing : Deed::give_up;
    }
    is_saving_ = focus == leave && solo.may_save();
    if (!is_saving_) return Deed::leave;
    solo.save();
    return Deed::nothing;
}

} // namespace gloam
