#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <array>

#include "bench/benchmarks.h"
#include "gl/driver.h"
#include "sim/water/kernels.h"

namespace springwater::bench {
namespace {

struct Benchmark {
    std::string_view name;
    void (*run)(const Options&);
    bool draws = true;
};

constexpr std::array<Benchmark, 11> benchmarks{{{"solver", solver, false},
                                                {"dense", dense, false},
                                                {"flow", flow, false},
                                                {"start", start, false},
                                                {"droplets", droplets},
                                                {"spray", spray},
                                                {"crowns", crowns},
                                                {"frame", frame},
                                                {"capture", capture},
                                                {"seek", seek},
                                                {"scaling", scaling}}};

void run(std::string_view name, const Options& options) {
    fmt::print("Vector instructions: {}\n", kernels::variant());
    std::optional<gl::HeadlessContext> context;
    for (const Benchmark& benchmark : benchmarks) {
        if (!name.empty() && name != benchmark.name) continue;
        if (benchmark.draws && !context) {
            context.emplace();
            fmt::print("Renderer: {}\n", gl::renderer_name());
        }
        benchmark.run(options);
        if (context) gl::throw_if_failed();
    }
}

int parse_and_run(int count, char** arguments) {
    std::vector<std::string> names;
    names.reserve(benchmarks.size());
    for (const Benchmark& benchmark : benchmarks) names.emplace_back(benchmark.name);

    std::string name;
    Options options;
    CLI::App app("Each figure is a median, measured in turn with its baseline.", "./dev bench");
    app.add_option("name", name, "The benchmark; without one, all")->check(CLI::IsMember(names));
    app.add_option("subject", options.subject, "For droplets, how many; for frame, a scene");
    app.add_option("--shot", options.shot, "Save the droplets' frame as a PNG")->envname("SHOT");
    app.add_option("--first-release", options.first_release, "The program to compare start with");
    app.add_flag("--quick", options.quick, "Only check that they run");
    CLI11_PARSE(app, count, arguments);
    run(name, options);
    return 0;
}

}  // namespace
}  // namespace springwater::bench

int main(int count, char** arguments) {
    try {
        return springwater::bench::parse_and_run(count, arguments);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "bench: %s\n", error.what());
        return 1;
    }
}
