#include "capture/framing.h"

#include <fmt/format.h>

#include "core/error.h"
#include "core/limits.h"
#include "render/options.h"

namespace springwater {
namespace {

constexpr double room = glsl::fit_margin_percent / 100.0;

/// The closest camera that shows all of `bounds`, with a little room. What is spare goes on top.
Camera camera_around(Bounds bounds, double aspect) {
    const double width =
        std::max({bounds.x.size(), bounds.y.size() * aspect, 0.01}) / (1 - 2 * room);
    return {{bounds.x.middle(), bounds.y.min + (0.5 - room) * width / aspect}, width};
}

/// Nothing below the floor is shown, and by default the surface has room above it.
Camera tile_camera(const Scene& shown, double aspect) {
    const PoolShape pool = shown.pools[0].shape();
    const double height = pool.width() / aspect;
    const double wanted = shown.camera.center ? shown.camera.center->y : pool.level();
    const double middle =
        std::max(std::clamp(wanted, pool.level() - 0.3 * height, pool.level() + 0.2 * height),
                 pool.lowest() + height / 2);
    return {{pool.extent().middle(), middle}, pool.width()};
}

}  // namespace

Framing::Framing(const Scene& scene, const ExportDef& settings)
    : settings_(settings),
      block_(scene.style.block_size(settings.width)),
      outline_(scene.style.mode == StyleMode::toon ? scene.style.outline : 0),
      waterline_(scene.pools.empty() ? 0 : scene.pools[0].shape().level()) {
    if (scene.splashes.size() == 1 && !settings.tile) {
        const auto hit = std::ranges::find_if(
            scene.pools, [&](const PoolDef& pool) { return scene.splashes[0].hits(pool); });
        if (hit != scene.pools.end()) {
            pivot_x_ = scene.splashes[0].push.x;
            waterline_ = hit->shape().level();
        }
    }
    for (const PoolDef& pool : scene.pools)
        lowest_level_ = std::min(lowest_level_, pool.flows() ? -HUGE_VAL : pool.shape().level());
    if (!settings.pixels_per_unit || !settings.tile) return;
    const double width = scene.pools[0].shape().width() * *settings.pixels_per_unit;
    if (std::abs(width - settings.width) > 1e-3)
        throw InputError(
            "a tile is its pool's width, which at {:g} pixels per unit is {:g} pixels and not {}; "
            "change the size, or the pool's width",
            *settings.pixels_per_unit, width, settings.width);
}

void Framing::fit_to(const Effect& effect) {
    if (!pivot_x_ && effect.first_hit && !settings_.tile) {
        waterline_ = effect.first_hit->waterline.value_or(waterline_);
        if (settings_.pixels_per_unit) pivot_x_ = effect.first_hit->x;
    }
    if (!settings_.pixels_per_unit) {
        if (settings_.fit && effect.bounds) fixed_ = camera_around(*effect.bounds, size().aspect());
        return;
    }
    if (settings_.crop && effect.bounds) {
        const Size cropped = size_to_hold(*effect.bounds);
        if (std::max(cropped.width, cropped.height) > limits::image_side)
            throw InputError(
                "at {:g} pixels per unit the effect is past the limit of {} pixels a side; lower "
                "that",
                *settings_.pixels_per_unit, limits::image_side);
        settings_.width = cropped.width;
        settings_.height = cropped.height;
    }
    if (stands()) {
        fixed_ = to_scale({*pivot_x_, waterline_ + size().height / *settings_.pixels_per_unit / 2});
    } else if ((settings_.fit || settings_.crop) && effect.bounds) {
        fixed_ = to_scale(effect.bounds->centre());
    }
}

Size Framing::size_to_hold(Bounds bounds) const {
    Vec2 extent = bounds.size() + 2 * outline_;
    Vec2 edges(2);
    if (stands()) {
        extent = Vec2(2 * (std::max(*pivot_x_ - bounds.x.min, bounds.x.max - *pivot_x_) + outline_),
                      std::max(bounds.y.max - waterline_, 0.0) + outline_);
        edges.y = 1;
    }
    // Block compression needs multiples of four. Soft edges need some pixels, however small it is.
    const double multiple = 4 * block_;
    const Vec2 pixels = (extent * settings_.pixels_per_unit.value() + edges * (2.0 * block_)) /
                        (1.0 - edges * room);
    const Vec2 sides = glm::min(glm::ceil(pixels / multiple) * multiple, 1e9);
    return {static_cast<int>(sides.x), static_cast<int>(sides.y)};
}

/// The nearest camera to `center` that has the scale, and the pivot at the corner of an art pixel.
Camera Framing::to_scale(Vec2 center) const {
    const double scale = settings_.pixels_per_unit.value();
    const Vec2 pivot = Vec2(size().width, size().height) / 2.0 +
                       (Vec2(pivot_x_.value_or(0), waterline_) - center) * Vec2(1, -1) * scale;
    const Vec2 miss = pivot - glm::floor(pivot / Vec2(block_) + 0.499) * Vec2(block_);
    return {center + miss * Vec2(settings_.tile ? 0 : 1, -1) / scale, size().width / scale};
}

Camera Framing::camera_for(const Scene& shown) const {
    if (fixed_) return *fixed_;
    const double aspect = size().aspect();
    const Camera own = settings_.tile ? tile_camera(shown, aspect) : camera_of(shown, aspect);
    return settings_.pixels_per_unit ? to_scale(own.center) : own;
}

Vec2 Framing::pivot_in(Camera camera) const {
    const Vec2 point(pivot_x_.value_or(camera.center.x), waterline_);
    const Vec2 pivot = Vec2(size().width, size().height) / 2.0 +
                       (point - camera.center) * Vec2(1, -1) * (size().width / camera.width);
    return settings_.pixels_per_unit ? glm::round(pivot / Vec2(block_)) * Vec2(block_) : pivot;
}

bool Framing::clips(Bounds spray, Camera own) const {
    const Camera camera = fixed_.value_or(own);
    const Bounds seen =
        Bounds::around(camera.center, Vec2(1, 1 / size().aspect()) * (camera.width / 2));
    const bool sideways = spray.x.min < seen.x.min || spray.x.max > seen.x.max;
    // What falls back into the water is meant to end there.
    const bool over_water = seen.y.min > waterline_ + block_ * camera.width / size().width;
    return (sideways && !settings_.tile) || (over_water && spray.y.min < seen.y.min) ||
           spray.y.max > seen.y.max;
}

std::string Framing::remedy_for(const Effect& effect) const {
    if (settings_.tile) return "make the cell taller";
    if (!settings_.pixels_per_unit || !effect.bounds)
        return "fit the camera to the effect (--fit), or widen it";
    const Size needed = size_to_hold(*effect.bounds);
    return fmt::format("at this scale it needs {}x{}, which cropping gives (--crop)", needed.width,
                       needed.height);
}

}  // namespace springwater
