#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "scene/file/load.h"
#include "ui/panels/panels.h"

namespace springwater::ui {
namespace {

constexpr std::size_t columns = 5;

float thumbnail_width() {
    return std::round(std::min(em(12), (ImGui::GetIO().DisplaySize.x - em(15)) / columns));
}

/// A thumbnail cannot show a million droplets, so it gets fewer and larger ones.
Scene thinned(Scene scene) {
    for (FountainDef& fountain : scene.fountains) {
        const double fewer = std::max(1.0, fountain.rate / 2000);
        fountain.rate /= fewer;
        fountain.source.size *= std::sqrt(fewer);
    }
    return scene;
}

/// It is tried again until its programs have been compiled.
void render_thumbnail(const AppState& app, GalleryState& state, std::string_view name) {
    if (!state.unfinished) {
        const Scene scene = thinned(parse_scene(*find_preset(name)));
        if (!state.rendered) state.rendered.emplace(scene, Playback(), app.programs);
        state.rendered->player.start(scene);
        state.rendered->player.seek(std::min(scene.duration / 5, 1.0));
        state.unfinished.emplace(Size{320, 180});
    }
    if (!state.rendered.value().draw(*state.unfinished, Unready::give_up)) return;
    state.thumbnails.push_back(std::move(*state.unfinished));
    state.unfinished.reset();
}

/// Returns the one that was clicked, if any.
std::optional<PoolDef> draw_materials(GalleryState& state) {
    if (ImGui::IsWindowAppearing()) state.materials = user_materials();
    subheading("Your materials");
    if (state.materials.empty())
        text("None yet. Use \"Save the look as a material\" in the File menu.", palette::muted);
    std::optional<PoolDef> pick;
    for (std::size_t index = 0; index < state.materials.size(); ++index) {
        const UserMaterial& material = state.materials[index];
        if (index % columns != 0) ImGui::SameLine(0, em(0.6F));
        if (ImGui::Button(fmt::format("##{}", index).c_str(), {thumbnail_width(), 0}))
            pick = material.model;
        name_control(material.name);
        tooltip("Give your pool this look, and keep its place and motion", to_utf8(material.file));
        const ImVec2 corner = ImGui::GetItemRectMin();
        const ImU32 top = packed(material.model.look.color);
        const ImU32 deep = packed(material.model.look.deep_color);
        draw_list().PushClipRect(corner, ImGui::GetItemRectMax(), true);
        draw_list().AddRectFilledMultiColor(
            corner, {corner.x + em(1.5F), ImGui::GetItemRectMax().y}, top, top, deep, deep);
        draw_text(corner + em(2, 0.25F), packed(palette::text), material.name);
        draw_list().PopClipRect();
    }
    return pick;
}

}  // namespace

void draw_gallery(AppState& app, GalleryState& state) {
    const std::vector<std::string_view> names = preset_names();
    if (state.thumbnails.size() < names.size()) {
        render_thumbnail(app, state, names[state.thumbnails.size()]);
        state.wants_frame = true;
    } else {
        state.rendered.reset();
    }

    const ImVec2 size(thumbnail_width(), std::round(thumbnail_width() * 9 / 16));
    std::optional<SceneText> scene;
    std::optional<PoolDef> look;
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (index % columns != 0) ImGui::SameLine(0, em(0.6F));
        push_id(names[index]);
        ImGui::BeginGroup();
        const Area area{ImGui::GetCursorScreenPos(), size};
        if (invisible_button("open", size)) scene = find_preset(names[index]);
        fill(area.corner, area.far_corner(), packed(palette::field));
        if (index < state.thumbnails.size()) draw_texture(state.thumbnails[index].picture(), area);
        if (ImGui::IsItemHovered())
            draw_list().AddRect(area.corner, area.far_corner(), packed(palette::accent), 0.0F,
                                ImDrawFlags_None, 2.0F);
        tooltip("Open this scene");
        ImGui::AlignTextToFramePadding();
        text(names[index]);
        ImGui::SameLine(size.x - ImGui::GetFrameHeight());
        if (icon_button(icon::brush,
                        "Give your pool this liquid's look, and keep its place and motion"))
            look = parse_scene(*find_preset(names[index])).pools.at(0);
        ImGui::EndGroup();
        ImGui::PopID();
    }
    if (std::optional<PoolDef> material = draw_materials(state)) look = std::move(material);
    if (scene || look) ImGui::CloseCurrentPopup();
    if (scene) app.files.open(*scene);
    if (look) app.workspace.borrow_look(*look);
}

}  // namespace springwater::ui
