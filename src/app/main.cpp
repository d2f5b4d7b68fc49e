#include "app/command.hpp"
#include "core/program.hpp"

int main(int argc, char** argv) {
    return gloam::run_program("gloam", [&] {
        const gloam::Command command = gloam::parse_command({argv + 1, argv + argc});
        std::visit([](const auto& chosen) { gloam::run(chosen); }, command);
    });
}
