#include "games/campus/view/props.hpp"

#include "core/decode.hpp"

namespace gloam::campus {

const Furnishings& furnishings() {
    static const Furnishings all{load_toml<Named<Surface>>(data_path("campus/surfaces.toml")),
                                 load_toml<Named<WallStyle>>(data_path("campus/walls.toml")),
                                 load_toml<Named<PropKind>>(data_path("campus/props.toml"))};
    return all;
}

} // namespace gloam::campus
