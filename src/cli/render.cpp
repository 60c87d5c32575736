#include <fmt/core.h>

#include <chrono>

#include "capture/render_job.h"
#include "capture/video_writer.h"
#include "cli/commands.h"
#include "cli/progress.h"
#include "core/error.h"
#include "core/limits.h"
#include "core/os.h"
#include "core/text.h"
#include "gl/headless.h"

namespace springwater::cli {
namespace {

void forbid(const NumberOption& option, std::string_view reason) {
    if (option.text) throw InputError(fmt::format("{} {}", option.name, reason));
}

/// Seconds of the result, which slow motion stretches.
Range allowed_times(const RenderJob& job) {
    return {0, limits::duration / job.speed};
}

FrameRange frames_for(const RenderCommand& command, const RenderJob& job, const Scene& scene) {
    forbid(command.time, "is for a still; use --from and --to for a video or a sequence");
    const double from = command.from.number(allowed_times(job)).value_or(0);
    const FrameNumber first = round_half_up(from * job.fps);
    if (command.frames.text) {
        forbid(command.to, "and --frames both say where to end; give one");
        const FrameNumber last = round_half_up(allowed_times(job).max * job.fps);
        return {first, first + *command.frames.whole({1, static_cast<double>(last - first)})};
    }
    const double to = command.to.number(allowed_times(job)).value_or(scene.duration);
    const FrameRange frames{first, round_half_up(to * job.fps)};
    if (frames.size() > 0) return frames;
    throw InputError(fmt::format(
        "there are no frames from {} s to {} s at {} fps; give a later --to", from, to, job.fps));
}

RenderJob job_for(const RenderCommand& command, const Scene& scene) {
    RenderJob job{.output = Output(path_from_utf8(command.output)),
                  .size = parse_size(command.size, "--size"),
                  .counts_droplets = command.stats};
    job.fps = command.fps.number({0.01, 1000}).value_or(job.fps);
    job.speed = command.speed.number({0.001, 1000}).value_or(job.speed);
    if (job.output.format() != Format::png_still) {
        job.frames = frames_for(command, job, scene);
        return job;
    }
    for (const NumberOption* range : {&command.from, &command.to, &command.frames}) {
        forbid(*range,
               "is for a video or a sequence; use --time for a still, or put %04d in the "
               "file's name");
    }
    job.still_time = command.time.number(allowed_times(job)).value_or(job.still_time);
    return job;
}

RenderStats render_with_progress(const Scene& scene, const RenderJob& job) {
    const auto stop_if_interrupted = [&] {
        if (!os::interrupted()) return;
        throw SystemError(
            fmt::format("interrupted before {} was finished", to_utf8(job.output.path())));
    };
    const gl::HeadlessContext context;
    Progress progress(job.frames.size());
    os::defer_interrupts();
    try {
        return render(scene, job, [&](FrameNumber done) {
            stop_if_interrupted();
            progress.show(done);
        });
    } catch (const SystemError&) {
        stop_if_interrupted();  // An interrupt also breaks off a write to ffmpeg.
        throw;
    }
}

}  // namespace

void run(const RenderCommand& command) {
    const auto start = std::chrono::steady_clock::now();
    const Scene scene = command.scene.load();
    const RenderJob job = job_for(command, scene);
    if (job.output.format() == Format::mp4) {
        if (const auto note = VideoWriter::padding_note(job.size)) {
            fmt::print(stderr, "note: {}\n", *note);
        }
    }
    const Style& style = scene.style;
    if (style.mode == StyleMode::pixel && job.size.width % style.resolution != 0) {
        const int block = style.block_size(job.size.width);
        fmt::print(stderr,
                   "note: {} is not a multiple of style.resolution ({}), so the art is {} pixels "
                   "across, in blocks of {}\n",
                   job.size.width, style.resolution, (job.size.width + block - 1) / block, block);
    }
    const RenderStats stats = render_with_progress(scene, job);
    if (!command.stats) return;
    const std::chrono::duration<double> took = std::chrono::steady_clock::now() - start;
    fmt::print(R"({{"renderer": {}, "frames": {}, "ticks": {}, "droplets_peak": {}, )"
               R"("seconds": {:.3f}}})"
               "\n",
               in_quotes(stats.renderer), stats.frames, stats.ticks, stats.droplets_peak,
               took.count());
}

}  // namespace springwater::cli
