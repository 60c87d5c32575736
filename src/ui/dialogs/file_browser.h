#pragma once

#include <functional>
#include <string>
#include <vector>

#include "io/files.h"

namespace springwater::ui {

/// A modal dialog for choosing a file to open or to save as.
class FileBrowser {
public:
    struct Request {
        std::string title;
        std::vector<std::string_view>
            extensions;  ///< Of the files to list; none for all. Saving adds the first.
        Path start;      ///< A folder, or when saving the file to suggest.
        bool saving = false;
        /// Returns whether it worked. If not, the dialog stays open.
        std::function<bool(const Path&)> use;
        bool wants_folder = false;
    };

    void open(Request request);
    void draw();

private:
    struct Entry {
        bool is_file = false;
        std::string name;
    };

    void go_to(const Path& folder);
    void draw_location();
    /// Returns whether a file was double-clicked.
    bool draw_entries();
    /// Returns whether the dialog is done.
    bool accept();

    Request request_;
    bool opening_ = false;
    Path folder_;
    std::string typed_folder_;
    std::vector<Entry> entries_;
    std::string name_;
    std::string problem_;
    Path agreed_to_replace_;
};

}  // namespace springwater::ui
