#pragma once

#include <functional>

#include "capture/render_job.h"
#include "cli/commands.h"

namespace springwater::cli {

/// What `render` and `sweep` share.

/// `source` is where the scene came from. Throws InputError.
RenderPlan plan_for(const RenderCommand& command, const Scene& scene, const SceneText& source);

/// Makes a GL context and a job in it, and runs the job to its end, showing its progress and its
/// warnings, unless the user interrupts it.
void run_job(const RenderCommand& command,
             const std::function<void(std::optional<RenderJob>&)>& make);

}  // namespace springwater::cli
