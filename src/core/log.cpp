#include "core/log.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <memory>
#include <mutex>
#include <set>

namespace gloam {
namespace {

std::unique_ptr<spdlog::logger> make_logger(const std::string& pattern) {
    auto logger = std::make_unique<spdlog::logger>(
        "gloam", std::make_shared<spdlog::sinks::stderr_sink_mt>());
    logger->set_pattern(pattern);
    return logger;
}

} // namespace

void warn(std::string_view message) {
    static const auto logger = make_logger("%n: %l: %v");
    logger->warn("{}", message);
}

void warn_once(std::string_view message) {
    static std::mutex guard;
    static std::set<std::string> said;
    const std::scoped_lock lock(guard);
    if (said.emplace(message).second) warn(message);
}

void log_line(std::string_view message) {
    static const auto logger = make_logger("%Y-%m-%d %H:%M:%S %v");
    logger->info("{}", message);
}

} // namespace gloam
