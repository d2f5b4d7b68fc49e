#include "ui/action.hpp"

namespace gloam {

const MenuActions& menu_actions() {
    static const MenuActions actions;
    return actions;
}

} // namespace gloam
