#include "support/temporary_folder.hpp"

#include "core/error.hpp"

#include <cstdlib>
#include <fstream>

namespace gloam {

TemporaryFolder::TemporaryFolder() {
    std::string name = std::filesystem::temp_directory_path() / "gloam é 魔女 XXXXXX";
    if (mkdtemp(name.data()) == nullptr) throw Error("cannot make the folder {}", name);
    path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

Path TemporaryFolder::write(const Path& name, std::string_view bytes) {
    Path file = path_ / name;
    std::filesystem::create_directories(file.parent_path());
    if (!(std::ofstream(file, std::ios::binary) << bytes << std::flush)) {
        throw Error("cannot write {}", file.string());
    }
    return file;
}

} // namespace gloam
