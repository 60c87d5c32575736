#pragma once

#include <cstdint>
#include <initializer_list>
#include <map>
#include <string>

#include "gl/program.h"

namespace springwater::gl {

/// A macro, and whether to define it.
struct Option {
    std::string_view macro;
    bool on = false;
};

/// One pair of shaders, compiled on demand with each set of macros that is asked for. So an effect
/// that is off is not in the program at all, and a pass that never runs is never compiled.
class Variants {
public:
    /// The paths must outlive it.
    Variants(std::string_view vertex, std::string_view fragment)
        : vertex_(vertex), fragment_(fragment) {}

    explicit Variants(std::string_view compute) : fragment_(compute) {}

    /// Every call must list the same macros, in the same order.
    void use(std::initializer_list<Option> options = {}) {
        std::uint64_t key = 0;
        for (const Option& option : options) key = key * 2 + (option.on ? 1 : 0);
        auto found = programs_.find(key);
        if (found == programs_.end()) {
            std::string macros;
            for (const Option& option : options) {
                if (option.on) macros.append(option.macro).push_back(' ');
            }
            found = programs_.try_emplace(key, vertex_, fragment_, macros).first;
        }
        found->second.use();
    }

private:
    std::string_view vertex_;
    std::string_view fragment_;
    std::map<std::uint64_t, Program> programs_;
};

}  // namespace springwater::gl
