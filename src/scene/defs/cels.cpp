#include "scene/defs/cels.h"

#include <algorithm>
#include <numeric>

#include "core/error.h"
#include "image/sheet.h"

namespace springwater {
namespace {

Frames frames_of(const Picture& picture, const Cut& cut) {
    switch (cut.source_in(picture)) {
        case FrameSource::grid: {
            const CellGrid guess =
                cut.columns && cut.rows ? CellGrid() : guess_grid(*picture.image);
            return cut_grid(*picture.image,
                            {cut.columns.value_or(guess.columns), cut.rows.value_or(guess.rows),
                             cut.margin, cut.spacing},
                            picture.pixel_file);
        }
        case FrameSource::numbered: return load_numbered(picture.pixel_file);
        case FrameSource::gif: return load_animation(picture.pixel_file);
        case FrameSource::aseprite:
            return cut_sheet(*picture.image, picture.description(), cut.tag);
        case FrameSource::still: break;
    }
    return {{*picture.image}};
}

/// The frames that are kept, by their places in the source.
std::vector<std::size_t> kept_of(const Frames& frames, const Cut& cut, const Path& source) {
    const auto all = static_cast<int>(frames.images.size());
    if (cut.first + cut.count.value_or(1) > all)
        throw InputError("{} has {} frame{}, counted from 0; lower animation.first or count",
                         to_utf8(source.filename()), all, all == 1 ? "" : "s");
    std::vector<std::size_t> kept(cut.count.value_or(all - cut.first));
    std::iota(kept.begin(), kept.end(), cut.first);
    return kept;
}

std::vector<std::size_t> in_playing_order(std::vector<std::size_t> kept, PlayOrder order,
                                          Direction own) {
    if (order == PlayOrder::forward) own = Direction::forward;
    if (order == PlayOrder::reverse) own = Direction::reverse;
    if (order == PlayOrder::pingpong) own = Direction::pingpong;
    if (own == Direction::reverse || own == Direction::pingpong_reverse) std::ranges::reverse(kept);
    if (own == Direction::forward || own == Direction::reverse) return kept;
    for (std::size_t back = kept.size() - 1; back-- > 1;) kept.push_back(kept[back]);
    return kept;
}

/// Each pixel is the most opaque that any cel has there.
Image overlay_of(std::span<const Picture> cels) {
    Image all = *cels.front().image;
    for (const Picture& cel : cels.subspan(1)) {
        std::ranges::transform(
            all.pixels, cel.image->pixels, all.pixels.begin(),
            [](Color kept, Color other) { return other.a > kept.a ? other : kept; });
    }
    return all;
}

/// The columns between which an image is solid, from row `top` down. Nothing if it is not.
std::optional<Range> solid_across(const Image& image, int top) {
    std::optional<Range> across;
    for (int y = top; y < image.size.height; ++y) {
        for (int x = 0; x < image.size.width; ++x) {
            const Range pixel{1.0 * x, x + 1.0};
            if (image.at(x, y).a >= 128) across = across.value_or(pixel).joined(pixel);
        }
    }
    return across;
}

/// It has legs if the lowest quarter of it is much wider in one cel than in another.
std::optional<Legs> legs_of(const Cels& cels) {
    const std::vector<Contour>& outline = cels.overlaid.silhouettes->get(Tracing::coarse);
    if (outline.empty()) return std::nullopt;
    const Size size = cels.overlaid.image->size;
    const Range up = bounds_of(outline).y;
    const int knees =
        std::max(0, static_cast<int>((0.5 - std::lerp(up.min, up.max, 0.25)) * size.height));
    std::vector<double> spreads;
    spreads.reserve(cels.pictures.size());
    for (const Picture& cel : cels.pictures)
        spreads.push_back(solid_across(*cel.image, knees).value_or(Range()).size() / size.width);
    const auto widest = std::ranges::max_element(spreads);
    const auto narrowest = std::ranges::min_element(spreads);
    if (*narrowest == 0 || *widest < 1.1 * *narrowest) return std::nullopt;
    return Legs{static_cast<std::size_t>(widest - spreads.begin()),
                static_cast<std::size_t>(narrowest - spreads.begin()), *widest};
}

/// A picture's colours decide how it is filtered and blended, which must not change as it plays.
void treat_alike(std::vector<Picture>& cels) {
    const auto richest =
        std::ranges::max(cels, {}, [](const Picture& cel) { return cel.colors->size(); }).colors;
    const bool half_clear = std::ranges::any_of(cels, &Picture::half_clear);
    for (Picture& cel : cels) {
        cel.colors = richest;
        cel.half_clear = half_clear;
    }
}

Cels cut_cels(const Picture& picture, const Cut& cut) {
    Frames frames = frames_of(picture, cut);
    std::vector<Picture> made(frames.images.size());
    Cels cels{.files = std::move(frames.files), .tags = std::move(frames.tags)};
    double total = 0;
    for (const std::size_t frame :
         in_playing_order(kept_of(frames, cut, picture.path), cut.order, frames.direction)) {
        if (!made[frame]) made[frame] = picture_from(std::move(frames.images[frame]), picture.path);
        cels.pictures.push_back(made[frame]);
        total += frames.seconds.empty() ? 1 : frames.seconds[frame];
        cels.ends.push_back(total);
    }
    for (double& end : cels.ends) end /= total;
    if (!frames.seconds.empty()) cels.seconds = total;
    treat_alike(cels.pictures);
    cels.overlaid = picture_from(overlay_of(cels.pictures), picture.path);
    cels.legs = legs_of(cels);
    return cels;
}

}  // namespace

std::shared_ptr<const Cels> CelStore::get(const Picture& picture, const Cut& cut) const {
    const std::scoped_lock lock(mutex_);
    std::erase_if(cuts_, [](const auto& entry) { return entry.second.expired(); });
    for (const auto& [known, cels] : cuts_) {
        if (std::shared_ptr<const Cels> alive = cels.lock(); alive && known == cut) return alive;
    }
    try {
        latest_ = std::make_shared<const Cels>(cut_cels(picture, cut));
    } catch (const InputError& error) {
        // It is not stored, since its files may be mended by the next time.
        return std::make_shared<const Cels>(
            Cels{.pictures = {picture}, .ends = {1}, .overlaid = picture, .problem = error.what()});
    }
    cuts_.emplace_back(cut, latest_);
    return latest_;
}

}  // namespace springwater
