#include "ui/preset_gallery.h"

#include <algorithm>
#include <cmath>

#include "scene/presets.h"
#include "ui/widgets.h"

namespace springwater::ui {
namespace {

/// A thumbnail cannot show a million droplets, so it gets fewer and larger ones.
Scene thinned(Scene scene) {
    for (FountainDef& fountain : scene.fountains) {
        const double fewer = std::max(1.0, fountain.rate / 2000);
        fountain.rate /= fewer;
        fountain.source.size *= std::sqrt(fewer);
    }
    return scene;
}

}  // namespace

void PresetGallery::render_thumbnail(std::string_view name) {
    const Scene scene = thinned(parse_scene(*find_preset(name)));
    if (!player_) player_.emplace(scene);
    player_->start(scene);
    player_->seek(std::min(scene.duration / 4, 1.0));
    player_->draw(thumbnails_.emplace_back(Size{320, 180}));
}

std::optional<PresetGallery::Pick> PresetGallery::draw() {
    const std::vector<std::string_view> names = preset_names();
    if (thumbnails_.size() < names.size()) {
        render_thumbnail(names[thumbnails_.size()]);
    } else {
        player_.reset();
    }

    constexpr std::size_t columns = 4;
    const float width = std::min(em(12), (ImGui::GetIO().DisplaySize.x - em(8)) / columns);
    const ImVec2 size(std::round(width), std::round(width * 9 / 16));
    std::optional<Pick> pick;
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (index % columns != 0) ImGui::SameLine(0, em(0.6F));
        push_id(names[index]);
        ImGui::BeginGroup();
        const Area area{ImGui::GetCursorScreenPos(), size};
        if (ImGui::InvisibleButton("open", size)) pick = {names[index]};
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddRectFilled(area.corner, area.far_corner(), packed(palette::field));
        if (index < thumbnails_.size()) draw_texture(thumbnails_[index].picture().texture(), area);
        if (ImGui::IsItemHovered())
            list.AddRect(area.corner, area.far_corner(), packed(palette::accent), 0, 0, 2);
        tooltip("Open this scene");
        ImGui::AlignTextToFramePadding();
        text(names[index]);
        ImGui::SameLine(size.x - ImGui::GetFrameHeight());
        if (icon_button(icon::brush,
                        "Give your pool this liquid's look, and keep its place and motion")) {
            pick = {names[index], true};
        }
        ImGui::EndGroup();
        ImGui::PopID();
    }
    if (pick) ImGui::CloseCurrentPopup();
    return pick;
}

}  // namespace springwater::ui
