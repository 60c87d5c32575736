#pragma once

#include "frame/frame.h"
#include "gl/buffer.h"
#include "gl/render_pass.h"
#include "render/canvas.h"
#include "render/footprint.h"
#include "render/programs.h"
#include "render/view.h"

namespace springwater {

/// The GL objects that all passes share, from frame to frame.
struct PassResources {
    std::shared_ptr<Programs> programs;
    /// A program that this frame needs is not ready, so nothing more of it is drawn.
    bool missed = false;
    /// Each picture is uploaded once, and lasts while any scene holds it.
    std::map<std::weak_ptr<const Image>, gl::Texture, std::owner_less<>> pictures;
    gl::TexelRow<glsl::vec4> list{"list", GL_RGBA32F};
    gl::Uniforms uniforms{"pass", glsl::pass_binding};
    gl::Uniforms spray_uniforms{"spray", glsl::spray_binding};
    gl::VertexArray no_attributes{"no attributes"};
};

/// What to do about a program that is still being compiled.
enum class Unready : std::uint8_t { wait, give_up };

/// What a pass is given: the moment, how it is seen, and what to draw it with.
struct DrawContext {
    const Frame& frame;
    const View& view;
    RenderTargets& targets;
    PassResources& resources;
    const Frame* next = nullptr;  ///< For motion vectors, the moment that they lead to.
    Unready unready = Unready::wait;

    gl::RenderPass begin(const gl::Target& target, gl::Blend blend,
                         std::optional<gl::Region> scissor = {}) const {
        return begin(resources.no_attributes, target, blend, scissor);
    }
    gl::RenderPass begin(const gl::VertexArray& vertices, const gl::Target& target, gl::Blend blend,
                         std::optional<gl::Region> scissor = {}) const {
        if (&target == &targets.light()) {
            scissor = scissor.value_or(target.whole()).within(targets.under_headroom());
            targets.same_as_light = nullptr;
        }
        return {vertices, target, blend, scissor};
    }
    /// Lays things over the frame so far.
    gl::RenderPass begin_over() const { return begin(targets.light(), gl::blend::over); }

    /// The variant for these features, in this view. Bind the textures first, and draw only if this
    /// is true.
    [[nodiscard]] bool use(ProgramId program, glsl::Features features = {}) const {
        features.repeats = view.tile > 0;
        features.toon = view.toon();
        features.pixel_art = view.pixel_art;
        return use(Variant{program, features, view.output});
    }
    [[nodiscard]] bool use(const Variant& variant) const {
        Programs& programs = *resources.programs;
        if (unready == Unready::give_up && !programs.is_ready(variant)) resources.missed = true;
        if (resources.missed) return false;
        programs.use(variant);
        return true;
    }
    void set_uniforms(const auto& block) const { resources.uniforms.set(block); }
    void set_list(std::span<const glsl::vec4> texels) const {
        resources.list.stream_to(glsl::list_unit, texels);
    }
    /// Draws a footprint with a program that stands on common/patches.vert.
    void draw_patches(ProgramId program, glsl::Features features,
                      const Footprint& footprint) const {
        const Vec2 half = Vec2(view.size.width, view.size.height) * (view.pixel() / 2);
        const auto seen = [&](double x, double y) {
            return glm::clamp(Vec2(x, y) - view.camera.center, -half, half);
        };
        std::array<glsl::vec4, glsl::footprint_strips> rects{};
        std::size_t count = 0;
        footprint.for_each([&](Bounds strip) {
            rects.at(count++) = {seen(strip.x.min, strip.y.min), seen(strip.x.max, strip.y.max)};
        });
        set_list(rects);
        if (use(program, features)) gl::draw_quads(count);
    }
    void bind(const Picture& picture, gl::Wrap wrap = gl::Wrap::clamp) const {
        auto& textures = resources.pictures;
        if (!textures.contains(picture.image))
            std::erase_if(textures, [](const auto& entry) { return entry.first.expired(); });
        const auto entry = textures.try_emplace(picture.image, "picture", *picture.image).first;
        entry->second.bind(glsl::picture_unit, wrap);
    }
    /// A pass cannot read the target that it draws into, so it gets a copy.
    void bind_behind(std::optional<gl::Region> region = {}) const {
        if (targets.same_as_light != nullptr) {
            targets.same_as_light->bind(glsl::behind_unit);
            return;
        }
        const gl::Texture& copy = targets.behind();
        RenderTargets::Headroom& headroom = targets.headroom;
        headroom.copied = std::min(headroom.copied, headroom.rows);
        copy.copy_from(targets.light(), region.value_or(targets.from_row(headroom.copied)));
        if (!region) headroom.copied = headroom.rows;
        copy.bind(glsl::behind_unit);
    }
};

}  // namespace springwater
