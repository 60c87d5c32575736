#include "capture/render_job.h"

#include <memory>

#include "capture/png_writer.h"
#include "capture/video_writer.h"
#include "gl/driver.h"
#include "player/player.h"

namespace springwater {
namespace {

std::unique_ptr<FrameWriter> writer_for(const RenderJob& job) {
    if (job.output.format() == Format::mp4) {
        return std::make_unique<VideoWriter>(job.output.path(), job.size, job.fps);
    }
    return std::make_unique<PngWriter>(job.output);
}

}  // namespace

double RenderJob::time_of(FrameNumber frame) const {
    const bool still = output.format() == Format::png_still;
    return (still ? still_time : static_cast<double>(frame) / fps) * speed;
}

RenderStats render(const Scene& scene, const RenderJob& job,
                   const std::function<void(FrameNumber)>& report) {
    Canvas canvas(job.size);
    const std::unique_ptr<FrameWriter> writer = writer_for(job);
    Player player(scene);
    if (job.counts_droplets) player.count_every_droplet();

    FrameNumber done = 0;
    const std::function<void()> report_done = [&] { report(done); };
    for (FrameNumber frame = job.frames.first; frame < job.frames.end; ++frame) {
        player.seek(job.time_of(frame), report_done);
        player.draw(canvas);
        writer->write(frame, canvas.read());
        report(++done);
    }
    writer->finish();
    return {gl::renderer_name(), done, player.world().now(), player.droplets().census().peak};
}

}  // namespace springwater
