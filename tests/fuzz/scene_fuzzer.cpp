#include <cstdint>

#include "fuzz/scene_input.h"

namespace springwater {

/// Takes the place of the real one, so that no made-up path is ever opened.
Picture load_picture(const Path& path) {
    if (extension_of(path) != ".png") throw InputError("cannot read " + to_utf8(path));
    return {path, std::make_shared<const Image>(Size{2, 1}),
            std::make_shared<const std::vector<Contour>>(1, Contour{{-0.5, 0}, {0.5, 0}, {0, 0.5}}),
            std::make_shared<const std::vector<Color>>(1)};
}

}  // namespace springwater

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::optional<std::string> problem =
        springwater::test::broken_promise({reinterpret_cast<const char*>(data), size});
    if (problem) springwater::broken_contract(*problem);
    return 0;
}
