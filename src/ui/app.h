#pragma once

#include "ui/output/captures.h"

namespace springwater::ui {

/// Opens the window, and returns when it is closed. `scale` replaces the screen's own. Throws
/// SystemError if it cannot be opened.
void run_window(Document document, std::optional<double> scale, const CaptureSettings& captures);

}  // namespace springwater::ui
