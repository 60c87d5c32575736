#pragma once

#include <optional>
#include <string>

#include "editor/document.h"
#include "scene/scene.h"
#include "ui/output/capture_settings.h"

namespace springwater::ui {

/// What the window opens with.
struct Launch {
    Scene scene;
    std::string name;
    std::optional<Path> file;  ///< None for a preset.
    Origin origin;
    std::optional<double> scale;  ///< In place of the screen's.
    CaptureSettings captures;
};

/// Opens the window, and returns when it is closed. Throws SystemError if it cannot be opened.
void run_window(Launch launch);

}  // namespace springwater::ui
