#include "core/log.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <memory>

namespace gloam {

void warn(std::string_view message) {
    static const auto logger = [] {
        auto made = std::make_shared<spdlog::logger>(
            "gloam", std::make_shared<spdlog::sinks::stderr_sink_mt>());
        made->set_pattern("%n: %l: %v");
        return made;
    }();
    logger->log(spdlog::level::warn, spdlog::string_view_t(message.data(), message.size()));
}

} // namespace gloam
