#include "ui/dialogs/export_dialog.h"

#include <fmt/format.h>

#include "capture/ffmpeg.h"
#include "scene/table/schema.h"

namespace springwater::ui {
namespace {

std::string summary_of(const RenderPlan& plan) {
    const ExportDef& settings = plan.settings();
    const FrameNumber frames = plan.frames().size();
    if (settings.format == Format::png_still)
        return fmt::format("One picture of {}x{}, at the playhead", settings.width,
                           settings.height);
    const std::string length = fmt::format("{} frames, {:.3g} s", grouped(frames),
                                           static_cast<double>(frames) / settings.fps);
    if (settings.format != Format::sheet)
        return fmt::format("{}, at {}x{}", length, settings.width, settings.height);
    const SheetLayout& sheet = plan.sheet();
    return fmt::format("{}, {} by {} on a sheet of {}x{}", length, sheet.columns, sheet.rows,
                       sheet.size().width, sheet.size().height);
}

}  // namespace

void ExportDialog::draw_controls() {
    if (const RenderJob* const job = exporter_.job()) {
        draw_progress(*job);
        return;
    }
    const RenderPlan* const plan = exporter_.plan();
    const bool needs_ffmpeg = workspace_.scene().exported.is_video();
    if (needs_ffmpeg && !has_ffmpeg_) has_ffmpeg_ = ffmpeg_version().has_value();
    const bool replaces = exporter_.would_replace();
    ImGui::BeginDisabled(plan == nullptr || (needs_ffmpeg && !*has_ffmpeg_));
    ImGui::PushStyleColor(ImGuiCol_Button, packed(palette::selected));
    if (ImGui::Button(
            replaces ? "Export, and replace the file###start" : "Start the export###start",
            {-1, em(1.9F)}))
        exporter_.start();
    ImGui::PopStyleColor();
    ImGui::EndDisabled();
    // What is said here has a place of its own, so that the rows below do not move under the
    // cursor.
    ImGui::PushStyleColor(ImGuiCol_ChildBg, 0);
    const bool lacks_ffmpeg = needs_ffmpeg && !*has_ffmpeg_;
    ImGui::BeginChild("remarks", {0, em(lacks_ffmpeg ? 6.6F : 4.4F)});
    ImGui::PopStyleColor();
    if (lacks_ffmpeg) {
        has_ffmpeg_ = draw_ffmpeg_help();
    } else {
        draw_remarks(replaces);
    }
    const bool overflows = !lacks_ffmpeg && ImGui::GetScrollMaxY() > 0;
    ImGui::EndChild();
    if (overflows && ImGui::IsItemHovered()) {
        ImGui::SetNextWindowSize({em(24), 0});
        ImGui::BeginTooltip();
        draw_remarks(replaces);
        ImGui::EndTooltip();
    }
}

void ExportDialog::draw_remarks(bool replaces) {
    const RenderPlan* const plan = exporter_.plan();
    if (plan == nullptr) {
        wrapped_text(exporter_.problem(), palette::danger);
        return;
    }
    if (replaces)
        wrapped_text(to_utf8(exporter_.file().filename()) + " exists, and will be replaced.",
                     palette::danger);
    for (const std::string& warning : exporter_.warnings())
        wrapped_text("Last export: " + warning, palette::warning);
    wrapped_text(summary_of(*plan), palette::muted);
    for (const std::string& note : plan->notes()) wrapped_text("Note: " + note, palette::warning);
    if (const auto note = plan->encoding().padding_note())
        wrapped_text("Note: " + *note, palette::warning);
}

void ExportDialog::draw_progress(const RenderJob& job) {
    const FrameNumber all = job.plan().frames().size();
    std::string words = fmt::format("Frame {} of {}", job.frames_done(), all);
    if (const std::optional<double> left = exporter_.seconds_left())
        words += fmt::format(", {}:{:02} left", std::lround(*left) / 60, std::lround(*left) % 60);
    if (job.frames_done() == 0) words = "Getting ready…";
    if (job.frames_done() == all) words = "Finishing the file…";
    ImGui::PushStyleColor(ImGuiCol_PlotHistogram, packed(palette::accent));
    ImGui::ProgressBar(static_cast<float>(job.frames_done()) / static_cast<float>(all),
                       {-1, em(1.9F)}, "");
    ImGui::PopStyleColor();
    ImGui::PushStyleColor(ImGuiCol_ChildBg, 0);
    ImGui::BeginChild("remarks", {0, em(4.4F)});
    ImGui::PopStyleColor();
    text(words);
    if (ImGui::Button("Cancel", {em(6.5F), 0})) exporter_.cancel();
    ImGui::EndChild();
}

bool ExportDialog::draw_ffmpeg_help() {
    wrapped_text(fmt::format("Video needs ffmpeg: {}. PNGs and sheets do not.", how_to_get_ffmpeg),
                 palette::warning);
    if (ImGui::Button("Point to ffmpeg…")) {
        browser_.open({.title = "Where is the ffmpeg program?",
                       .start = workspace_.document().folder(),
                       .use = [this](const Path& program) {
                           has_ffmpeg_.reset();
                           return workspace_.notices.attempt([&] { choose_ffmpeg(program); });
                       }});
    }
    ImGui::SameLine();
    return ImGui::Button("Look again") && ffmpeg_version();
}

void ExportDialog::draw_settings() {
    const Item item{&section("export")};
    ImGui::BeginDisabled(exporter_.job() != nullptr);
    rows_.draw(item, item.section->at("format"));
    draw_file_row();
    draw_size_row();
    for (const std::string_view key : {"quality", "codec"}) {
        if (item.uses(workspace_.scene(), item.section->at(key)))
            rows_.draw(item, item.section->at(key));
    }
    if (workspace_.scene().exported.format == Format::sheet) rows_.draw_group(item, "Sheet");
    if (fold("Time", true)) {
        // A still's time is the playhead's.
        for (const Parameter& parameter : item.section->parameters) {
            if (parameter.group == "Time" && parameter.key != "time" &&
                item.uses(workspace_.scene(), parameter))
                rows_.draw(item, parameter);
        }
    }
    if (fold("Picture", true)) rows_.draw_group(item, "Picture");
    if (workspace_.pool() && fold("Into a game")) draw_game_export();
    ImGui::EndDisabled();
}

void ExportDialog::draw_file_row() {
    const Item item{&section("export")};
    const Parameter& parameter = item.section->at("file");
    const ExportDef& settings = workspace_.scene().exported;
    const std::string shown =
        settings.file.empty() ? ""
                              : to_utf8(named_for(settings.format, path_from_utf8(settings.file)));
    Form::begin_row({"file", parameter.help});
    if (icon_button(icon::folder, "Choose where it goes")) {
        browser_.open({.title = "Export to",
                       .extensions = {extension_for(settings.format)},
                       .start = exporter_.file(),
                       .saving = true,
                       .use = [this, item, &parameter](const Path& file) {
                           const bool has_home = workspace_.document().file().has_value();
                           workspace_.set(item, parameter,
                                          to_utf8(has_home ? file.lexically_proximate(
                                                                 workspace_.document().folder())
                                                           : file));
                           return true;
                       }});
    }
    ImGui::SameLine();
    const std::optional<std::string> typed =
        form_.text_box("##file", shown, Form::control_width(), "a new name");
    if (wants_tooltip()) tooltip(to_utf8(exporter_.file()));
    if (typed) workspace_.set(item, parameter, *typed);
    if (Form::end_row(shown.empty() ? "" : "Use a new name in the captures folder each time"))
        workspace_.set(item, parameter, std::string());
}

void ExportDialog::draw_size_row() {
    const Item item{&section("export")};
    const ExportDef& settings = workspace_.scene().exported;
    Form::begin_row({settings.format == Format::sheet ? "cell size" : "size", "In pixels.",
                     "such as 1920x1080 or 720p"});
    std::optional<std::string> size =
        form_.text_box("##size", fmt::format("{}x{}", settings.width, settings.height),
                       Form::control_width() - ImGui::GetFrameHeight() - em(0.2F));
    ImGui::SameLine(0, em(0.2F));
    if (ImGui::BeginCombo("##usual", "", ImGuiComboFlags_NoPreview)) {
        for (const char* const usual :
             {"128x128", "256x256", "512x512", "640x360", "1280x720", "1920x1080", "3840x2160"}) {
            if (ImGui::Selectable(usual)) size = usual;
        }
        ImGui::EndCombo();
    }
    Form::end_row();
    if (!size) return;
    workspace_.notices.attempt([&] {
        const Size chosen = parse_size(*size, "The size");
        workspace_.set(item, std::array{Change{&item.section->at("width"), 1.0 * chosen.width},
                                        Change{&item.section->at("height"), 1.0 * chosen.height}});
    });
}

void ExportDialog::draw_game_export() {
    const std::size_t pool = workspace_.pool()->index;
    wrapped_text(fmt::format("Scripts that move as {} does, at any frame rate.",
                             workspace_.pool()->label(workspace_.scene())),
                 palette::muted);
    for (const auto& [engine, label] :
         {std::pair(Engine::unity, "Unity…"), std::pair(Engine::godot, "Godot…"),
          std::pair(Engine::json, "JSON…")}) {
        if (engine != Engine::unity) ImGui::SameLine();
        if (!ImGui::Button(label, {em(6), 0})) continue;
        const auto write = [this, pool, chosen = engine](const Path& folder) {
            return workspace_.notices.attempt([&] {
                const std::vector<Path> files = export_pool(workspace_.scene(), pool, chosen,
                                                            folder, workspace_.document().files());
                workspace_.notices.tell("Water saved to " + to_utf8(files.front().parent_path()));
            });
        };
        browser_.open({.title = "The folder to write the files in",
                       .start = workspace_.document().folder(),
                       .use = write,
                       .wants_folder = true});
    }
    const ArticleLines lines =
        article_lines(workspace_.shown().pools[pool], workspace_.scene().tick_rate);
    if (ImGui::Button("Copy the constants as C#")) {
        ImGui::SetClipboardText(lines.csharp.c_str());
        workspace_.notices.tell("The constants are on the clipboard");
    }
    tooltip("To paste into a game that runs the tutorial's own loop.", lines.csharp);
    if (lines.warning) wrapped_text("Careful: " + *lines.warning + ".", palette::warning);
}

}  // namespace springwater::ui
