#pragma once

#include <functional>
#include <string>
#include <vector>

#include "image/image.h"

namespace springwater::test {

using Arguments = std::vector<std::string>;

struct Outcome {
    int status = 0;
    std::string output;
    std::string errors;
};

/// Runs any program to its end.
Outcome run(Arguments command);

/// Polls until `done`, and says whether that came within a generous time.
bool eventually(const std::function<bool()>& done);

/// An empty folder that is removed afterwards, and the program run inside it with no display.
class Sandbox {
public:
    Sandbox();
    ~Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    Sandbox(Sandbox&&) = delete;
    Sandbox& operator=(Sandbox&&) = delete;

    Path operator/(std::string_view name) const { return folder_ / path_from_utf8(name); }
    void write(std::string_view name, std::string_view text) const {
        write_file(*this / name, text);
    }
    std::string read(std::string_view name) const;
    /// The names in one of its folders, sorted. Hidden ones are included.
    std::vector<std::string> list(std::string_view folder = ".") const;

    /// What the program takes for os::settings_folder() and os::state_folder(). They are outside
    /// the folder, and do not exist at first.
    Path settings_folder() const { return root_ / "config/springwater"; }
    Path state_folder() const { return root_ / "state/springwater"; }

    /// The command that starts springwater here. `environment` holds NAME=VALUE.
    Arguments command(const Arguments& arguments, const Arguments& environment = {}) const;
    Outcome springwater(const Arguments& arguments, const Arguments& environment = {}) const {
        return run(command(arguments, environment));
    }

private:
    Path root_;
    Path folder_;
};

/// What ffprobe says of a video's stream, as NAME=VALUE lines.
std::string probe(const Path& video);

/// A video's frames, converted as its tags say.
std::vector<Image> decode(const Path& video, Size size);

}  // namespace springwater::test
