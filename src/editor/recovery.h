#pragma once

#include <optional>
#include <set>
#include <string>

#include "editor/document.h"
#include "io/os.h"

namespace springwater::ui {

/// Keeps a copy of unsaved work where the next start will find it, if this one does not end well.
class Recovery {
public:
    struct Work {
        Scene scene;
        std::string name;
        std::optional<Path> file;
        std::optional<Fingerprint> file_text;  ///< As it was when the work began from it.
    };

    explicit Recovery(Path folder = os::state_folder() / "recovery") : folder_(std::move(folder)) {}

    /// Throws SystemError.
    void keep(const Work& work);
    /// Removes the copy, since the work is saved or unwanted.
    void forget();

    /// Makes the newest copy that no running program owns its own, and reads it. If it cannot be
    /// read it is set aside, and the InputError says where. The next call goes on to older ones.
    std::optional<Work> adopt();

private:
    Path lock_file() const { return Path(file_).replace_extension(".lock"); }

    Path folder_;
    Path file_;
    std::optional<os::FileLock> lock_;
    std::set<Path> unopened_;
};

}  // namespace springwater::ui
