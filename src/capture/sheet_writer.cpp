#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "capture/writers.h"
#include "core/error.h"

namespace springwater {
namespace {

/// The user named only the picture, so a file of their own beside it is not ours to replace.
Path description_beside(const Path& picture) {
    Path file = sheet_description(picture);
    if (!is_file(file)) return file;
    const auto earlier =
        nlohmann::json::parse(read_file(file, std::size_t{1} << 30U), nullptr, false);
    if (earlier.contains("frames") && earlier.contains("meta")) return file;
    throw InputError(
        "{} is not a sprite sheet's, and would be replaced; move it, or choose another name",
        to_utf8(file));
}

class SheetWriter : public FrameWriter {
public:
    SheetWriter(const Path& path, SheetLayout layout, double fps, Vec2 pivot, Content content)
        : path_(path),
          picture_file_(path),
          description_file_(description_beside(path)),
          layout_(layout),
          fps_(fps),
          pivot_(pivot),
          content_(content),
          sheet_(layout.size(), {0, 0, 0, 0}) {}

    void write(FrameNumber /*number*/, Image frame) override {
        paste(frame, sheet_, layout_.x_of(count_), layout_.y_of(count_), layout_.padding);
        ++count_;
    }

    void finish() override {
        picture_file_.write(encode_png(sheet_, content_));
        description_file_.write(description());
        picture_file_.commit();
        description_file_.commit();
    }

private:
    std::string description() const {
        using Json = nlohmann::ordered_json;
        const Size cell = layout_.cell;
        const auto rectangle = [&](int x, int y) {
            return Json{{"x", x}, {"y", y}, {"w", cell.width}, {"h", cell.height}};
        };
        // Durations are whole milliseconds. Rounding each frame's start keeps their sum right.
        const auto start_of = [&](int frame) { return std::llround(1000 * frame / fps_); };
        const std::string stem = to_utf8(path_.stem());
        Json::object_t frames;
        for (int frame = 0; frame < count_; ++frame) {
            frames.emplace_back(
                fmt::format("{} {}.png", stem, frame),
                Json{{"frame", rectangle(layout_.x_of(frame), layout_.y_of(frame))},
                     {"rotated", false},
                     {"trimmed", false},
                     {"spriteSourceSize", rectangle(0, 0)},
                     {"sourceSize", {{"w", cell.width}, {"h", cell.height}}},
                     {"duration", start_of(frame + 1) - start_of(frame)},
                     {"pivot", {{"x", pivot_.x / cell.width}, {"y", pivot_.y / cell.height}}}});
        }
        const Json key{{"frame", 0},
                       {"bounds", rectangle(0, 0)},
                       {"pivot", {{"x", std::llround(pivot_.x)}, {"y", std::llround(pivot_.y)}}}};
        const Json tag{{"name", stem}, {"from", 0}, {"to", count_ - 1}, {"direction", "forward"}};
        const Json slice{
            {"name", "waterline"}, {"color", "#0000ffff"}, {"keys", Json::array({key})}};
        const Json meta{{"app", "Springwater"},
                        {"version", "1"},
                        {"image", to_utf8(path_.filename())},
                        {"format", "RGBA8888"},
                        {"size", {{"w", sheet_.size.width}, {"h", sheet_.size.height}}},
                        {"scale", "1"},
                        {"frameTags", Json::array({tag})},
                        {"layers", Json::array()},
                        {"slices", Json::array({slice})}};
        return Json{{"frames", frames}, {"meta", meta}}.dump(1, ' ', false,
                                                             Json::error_handler_t::replace) +
               '\n';
    }

    Path path_;
    PendingFile picture_file_;
    PendingFile description_file_;
    SheetLayout layout_;
    double fps_;
    Vec2 pivot_;
    Content content_;
    Image sheet_;
    int count_ = 0;
};

}  // namespace

std::unique_ptr<FrameWriter> sheet_writer(const Path& path, SheetLayout layout, double fps,
                                          Vec2 pivot, Content content) {
    return std::make_unique<SheetWriter>(path, layout, fps, pivot, content);
}

}  // namespace springwater
