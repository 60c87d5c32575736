#pragma once

#include "core/files.h"
#include "core/geometry.h"
#include "core/os.h"

namespace springwater::ui {

/// How the window's screenshots and recordings are made.
struct CaptureSettings {
    Path folder = os::pictures_folder() / "Springwater";
    Size size{1920, 1080};
    double fps = 60;
};

}  // namespace springwater::ui
