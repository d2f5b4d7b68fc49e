// `map render`.

#include "app/command.hpp"
#include "core/error.hpp"
#include "stage/map_picture/map_picture.hpp"
#include "world/tiled/reader.hpp"

namespace gloam {

void run(const RenderMap& command) {
    tiled::Allowance allowance(command.file.string());
    const tiled::Description map = describe_file(command.file, allowance);
    for (const Path& file : map.files) {
        std::error_code not_there;
        if (std::filesystem::equivalent(file, command.picture, not_there)) {
            throw Error("{} is a part of the map; choose another name for the picture",
                        command.picture.string());
        }
    }
    report_missing_images(map);
    save_png(draw_map(map), command.picture);
}

} // namespace gloam
