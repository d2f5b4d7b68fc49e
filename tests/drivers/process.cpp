#include "drivers/process.hpp"

#include "core/error.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

namespace gloam {

std::string built_program(std::string_view name) {
    return std::filesystem::read_symlink("/proc/self/exe").parent_path() / name;
}

Process::Process(const std::vector<std::string>& command,
                 const std::vector<std::string>& environment) {
    std::vector<std::string> words{"env"};
    words.insert(words.end(), environment.begin(), environment.end());
    // The settings of whoever runs the tests are neither used nor changed.
    const auto moves_config = [](const std::string& word) {
        return word.find("XDG_CONFIG_HOME") != std::string::npos;
    };
    if (std::ranges::none_of(environment, moves_config))
        words.push_back("XDG_CONFIG_HOME=" + folder_.path().string());
    words.insert(words.end(), command.begin(), command.end());
    std::vector<char*> arguments(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();

    const Path out = folder_.write("out", "");
    const Path err = folder_.write("err", "");
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, out.c_str(), O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, err.c_str(), O_WRONLY, 0);
    const int failure = posix_spawnp(&pid_, "env", &files, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&files);
    if (failure != 0) throw Error("cannot start {}", command.front());
}

Process::~Process() {
    if (!is_running()) return;
    kill(pid_, SIGTERM);
    if (eventually([&] { return !is_running(); }, std::chrono::seconds(10))) return;
    kill(pid_, SIGKILL);
    waitpid(pid_, nullptr, 0);
}

int Process::wait() {
    if (!eventually([&] { return !is_running(); }, std::chrono::seconds(400))) {
        throw Error("the program never ended; it said: {}", err());
    }
    return *status_;
}

void Process::signal(int number) const { kill(pid_, number); }

bool Process::is_running() {
    int status = 0;
    if (!status_ && waitpid(pid_, &status, WNOHANG) == pid_) {
        status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    return !status_;
}

} // namespace gloam
