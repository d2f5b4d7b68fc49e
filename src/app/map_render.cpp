#include "app/command.hpp"
#include "core/error.hpp"

namespace gloam {

void run(const RenderMap& command) { throw Error("cannot draw {} yet", command.file.string()); }

} // namespace gloam
