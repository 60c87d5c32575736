#include "ui/viewport/export_view.h"

#include <fmt/format.h>

#include "ui/toolkit/form.h"
#include "ui/viewport/marks.h"

namespace springwater::ui {
namespace {

std::string_view name_of(RenderOutput output) {
    switch (output) {
        case RenderOutput::normals: return "normals";
        case RenderOutput::motion: return "motion";
        case RenderOutput::color: break;
    }
    return "colour";
}

Image alpha_as_grey(Image image) {
    for (Color& pixel : image.pixels) pixel = {pixel.a, pixel.a, pixel.a};
    return image;
}

/// Lines between art pixels, where those are large enough to have room for them.
void draw_pixel_grid(Area frame, float side, Area area) {
    if (side < em(0.4F)) return;
    const ImVec2 from = ImMax(frame.corner, area.corner);
    const ImVec2 to = ImMin(frame.far_corner(), area.far_corner());
    const ImU32 color = packed(rgb(0x808080), 0.25F);
    const auto each_line = [&](float ImVec2::* axis, auto draw) {
        const float origin = frame.corner.*axis;
        for (int line = static_cast<int>(std::ceil((from.*axis - origin) / side));
             origin + static_cast<float>(line) * side < to.*axis; ++line)
            draw(origin + static_cast<float>(line) * side);
    };
    each_line(&ImVec2::x, [&](float x) { fill({x, from.y}, {x + 1, to.y}, color); });
    each_line(&ImVec2::y, [&](float y) { fill({from.x, y}, {to.x, y + 1}, color); });
}

/// The frame's corners, which are outside it so as to hide no seam, its art pixels and its pivot.
/// `strip` is the frame with its neighbours.
void draw_guides(const ExportPreview::Picture& picture, Area frame, Area strip, Area area) {
    const float scale = frame.size.x / static_cast<float>(picture.images.front().size.width);
    if (picture.art_pixel)
        draw_pixel_grid(strip, scale * static_cast<float>(*picture.art_pixel), area);
    const ImU32 color = packed(palette::accent);
    for (const float x : {frame.corner.x - 1, frame.far_corner().x}) {
        fill({x, frame.corner.y - em(0.5F)}, {x + 1, frame.corner.y}, color);
        fill({x, frame.far_corner().y}, {x + 1, frame.far_corner().y + em(0.5F)}, color);
    }
    if (!picture.pivot) return;
    const ImVec2 pivot = rounded(
        frame.corner +
        ImVec2(static_cast<float>(picture.pivot->x), static_cast<float>(picture.pivot->y)) * scale);
    draw_list().AddCircle(pivot, em(0.3F), packed(palette::warning), 0, 1.5F);
}

}  // namespace

void ExportView::draw(Area area) {
    const std::shared_ptr<const Picture> picture = exporter_.preview().picture();
    const float bar = std::round(ImGui::GetFrameHeight() + em(0.6F));
    fill(area.corner, area.far_corner(), packed(palette::bar));
    draw_bar(picture.get(), {area.corner, {area.size.x, bar}});
    area = {area.corner + ImVec2(0, bar), area.size - ImVec2(0, bar)};
    if (area.size.y < 4) return;
    ImGui::SetCursorScreenPos(area.corner);
    invisible_button("picture", area.size,
                     ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonMiddle |
                         ImGuiButtonFlags_MouseButtonRight);
    const RenderJob* const job = exporter_.job();
    if (job != nullptr && job->latest() != nullptr) {
        const Area frame = place(job->plan().size(), false, area);
        draw_list().PushClipRect(area.corner, area.far_corner(), true);
        draw_ground(frame, area);
        draw_texture(job->latest()->picture(), frame);
        draw_list().PopClipRect();
        return;
    }
    if (!picture) {
        const std::string words =
            exporter_.plan() != nullptr ? "Getting ready…" : exporter_.problem();
        draw_caption(area.corner + area.size / 2, {0.5F, 0.5F}, words.c_str(), area.size.x - em(3));
        return;
    }
    upload({picture, channel_});
    const Area frame = place(texture_->size(), picture->tiles, area);
    name_control(fmt::format("export frame {}", picture->place), frame.corner, frame.far_corner());
    draw_list().PushClipRect(area.corner, area.far_corner(), true);
    const ImVec2 across(frame.size.x, 0);
    const int neighbours = picture->tiles ? 1 + static_cast<int>(area.size.x / across.x) : 0;
    const auto reach = static_cast<float>(neighbours);
    const Area strip{frame.corner - across * reach, frame.size + across * (2 * reach)};
    draw_ground(strip, area);
    for (int copy = -neighbours; copy <= neighbours; ++copy)
        draw_texture(*texture_, {frame.corner + across * static_cast<float>(copy), frame.size});
    if (guides_) draw_guides(*picture, frame, strip, area);
    draw_list().PopClipRect();
}

void ExportView::draw_bar(const Picture* picture, Area area) {
    ImGui::SetCursorScreenPos(area.corner + em(0.3F, 0.3F));
    push_id("show");
    std::vector<std::string_view> channels{"colour"};
    if (picture != nullptr) {
        channels.resize(picture->outputs.size());
        std::ranges::transform(picture->outputs, channels.begin(),
                               [](RenderOutput output) { return name_of(output); });
    }
    channels.emplace_back("alpha");
    if (channel_ >= channels.size()) channel_ = 0;
    channel_ = Form::choice(channels, channel_, em(5.8F)).value_or(channel_);
    tooltip("What of the export to look at.");
    ImGui::PopID();

    ImGui::SameLine();
    push_id("ground");
    constexpr std::array<std::string_view, 4> grounds{"on checks", "on black", "on white",
                                                      "on colour"};
    if (const auto chosen = Form::choice(grounds, static_cast<std::size_t>(ground_), em(6.8F)))
        ground_ = static_cast<Ground>(*chosen);
    tooltip("What shows through it. This is not exported.");
    if (ground_ == Ground::color) {
        ImGui::SameLine();
        ImVec4 color = unpacked(color_);
        if (ImGui::ColorEdit3("##color", &color.x, ImGuiColorEditFlags_NoInputs))
            color_ = std::bit_cast<Color>(ImGui::ColorConvertFloat4ToU32(color));
    }
    ImGui::PopID();

    ImGui::SameLine();
    if (icon_button(icon::overlay, "The pixel grid and the pivot", guides_)) guides_ = !guides_;
    ImGui::SameLine();
    if (button(fmt::format("{:.0f}%###zoom", 100 * zoom_), {em(3.8F), 0})) {
        zoom_steps_ = 0;
        pan_ = {0, 0};
    }
    tooltip("The wheel zooms, and a drag pans. Click here to see it all again.");
    if (picture == nullptr) return;
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    if (exporter_.preview().plan() == nullptr) {
        text("Updating…", palette::warning);
    } else if (picture->count > 1) {
        text(fmt::format("Frame {} of {}", picture->place + 1, picture->count), palette::muted);
    }
}

void ExportView::upload(const Shown& shown) {
    if (std::exchange(shown_, shown) == shown) return;
    const std::vector<Image>& images = shown.picture->images;
    if (!texture_ || texture_->size() != images.front().size)
        texture_.emplace("export", images.front().size, GL_RGBA8, gl::Mipmaps::all);
    shown.channel < images.size() ? texture_->show_pixels(images[shown.channel])
                                  : texture_->show_pixels(alpha_as_grey(images.front()));
}

Area ExportView::place(Size size, bool tiles, Area area) {
    const ImGuiIO& io = ImGui::GetIO();
    const ImVec2 pixels(static_cast<float>(size.width), static_cast<float>(size.height));
    const ImVec2 density = io.DisplayFramebufferScale;
    const ImVec2 room = ImMax(area.size - em(1.4F, 1.4F), ImVec2(1, 1)) * density / pixels;
    // A tile leaves room for enough of its neighbours to judge the seams by.
    const float fitting = std::min(room.x / (tiles ? 1.5F : 1), room.y);
    if (ImGui::IsItemHovered() && io.MouseWheel != 0)
        zoom_steps_ = std::clamp(zoom_steps_ + (io.MouseWheel > 0 ? 1 : -1), -4, 12);
    const float wanted = fitting * std::pow(1.5F, static_cast<float>(zoom_steps_));
    const float before = std::exchange(zoom_, wanted >= 1 ? std::floor(wanted) : wanted);
    // The point under the cursor stays put.
    if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
        const ImVec2 cursor = io.MousePos - area.corner - area.size / 2;
        pan_ = cursor + (pan_ - cursor) * (zoom_ / before);
    }
    if (ImGui::IsItemActive() && !ImGui::IsItemActivated()) pan_ += io.MouseDelta;
    const ImVec2 extent = ImMax(pixels * zoom_ / density, ImVec2(1, 1));
    pan_ = ImClamp(pan_, extent / -2, extent / 2);
    return Area{area.corner + pan_, area.size}.centred(extent);
}

void ExportView::draw_ground(Area frame, Area area) const {
    const ImVec2 from = ImMax(frame.corner, area.corner);
    const ImVec2 to = ImMin(frame.far_corner(), area.far_corner());
    const std::array colors{rgb(0x30343b), rgb(0), rgb(0xffffff), color_};
    fill(from, to, packed(colors.at(static_cast<std::size_t>(ground_))));
    if (ground_ != Ground::checks) return;
    const float side = std::round(em(1.2F));
    for (int row = 0; from.y + static_cast<float>(row) * side < to.y; ++row) {
        for (int column = row % 2; from.x + static_cast<float>(column) * side < to.x; column += 2) {
            const ImVec2 at =
                from + ImVec2(static_cast<float>(column), static_cast<float>(row)) * side;
            fill(at, ImMin(at + ImVec2(side, side), to), packed(rgb(0x3d424b)));
        }
    }
}

}  // namespace springwater::ui
