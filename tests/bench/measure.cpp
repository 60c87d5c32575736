#include "bench/measure.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdio>

#include "core/error.h"
#include "io/os.h"

namespace springwater::bench {

std::vector<double> medians(int rounds, const std::vector<Contender>& contenders) {
    std::vector<std::vector<double>> samples(contenders.size());
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t index = 0; index < contenders.size(); ++index)
            samples[index].push_back(contenders[index].sample());
    }
    std::vector<double> result;
    for (std::size_t index = 0; index < contenders.size(); ++index) {
        result.push_back(median(samples[index]));
        print_time(contenders[index].name, result.back());
    }
    return result;
}

double median(std::vector<double> samples) {
    std::ranges::sort(samples);
    return (samples[(samples.size() - 1) / 2] + samples[samples.size() / 2]) / 2;
}

double figure_from(std::vector<std::string> command, std::string_view label) {
    const std::string name = fmt::format("{}", fmt::join(command, " "));
    os::Process program(std::move(command));
    const int status = program.wait();
    const std::string output = program.output();
    const std::size_t found = output.find(label);
    if (status != 0 || found == std::string::npos)
        throw SystemError(
            fmt::format("{} gave no figure, and status {}: {}", name, status, program.errors()));
    return std::stod(output.substr(found + label.size()));
}

void print_heading(std::string_view text) {
    fmt::print("\n{}\n", text);
    std::fflush(stdout);
}

void print_time(std::string_view name, double seconds) {
    const bool brief = seconds < 1e-3;
    fmt::print("  {:<46}{:>10.2f} {}\n", name, seconds * (brief ? 1e6 : 1e3), brief ? "us" : "ms");
}

void print_ratio(std::string_view name, double ratio, std::string_view target) {
    fmt::print("  {:<46}{:>10.2f} x{}\n", name, ratio,
               target.empty() ? "" : fmt::format("   ({})", target));
}

}  // namespace springwater::bench
