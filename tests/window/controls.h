#pragma once

#include <fstream>
#include <optional>
#include <string>
#include <vector>

#include "core/geometry.h"
#include "io/files.h"

namespace springwater::test {

/// Counted from the window's top left.
struct Pixel {
    int x = 0;
    int y = 0;

    bool operator==(const Pixel&) const = default;
};

/// Something that the window shows.
struct Control {
    std::string path;  ///< "Water/spread/slider", without any icons.
    Vec2 corner{0};
    Vec2 size{0};

    /// The pixel that is these shares of the way across it and down it.
    Pixel at(double across = 0.5, double down = 0.5) const;
    bool operator==(const Control&) const = default;
};

/// Follows the file that the window writes: see ui/toolkit/control_log.h.
class ControlLog {
public:
    explicit ControlLog(const Path& file);

    /// Takes in what has been written since the last call. The rest tell of that.
    ControlLog& read();

    /// In the last frame, those whose paths end in `name`.
    std::vector<Control> find(std::string_view name) const;
    /// Of all that the last frame shows.
    std::vector<std::string> paths() const;
    Vec2 cursor() const { return cursor_; }
    /// How many times running the window has drawn a frame, or waited in place of one.
    int frames_running() const { return frames_running_; }
    int waits_running() const { return waits_running_; }

private:
    void take(const std::string& line);

    std::ifstream file_;
    std::string unfinished_line_;
    std::vector<Control> coming_;
    std::vector<Control> shown_;
    Vec2 cursor_{-1};
    int frames_running_ = 0;
    int waits_running_ = 0;
};

}  // namespace springwater::test
