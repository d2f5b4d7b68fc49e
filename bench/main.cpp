#include "benchmarks.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "core/tree.hpp"

#include <cmath>
#include <iostream>
#include <map>
#include <set>

namespace gloam::bench {
namespace {

std::string_view target_of(const std::string& title, const std::string& figure) {
    static const std::map<std::string, std::string_view> targets{
        {"start_screen_ms", "at most 1000"},
        {"match_start_ms", "at most 2000"},
        {"frame_cpu_ms", "at most 2"},
        {"split_cpu_ms", "at most 3"},
        {"crowd_cpu_ms", "at most 3"},
        {"floor_cpu_ms", "at most 2"},
        {"turn_p99_ms", "at most 2"},
        {"new_ship_ms", "at most 500"},
        {"turns_a_second", "at least 5000"},
        {"wrong", "0"},
        {"ticks_on_time_percent", "at least 99"},
        {"mib_a_room", "under 4"},
        {"fifty_over_five", "at most 11"},
        {"idle_cpu_percent", "under 0.1"},
        {"prepare_ms", "under 50"},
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
    if (figure == "speedup") return title.starts_with("paths") ? "at least 25" : "at least 8";
    if (figure.ends_with("_growth")) return "at most 1";
    const auto found = targets.find(figure);
    return found == targets.end() ? "" : found->second;
}

// A table, then every figure again as one JSON object.
class Figures : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context& /*context*/) override {
        fmt::print("{:<18}{:<28}{:>10}  {}\n", "benchmark", "figure", "measured", "target");
        return true;
    }
    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            for (const auto& [name, counter] : run.counters) {
                const double value = std::round(counter.value * 100) / 100;
                fmt::print("{:<18}{:<28}{:>10.2f}  {}\n", run.run_name.function_name, name, value,
                           target_of(run.run_name.function_name, name));
                const std::string& title = run.run_name.function_name;
                const bool is_one_of_several = title.find('/') != std::string::npos;
                all_.add(is_one_of_several ? fmt::format("{}/{}", title, name) : name,
                         {.value = value});
            }
        }
    }
    void Finalize() override { fmt::print("{}\n", to_json(all_)); }

private:
    Tree all_ = Tree::table();
};

// These take a file. Without one they take each of the public maps, if those are at hand, and
// their figures are named for it.
struct GridBenchmark {
    void (*measure)(benchmark::State&, const Path&);
    std::string_view usual_ending;
};

void add_grid_benchmark(const std::string& name, const GridBenchmark& one,
                        std::optional<Path> file) {
    const char* const given = std::getenv("GLOAM_MOVINGAI");
    const Path folder = given != nullptr ? given : GLOAM_MOVINGAI;
    const auto add = [&](const std::string& title, const Path& input) {
        benchmark::RegisterBenchmark(title.c_str(), one.measure, input)->Iterations(1);
    };
    if (file) {
        add(name, *file);
        return;
    }
    std::error_code missing;
    std::set<Path> files;
    for (const auto& entry : std::filesystem::directory_iterator(folder, missing)) {
        if (entry.path().string().ends_with(one.usual_ending)) files.insert(entry.path());
    }
    if (files.empty())
        std::cerr << "bench: " << name << " needs a FILE, or GLOAM_MOVINGAI to name a folder\n";
    for (const Path& input : files) add(name + "/" + input.stem().stem().string(), input);
}

void run(const std::vector<std::string>& arguments) {
    const std::map<std::string, void (*)(benchmark::State&)> plain{
        {"startup", start_up},    {"frame", frames},       {"split", split_frames},
        {"simulate", simulation}, {"load", loading},       {"network", network},
        {"replay", replay_size},  {"crowd", crowd_frames}, {"floor", floor_frames},
        {"deck", deck_frames},    {"turns", turns},        {"rooms", rooms}};
    const std::map<std::string, GridBenchmark> on_grids{{"paths", {paths, ".map.scen"}},
                                                        {"sight", {sight, "den520d.map"}}};
    std::vector<std::string> names;
    names.reserve(plain.size() + on_grids.size());
    for (const auto& [name, function] : plain) names.push_back(name);
    for (const auto& [name, one] : on_grids) names.push_back(name);
    if (!arguments.empty() && std::ranges::count(names, arguments[0]) == 0) {
        throw UsageError("there is no benchmark called {}; {}", in_quotes(arguments[0]),
                         suggest(arguments[0], names));
    }
    if (arguments.size() > 1 && plain.contains(arguments[0]))
        throw UsageError("{} takes no file", arguments[0]);
    if (arguments.size() > 2) throw UsageError("{} takes one file", arguments[0]);
    const auto file = arguments.size() > 1 ? std::optional<Path>(arguments[1]) : std::nullopt;
    for (const std::string& name : arguments.empty() ? names : std::vector{arguments[0]}) {
        if (plain.contains(name)) {
            benchmark::RegisterBenchmark(name.c_str(), plain.at(name))->Iterations(1);
        } else {
            add_grid_benchmark(name, on_grids.at(name), file);
        }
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
