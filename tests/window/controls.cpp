#include "window/controls.h"

#include <cmath>
#include <sstream>
#include <utility>

namespace springwater::test {
namespace {

/// An icon is a letter from U+F000 up: three bytes in UTF-8, of which the first is 0xEF.
std::string without_icons(std::string text) {
    for (std::size_t at = text.find('\xef'); at != std::string::npos; at = text.find('\xef'))
        text.erase(at, text.find_first_not_of(' ', at + 3) - at);
    return text;
}

}  // namespace

Pixel Control::at(double across, double down) const {
    const Vec2 point = corner + Vec2(across, down) * size;
    return {static_cast<int>(std::lround(point.x)), static_cast<int>(std::lround(point.y))};
}

ControlLog::ControlLog(const Path& file) {
    write_file(file, "");
    file_.open(file);
}

ControlLog& ControlLog::read() {
    file_.clear();
    for (std::string part; std::getline(file_, part);) {
        unfinished_line_ += part;
        if (!file_.eof()) take(std::exchange(unfinished_line_, {}));
    }
    return *this;
}

void ControlLog::take(const std::string& line) {
    std::istringstream words(line);
    if (line == "idle") {
        frames_running_ = 0;
        ++waits_running_;
    } else if (line.starts_with("frame ")) {
        words.ignore(6) >> cursor_.x >> cursor_.y;
        shown_ = std::exchange(coming_, {});
        waits_running_ = 0;
        ++frames_running_;
    } else {
        Vec2 from(0);
        Vec2 to(0);
        std::string path;
        std::getline(words >> from.x >> from.y >> to.x >> to.y >> std::ws, path);
        coming_.push_back({without_icons(path), from, to - from});
    }
}

std::vector<Control> ControlLog::find(std::string_view name) const {
    std::vector<Control> found = shown_;
    std::erase_if(found, [&](const Control& control) {
        return !('/' + control.path).ends_with('/' + std::string(name));
    });
    return found;
}

std::vector<std::string> ControlLog::paths() const {
    std::vector<std::string> all;
    all.reserve(shown_.size());
    for (const Control& control : shown_) all.push_back(control.path);
    return all;
}

}  // namespace springwater::test
