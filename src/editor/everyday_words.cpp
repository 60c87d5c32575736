#include "editor/everyday_words.h"

#include <algorithm>
#include <array>
#include <ranges>

namespace springwater::ui {
namespace {

/// Some words, and the parameters that someone who types one of them is looking for.
struct Sense {
    std::string_view words;
    bool (Parameter::*means)() const;
};

template <auto... Members>
constexpr Sense sense(std::string_view words) {
    return {words, &Parameter::is<Members...>};
}

constexpr std::array senses{
    sense<&SpringSettings::damping, &PoolDef::viscosity, &PoolDef::drag, &CrownDesc::stickiness>(
        "thick thin viscosity viscous gooey gloopy sticky runny syrup honey oil mud sludge "
        "sluggish treacle molasses"),
    sense<&SpringSettings::springconstant, &SpringSettings::damping, &BodyDef::bounce>(
        "bouncy bounciness springy elastic wobbly wobble jiggle jiggly jelly rubbery"),
    sense<&SpringSettings::springconstant>("stiff tension tight soft loose frequency"),
    sense<&SpringSettings::damping>("calm settle decay fade friction lively"),
    sense<&SpringSettings::spread>("ripples propagation travel"),
    sense<&SpringSettings::spread, &Scene::tick_rate, &Scene::time_scale, &SpriteAnimation::fps>(
        "fast slow quick speed"),
    sense<&Scene::time_scale>("slowmo slomo timelapse"),
    sense<&SpringSettings::node_density>("detail resolution quality jagged blocky smooth"),
    sense<&PoolDef::wind, &Wave::amplitude>("choppy rough stormy breeze calm swell wavy"),
    sense<&PoolDef::current>("river stream drift"),
    sense<&PoolDef::top, &PoolDef::bottom>("deep depth shallow level height tide"),
    sense<&BodyDef::density, &PoolDef::liquid_density>(
        "heavy light weight mass buoyancy buoyant floaty sink"),
    sense<&BodyDef::friction>("slippery slide icy grippy rough"),
    sense<&BodyDef::bounce>("restitution"),
    sense<&BodyDef::fixed>("static pinned anchor frozen kinematic"),
    sense<&BodyDef::angle, &BodyDef::spin, &BodyDef::lock_rotation>("rotate rotation tilt upright"),
    sense<&BodyDef::mirror, &BodyDef::face_path>("flip facing direction"),
    sense<&BodyDef::size, &BodyDef::radius, &LayerDef::pixels_per_unit>("big small large scale"),
    sense<&Cut::source>("animated spritesheet flipbook atlas sequence character"),
    sense<&BodyDef::stride, &BodyDef::steps, &BodyDef::step_splash>("walk run wade wading feet"),
    sense<&Look::opacity, &Look::absorption>(
        "clear transparent transparency translucent see-through murky cloudy opaque muddy alpha"),
    sense<&Look::color, &Look::deep_color>("tint hue blue green"),
    sense<&Look::reflection, &Look::sheen, &Look::highlight>(
        "shiny glossy mirror specular sparkle glint glitter"),
    sense<&Look::refraction>("distortion warp wobbly"),
    sense<&Look::shafts>("godrays rays sunbeams beams"),
    sense<&Look::glow>("bright emissive neon bloom luminous radioactive"),
    sense<&Look::foam, &Look::foam_life>("froth foamy suds whitewater whitecaps"),
    sense<&Look::line_width, &Style::outline>("outline stroke edge border thick thin"),
    sense<&Look::merge>("metaballs blobby gooey"),
    sense<&Look::mist, &Look::fumes>("fog steam smoke haze vapour vapor"),
    sense<&SprayDesc::amount, &CrownDesc::height>("splashy spray particles big small"),
    sense<&Scene::gravity>("moon floaty weightless"),
    sense<&Scene::seed>("random variation shuffle"),
    sense<&Scene::duration>("long short"),
    sense<&CameraDef::width>("zoom closer"),
    sense<&CameraDef::center>("pan scroll"),
    sense<&Style::mode>("cartoon retro cel 8-bit stylised stylized"),
};

}  // namespace

bool is_everyday_word_for(const Parameter& parameter, std::string_view word) {
    constexpr std::size_t shortest_start = 3;
    constexpr std::size_t shortest_stem = 4;
    const auto fits = [&](const auto& letters) {
        const std::string_view known(letters.begin(), letters.end());
        return (word.size() >= shortest_start && known.starts_with(word)) ||
               (known.size() >= shortest_stem && word.starts_with(known));
    };
    return std::ranges::any_of(senses, [&](const Sense& each) {
        return (parameter.*each.means)() &&
               std::ranges::any_of(std::views::split(each.words, ' '), fits);
    });
}

}  // namespace springwater::ui
