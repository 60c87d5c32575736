#pragma once

#include <list>
#include <memory>

#include "gl/texture.h"
#include "scene/defs/picture.h"

namespace springwater {

/// The textures of a scene's pictures. Each is uploaded once, and lasts while any scene holds it.
class PictureCache {
public:
    const gl::Texture& texture_for(const Picture& picture) {
        for (const Entry& entry : entries_) {
            if (entry.image.lock() == picture.image) return entry.texture;
        }
        entries_.remove_if([](const Entry& entry) { return entry.image.expired(); });
        entries_.push_back({picture.image, gl::Texture("picture", *picture.image)});
        return entries_.back().texture;
    }

private:
    struct Entry {
        std::weak_ptr<const Image> image;
        gl::Texture texture;
    };
    std::list<Entry> entries_;
};

}  // namespace springwater
