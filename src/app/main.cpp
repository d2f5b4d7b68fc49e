#include "app/command.hpp"
#include "core/error.hpp"

#include <iostream>

namespace {

int report(const std::exception& error, int status) {
    std::cerr << "gloam: " << error.what() << '\n';
    return status;
}

} // namespace

int main(int argc, char** argv) {
    try {
        const gloam::Command command = gloam::parse_command({argv + 1, argv + argc});
        std::visit([](const auto& chosen) { gloam::run(chosen); }, command);
        return 0;
    } catch (const gloam::UsageError& error) {
        return report(error, 2);
    } catch (const std::exception& error) {
        return report(error, 1);
    }
}
