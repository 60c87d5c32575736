#pragma once

#include <list>
#include <memory>

#include "gl/texture.h"
#include "scene/defs/picture.h"

namespace springwater {

/// The textures of a scene's pictures. Each is uploaded once, and lasts while any scene holds it.
class PictureCache {
public:
    const gl::Texture& texture_for(const Picture& picture);

private:
    struct Entry {
        std::weak_ptr<const Image> image;
        gl::Texture texture;
    };
    std::list<Entry> entries_;
};

}  // namespace springwater
