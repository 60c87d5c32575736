#include "render/programs.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <ranges>

#include "gl/driver.h"
#include "gl/render_pass.h"
#include "io/embedded.h"

namespace springwater {
namespace {

bool is_pending(const std::shared_future<gl::Program>& program) {
    return program.wait_for(std::chrono::seconds(0)) == std::future_status::timeout;
}

void make_constant(std::string& text, std::string_view declaration, std::string_view value) {
    const std::string uniform = fmt::format("uniform {};", declaration);
    if (const std::size_t at = text.find(uniform); at != std::string::npos)
        text.replace(at, uniform.size(), fmt::format("const {} = {};", declaration, value));
}

}  // namespace

std::vector<gl::ShaderSource> sources_of(ProgramFiles files) {
    std::vector<gl::ShaderSource> stages;
    for (const std::string_view path : {files.vertex, files.main}) {
        if (!path.empty())
            stages.push_back({path, std::string(find_embedded(shader_files(), path).value())});
    }
    return stages;
}

std::vector<gl::ShaderSource> sources_of(ProgramFiles files, RenderOutput output,
                                         glsl::Features features) {
    std::vector<gl::ShaderSource> stages = sources_of(files);
    for (gl::ShaderSource& stage : stages) {
        make_constant(stage.text, "uint writes", fmt::format("{}u", static_cast<int>(output)));
        make_constant(stage.text, "Features has",
                      fmt::format("Features({})", fmt::join(bits_of(features), ", ")));
    }
    return stages;
}

Programs::Programs(gl::Compiler* compiler) : compiler_(compiler) {
    if (gl::is_llvmpipe()) sampler_reset_.emplace(sources_of({"common/sampler_reset.frag"}));
}

Programs::~Programs() {
    if (compiler_ != nullptr) compiler_->abandon();
}

const Programs::Entry& Programs::entry(const Variant& variant) {
    const auto [place, is_new] =
        entries_.try_emplace({variant.program.index, variant.output, bits_of(variant.features)});
    if (!is_new) return place->second;
    std::vector<gl::ShaderSource> stages =
        sources_of(all_programs.at(variant.program.index), variant.output, variant.features);
    return place->second = compiler_ != nullptr
                               ? compiler_->compile(std::move(stages), reset_for(variant))
                               : std::async(std::launch::deferred, [stages = std::move(stages)] {
                                     return gl::Program(stages);
                                 });
}

// Workaround "llvmpipe-stale-samplers", only on that driver: where a fragment shader reads a buffer
// texture, Mesa 22.3 leaves in its place the filter of whatever was drawn before, and compiles the
// shader again for each that it finds there. An empty draw first leaves the same in every place.
void Programs::use(const Variant& variant) {
    const gl::Program& program = entry(variant).get();
    if (const gl::Program* const reset = reset_for(variant)) gl::draw_nothing(*reset);
    program.use();
}

const gl::Program* Programs::reset_for(const Variant& variant) const {
    const bool draws = !all_programs.at(variant.program.index).vertex.empty();
    return draws && sampler_reset_ ? &*sampler_reset_ : nullptr;
}

bool Programs::is_ready(const Variant& variant) {
    return !is_pending(entry(variant));
}

void Programs::prepare(const Variant& variant) {
    if (compiler_ != nullptr) entry(variant);
}

std::size_t Programs::pending() const {
    return std::ranges::count_if(entries_ | std::views::values, is_pending);
}

}  // namespace springwater
