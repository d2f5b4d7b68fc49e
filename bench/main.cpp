#include "benchmarks.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "core/tree.hpp"

#include <cmath>
#include <iostream>
#include <map>

namespace gloam::bench {
namespace {

std::string_view target_of(const std::string& figure) {
    static const std::map<std::string, std::string_view> targets{
        {"start_screen_ms", "at most 1000"},
        {"match_start_ms", "at most 2000"},
        {"frame_cpu_ms", "at most 2"},
        {"split_cpu_ms", "at most 3"},
        {"crowd_cpu_ms", "at most 3"},
        {"floor_cpu_ms", "at most 2"},
        {"frames_a_second", "at least 30"},
        {"memory_mib", "under 300"},
        {"times_real_time", "at least 300"},
        {"hover_times_real_time", "at least 200"},
        {"possess_times_real_time", "at least 300"},
        {"bytes_a_second", "at most 1750"},
        {"crowded_bytes_a_second", "at most 3000"},
        {"server_cpu_percent", "at most 2"},
        {"replay_mb", "under 2"},
        {"hover_bytes_a_second", "at most 4000"},
        {"hover_far_bytes_a_second", "at most 4000"}};
    if (figure.ends_with("_growth")) return "at most 1";
    const auto found = targets.find(figure);
    return found == targets.end() ? "" : found->second;
}

// A table, then every figure again as one JSON object.
class Figures : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context& /*context*/) override {
        fmt::print("{:<12}{:<24}{:>10}  {}\n", "benchmark", "figure", "measured", "target");
        return true;
    }
    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            for (const auto& [name, counter] : run.counters) {
                const double value = std::round(counter.value * 100) / 100;
                fmt::print("{:<12}{:<24}{:>10.2f}  {}\n", run.run_name.function_name, name, value,
                           target_of(name));
                all_.add(name, {.value = value});
            }
        }
    }
    void Finalize() override { fmt::print("{}\n", to_json(all_)); }

private:
    Tree all_ = Tree::table();
};

void run(const std::vector<std::string>& arguments) {
    const std::map<std::string, void (*)(benchmark::State&)> all{
        {"startup", start_up},    {"frame", frames},       {"split", split_frames},
        {"simulate", simulation}, {"load", loading},       {"network", network},
        {"replay", replay_size},  {"crowd", crowd_frames}, {"floor", floor_frames}};
    std::vector<std::string> names;
    names.reserve(all.size());
    for (const auto& [name, function] : all) names.push_back(name);
    if (!arguments.empty() && !all.contains(arguments[0])) {
        throw UsageError("there is no benchmark called {}; {}", in_quotes(arguments[0]),
                         suggest(arguments[0], names));
    }
    if (arguments.size() > 1) throw UsageError("{} takes no file", arguments[0]);
    for (const std::string& name : arguments.empty() ? names : arguments) {
        benchmark::RegisterBenchmark(name.c_str(), all.at(name))->Iterations(1);
    }
    Figures figures;
    benchmark::RunSpecifiedBenchmarks(&figures);
}

} // namespace
} // namespace gloam::bench

int main(int argc, char** argv) {
    try {
        gloam::bench::run({argv + 1, argv + argc});
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "bench: " << error.what() << '\n';
        return dynamic_cast<const gloam::UsageError*>(&error) != nullptr ? 2 : 1;
    }
}
