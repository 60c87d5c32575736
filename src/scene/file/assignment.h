#pragma once

#include <memory>
#include <string_view>

#include "scene/table/parameter.h"

namespace springwater {

/// Turns what a person wrote into values that a parameter allows. Its InputErrors name the key and
/// what is allowed, and leave the place to the caller.
class ValueReader {
public:
    /// Pictures are looked for from `folder`. Each file is loaded once, into `pictures`.
    explicit ValueReader(Path folder,
                         std::shared_ptr<PictureStore> pictures = std::make_shared<PictureStore>())
        : folder_(std::move(folder)), pictures_(std::move(pictures)) {}

    /// Reads text by the parameter's type: "0.5", "lava", "#fff", "1, 2", "auto".
    Value read(const Parameter& parameter, std::string_view text);
    /// The same for one thing of a scene. A keyframe's "336699" is a colour or a number, as its key
    /// takes.
    Value read(const Scene& scene, Item item, const Parameter& parameter, std::string_view text);

private:
    std::optional<Value> parse(const Parameter& parameter, std::string_view text);
    Picture picture(std::string_view text);

    Path folder_;
    std::shared_ptr<PictureStore> pictures_;
};

/// Throws the InputError for a value, shown as `given`, that the parameter does not allow.
[[noreturn]] void refuse(const Parameter& parameter, std::string_view given);

}  // namespace springwater
