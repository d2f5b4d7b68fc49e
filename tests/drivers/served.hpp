#pragma once

#include "core/error.hpp"
#include "core/text.hpp"
#include "drivers/process.hpp"

namespace gloam {

// The real server, on a free port of loopback.
class Served {
public:
    explicit Served(const std::vector<std::string>& flags = {}) : process(command(flags)) {
        eventually([&] { return process.out().ends_with('\n') || !process.is_running(); });
        const std::string out = process.out();
        if (!out.starts_with("listening on 127.0.0.1:"))
            throw Error("the server said: {}", process.err());
        address = split(trimmed(out), ' ').back();
        port = parse_number<int>(split(address, ':').back()).value();
    }

    Process process;
    std::string address;
    int port = 0;

private:
    static std::vector<std::string> command(std::vector<std::string> flags) {
        flags.insert(flags.begin(),
                     {built_program("gloam-server"), "--bind", "127.0.0.1", "--port", "0"});
        return flags;
    }
};

} // namespace gloam
