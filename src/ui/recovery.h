#pragma once

#include <optional>
#include <string>

#include "core/os.h"
#include "scene/scene.h"

namespace springwater::ui {

/// Keeps a copy of unsaved work where the next start will find it, if this one does not end well.
class Recovery {
public:
    struct Work {
        Scene scene;
        std::string name;
        std::optional<Path> file;
    };

    explicit Recovery(Path folder = os::state_folder() / "recovery") : folder_(std::move(folder)) {}

    /// Throws SystemError.
    void keep(const Work& work);
    /// Removes the copy, since the work is saved or unwanted.
    void forget();

    /// Makes the newest copy that no running program owns its own, and reads it. If it cannot be
    /// read it is set aside, and the InputError says where.
    std::optional<Work> adopt();

private:
    Path lock_file() const { return Path(file_).replace_extension(".lock"); }

    Path folder_;
    Path file_;
    std::optional<os::FileLock> lock_;
};

}  // namespace springwater::ui
