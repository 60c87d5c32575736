#include <glad/gl.h>

#include <fmt/format.h>

#include "capture/ffmpeg.h"
#include "cli/commands.h"
#include "core/error.h"
#include "core/limits.h"
#include "gl/driver.h"
#include "io/os.h"

namespace springwater::cli {
namespace {

void print_fact(std::string_view name, const auto& value) {
    fmt::print("  {:<22}{}\n", name, value);
}

void print_program() {
    fmt::print("springwater {}\n", SPRINGWATER_VERSION);
    print_fact("compiler", __VERSION__);
    print_fact("program folder", to_utf8(os::program_folder()));
    print_fact("settings folder", to_utf8(os::settings_folder()));
    print_fact("state folder", to_utf8(os::state_folder()));
}

void print_driver() {
    const auto text = [](GLenum name) { return reinterpret_cast<const char*>(glGetString(name)); };
    const auto number = [](GLenum name) {
        GLint64 value = 0;
        glGetInteger64v(name, &value);
        return value;
    };
    fmt::print("\nOpenGL, as render uses it\n");
    try {
        const gl::HeadlessContext context;
        print_fact("renderer", text(GL_RENDERER));
        print_fact("vendor", text(GL_VENDOR));
        print_fact("version", text(GL_VERSION));
        print_fact("texture side", number(GL_MAX_TEXTURE_SIZE));
        print_fact("buffer texels", number(GL_MAX_TEXTURE_BUFFER_SIZE));
        print_fact("storage block bytes", number(GL_MAX_SHADER_STORAGE_BLOCK_SIZE));
        print_fact("storage alignment", number(GL_SHADER_STORAGE_BUFFER_OFFSET_ALIGNMENT));
        print_fact("vertex storage blocks", number(GL_MAX_VERTEX_SHADER_STORAGE_BLOCKS));
        print_fact("work group size", number(GL_MAX_COMPUTE_WORK_GROUP_INVOCATIONS));
    } catch (const SystemError& error) {
        print_fact("problem", error.what());
    }
}

void print_limits() {
    fmt::print("\nLimits\n");
    print_fact("scene file", fmt::format("{} MiB", limits::scene_bytes >> 20U));
    print_fact("pools", limits::pools);
    print_fact("nodes", limits::nodes);
    print_fact("bodies at once", limits::bodies);
    print_fact("droplets in a burst", limits::burst_droplets);
    print_fact("duration", fmt::format("{} s", limits::duration));
    print_fact("image side", limits::image_side);
}

void print_ffmpeg() {
    fmt::print("\nVideo\n");
    const Path program = ffmpeg_program();
    print_fact("ffmpeg", to_utf8(program));
    const std::optional<std::string> version = ffmpeg_version(program);
    if (!version) {
        print_fact("problem", fmt::format("it does not run; {}", how_to_get_ffmpeg));
        return;
    }
    print_fact("version", version->substr(0, version->find(" Copyright")));
    const std::string listing = ffmpeg_encoders(program).value_or("");
    for (std::size_t index = 0; index < encoder_names.size(); ++index) {
        print_fact(fmt::format("encoder {}", encoder_names.at(index)),
                   lists_encoder(listing, static_cast<Encoder>(index)) ? "yes" : "missing");
    }
}

}  // namespace

// Whatever is broken is a fact to report, so this succeeds without a driver or ffmpeg.
void run_info() {
    print_program();
    print_driver();
    print_limits();
    print_ffmpeg();
}

}  // namespace springwater::cli
