#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace springwater::bench {

/// One of the things compared. Each call of `sample` measures it once, in seconds.
struct Contender {
    std::string name;
    std::function<double()> sample;
};

/// Samples the contenders in turn, `rounds` times over, so that a change in the machine's load
/// falls on them alike. Prints and returns their medians.
std::vector<double> medians(int rounds, const std::vector<Contender>& contenders);

double median(std::vector<double> samples);

/// The mean wall-clock seconds of `times` calls.
double seconds_each(int times, const auto& work) {
    const auto start = std::chrono::steady_clock::now();
    for (int time = 0; time < times; ++time) work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() / times;
}

/// Runs another program to its end, and reads the number that follows `label` in its output.
/// Throws SystemError.
double figure_from(std::vector<std::string> command, std::string_view label);

void print_heading(std::string_view text);
void print_time(std::string_view name, double seconds);
void print_ratio(std::string_view name, double ratio, std::string_view target = {});

}  // namespace springwater::bench
