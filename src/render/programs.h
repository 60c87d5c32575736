#pragma once

#include <array>
#include <bit>
#include <map>
#include <vector>

#include "gl/compiler.h"
#include "render/options.h"

namespace springwater {

/// The paths under shaders/ of a fragment shader and its vertex shader, or of a compute shader.
struct ProgramFiles {
    std::string_view main;
    std::string_view vertex = "common/full_screen.vert";
};

/// Every program that the renderer can ask for. The tests validate each.
inline constexpr auto all_programs = std::to_array<ProgramFiles>({
    {"background/cave.frag"},
    {"background/gradient.frag"},
    {"background/hills.frag"},
    {"bodies/body.frag", "bodies/body.vert"},
    {"common/sampler_reset.frag"},
    {"crowd/blur.frag"},
    {"crowd/density.frag"},
    {"crowd/field.frag", "common/patches.vert"},
    {"crowd/gather.comp", ""},
    {"crowd/list.comp", ""},
    {"crowd/pick.comp", ""},
    {"crown/bead.frag", "droplets/draw.vert"},
    {"crown/bead_weight.frag", "droplets/draw.vert"},
    {"crown/cavity.frag", "crown/strand.vert"},
    {"crown/mist.frag", "crown/strand.vert"},
    {"crown/rib.frag", "crown/strand.vert"},
    {"crown/ring.frag", "crown/strand.vert"},
    {"crown/wall.frag", "water/rect.vert"},
    {"crown/web.frag", "crown/web.vert"},
    {"droplets/draw.frag", "droplets/draw.vert"},
    {"droplets/integrate.comp", ""},
    {"droplets/land.comp", ""},
    {"droplets/resolve.frag", "common/patches.vert"},
    {"droplets/retire.comp", ""},
    {"droplets/spawn.comp", ""},
    {"droplets/splat.comp", ""},
    {"noise/make.frag"},
    {"output/copy.frag", "common/patches.vert"},
    {"output/encode.frag"},
    {"output/enlarge.frag"},
    {"output/expose.frag"},
    {"output/paint.frag"},
    {"output/palette.frag"},
    {"streams/ribbon.frag", "streams/ribbon.vert"},
    {"water/aura.frag", "water/rect.vert"},
    {"water/band.frag", "water/rect.vert"},
    {"water/base.frag", "water/rect.vert"},
    {"water/damp.frag", "water/rect.vert"},
    {"water/deep.frag", "water/rect.vert"},
    {"water/depths.frag", "water/rect.vert"},
    {"water/ember.frag", "water/ember.vert"},
    {"water/foam.frag", "water/rect.vert"},
    {"water/line.frag", "water/column.vert"},
    {"water/merge.frag", "water/rect.vert"},
    {"water/mote.frag", "water/mote.vert"},
    {"water/ripples.frag", "water/rect.vert"},
});

/// Names a program by its main file. A name that is not in the list does not compile.
struct ProgramId {
    consteval ProgramId(const char* main) {
        while (all_programs.at(index).main != main) ++index;
    }
    std::size_t index = 0;
};

using FeatureBits = std::array<bool, sizeof(glsl::Features)>;
inline FeatureBits bits_of(glsl::Features features) {
    return std::bit_cast<FeatureBits>(features);
}

/// A program's stages as they are embedded, with all their variants in them.
std::vector<gl::ShaderSource> sources_of(ProgramFiles files);
/// One variant: see common/variant.glsl.
std::vector<gl::ShaderSource> sources_of(ProgramFiles files, RenderOutput output,
                                         glsl::Features features);

struct Variant {
    ProgramId program;
    glsl::Features features{};
    RenderOutput output = RenderOutput::color;
};

/// Each variant is compiled when it is first wanted, so one that never runs costs nothing. The
/// renderers of one context may share them.
class Programs {
public:
    /// With no compiler they are compiled on this thread. One must outlive this, and serve no
    /// other.
    explicit Programs(gl::Compiler* compiler = nullptr);
    ~Programs();
    Programs(const Programs&) = delete;
    Programs& operator=(const Programs&) = delete;
    Programs(Programs&&) = delete;
    Programs& operator=(Programs&&) = delete;

    /// Waits for it, and makes it the one in use. Throws SystemError.
    void use(const Variant& variant);
    /// False while the compiler is at work on it, which this starts.
    bool is_ready(const Variant& variant);
    /// Starts the compiler on it, if there is one.
    void prepare(const Variant& variant);
    /// How many the compiler has yet to finish.
    std::size_t pending() const;

private:
    using Entry = std::shared_future<gl::Program>;

    const Entry& entry(const Variant& variant);
    /// Null for a compute shader, and on most drivers.
    const gl::Program* reset_for(const Variant& variant) const;

    gl::Compiler* compiler_;
    std::optional<gl::Program> sampler_reset_;
    std::map<std::tuple<std::size_t, RenderOutput, FeatureBits>, Entry> entries_;
};

}  // namespace springwater
