#include "support/programs.h"

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <cstring>
#include <thread>

#include "core/error.h"
#include "io/os.h"

namespace springwater::test {

namespace fs = std::filesystem;

Outcome run(Arguments command) {
    os::Process process(std::move(command));
    const int status = process.wait();
    return {status, process.output(), process.errors()};
}

bool eventually(const std::function<bool()>& done) {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 30s;
    while (!done()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(10ms);
    }
    return true;
}

Sandbox::Sandbox() {
    std::string pattern = (fs::temp_directory_path() / "springwater-test-XXXXXX").string();
    expect(mkdtemp(pattern.data()) != nullptr, "a temporary folder");
    root_ = full_path(pattern);
    folder_ = root_ / "work";
    fs::create_directory(folder_);
}

Sandbox::~Sandbox() {
    std::error_code ignored;
    fs::remove_all(root_, ignored);
}

std::string Sandbox::read(std::string_view name) const {
    return read_file(*this / name, std::size_t{1} << 28U);
}

std::vector<std::string> Sandbox::list(std::string_view folder) const {
    std::vector<std::string> names;
    std::error_code missing;
    for (const fs::directory_entry& entry : fs::directory_iterator(*this / folder, missing)) {
        names.push_back(to_utf8(entry.path().filename()));
    }
    std::ranges::sort(names);
    return names;
}

Arguments Sandbox::command(const Arguments& arguments, const Arguments& environment) const {
    Arguments all{"env", "-C", folder_.string(), "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY"};
    all.push_back("XDG_CONFIG_HOME=" + settings_folder().parent_path().string());
    all.push_back("XDG_STATE_HOME=" + state_folder().parent_path().string());
    // Or a GLFW that has both would look for the Wayland desktop of whoever runs the tests.
    all.emplace_back("XDG_SESSION_TYPE=x11");
    all.insert(all.end(), environment.begin(), environment.end());
    all.emplace_back(SPRINGWATER_PROGRAM);
    all.insert(all.end(), arguments.begin(), arguments.end());
    return all;
}

std::string probe(const Path& video) {
    return run({"ffprobe", "-v", "error", "-show_streams", "file:" + video.string()}).output;
}

std::vector<Image> decode(const Path& video, Size size) {
    // ffmpeg's own VP8 and VP9 decoders drop the alpha.
    const std::string stream = probe(video);
    const std::size_t name = stream.find("codec_name=") + 11;
    std::string decoder = stream.substr(name, stream.find('\n', name) - name);
    if (decoder.starts_with("vp")) decoder = decoder == "vp8" ? "libvpx" : "libvpx-vp9";
    const Outcome decoded =
        run({"ffmpeg", "-v", "error", "-c:v", decoder, "-i", "file:" + video.string(), "-fps_mode",
             "passthrough", "-sws_flags", "accurate_rnd+full_chroma_int", "-f", "rawvideo",
             "-pix_fmt", "rgba", "pipe:1"});
    const std::size_t bytes = size.area() * sizeof(Color);
    if (decoded.status != 0 || decoded.output.size() % bytes != 0) {
        throw SystemError("the video does not decode at that size: " + decoded.errors);
    }
    std::vector<Image> frames;
    for (std::size_t start = 0; start < decoded.output.size(); start += bytes) {
        std::memcpy(frames.emplace_back(size).pixels.data(), &decoded.output[start], bytes);
    }
    return frames;
}

}  // namespace springwater::test
