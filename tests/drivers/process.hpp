#pragma once

#include "support/temporary_folder.hpp"

#include <chrono>
#include <optional>
#include <thread>

namespace gloam {

// Waits for something that another process is doing. The limit is only there to end a hang.
bool eventually(const auto& holds, std::chrono::milliseconds limit = std::chrono::seconds(120)) {
    const auto deadline = std::chrono::steady_clock::now() + limit;
    while (!holds()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return true;
}

// One of the project's programs.
std::string built_program(std::string_view name);

// A running program, which is stopped when this goes.
class Process {
public:
    // The environment is changed as `env` would: by "NAME=value", or "-uNAME" first of all.
    explicit Process(const std::vector<std::string>& command,
                     const std::vector<std::string>& environment = {});
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    // Its exit status, or 128 more than the signal that ended it.
    int wait();
    [[nodiscard]] bool is_running();
    [[nodiscard]] int id() const { return pid_; }
    void signal(int number) const;

    [[nodiscard]] std::string out() const { return read_bytes(folder_.path() / "out"); }
    [[nodiscard]] std::string err() const { return read_bytes(folder_.path() / "err"); }

private:
    TemporaryFolder folder_;
    int pid_ = 0;
    std::optional<int> status_;
};

} // namespace gloam
