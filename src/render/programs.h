#pragma once

#include <array>
#include <bit>
#include <vector>

#include "gl/program.h"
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
/// One variant: see common/variant.glsl. Throws SystemError.
gl::Program compile(ProgramFiles files, RenderOutput output, glsl::Features features);
inline gl::Program compile(ProgramId id, glsl::Features features = {}) {
    return compile(all_programs.at(id.index), RenderOutput::color, features);
}

}  // namespace springwater
