#pragma once

#include <functional>
#include <string>
#include <vector>

#include "io/files.h"

namespace springwater::ui {

/// The state of the dialog for choosing a file or a folder.
class FileBrowser {
public:
    enum class Purpose : std::uint8_t { open, save, folder };

    struct Request {
        std::string title;
        Purpose purpose = Purpose::open;
        /// Of the files to list; none for all. Saving adds the first.
        std::vector<std::string_view> extensions;
        Path start;  ///< A folder, or when saving the file to suggest.
        /// Returns whether it worked. If not, the dialog stays open.
        std::function<bool(const Path&)> use;
    };

    struct Entry {
        bool is_file = false;
        std::string name;
    };

    void open(Request wanted);
    void go_to(const Path& place);
    /// Uses `name`, or enters it if it is a folder. Returns whether the dialog is done.
    bool accept();

    Request request;
    bool opening = false;  ///< Until the dialog is first drawn.
    Path folder;
    std::string typed_folder;
    std::vector<Entry> entries;
    std::string name;
    std::string problem;

private:
    Path agreed_to_replace_;
};

}  // namespace springwater::ui
