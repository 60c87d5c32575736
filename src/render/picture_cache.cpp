#include "render/picture_cache.h"

namespace springwater {

const gl::Texture& PictureCache::texture_for(const Picture& picture) {
    for (const Entry& entry : entries_) {
        if (entry.image.lock() == picture.image) return entry.texture;
    }
    entries_.remove_if([](const Entry& entry) { return entry.image.expired(); });
    entries_.push_back({picture.image, gl::Texture("picture", *picture.image)});
    return entries_.back().texture;
}

}  // namespace springwater
