#pragma once

#include "core/geometry.h"
#include "io/files.h"
#include "io/os.h"

namespace springwater::ui {

/// How the window's screenshots and recordings are made.
struct CaptureSettings {
    Path folder = os::pictures_folder() / "Springwater";
    Size size{1920, 1080};
    double fps = 60;
};

}  // namespace springwater::ui
