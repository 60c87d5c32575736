#include "ui/panels/export_page.h"

#include <fmt/format.h>

#include "capture/ffmpeg.h"
#include "scene/table/schema.h"
#include "ui/toolkit/widgets.h"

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

void ExportPage::draw_controls() {
    if (const RenderJob* const job = exporter_.job()) {
        draw_progress(*job);
        return;
    }
    const bool needs_ffmpeg = workspace_.scene().exported.is_video();
    if (needs_ffmpeg && !has_ffmpeg_) has_ffmpeg_ = ffmpeg_version().has_value();
    const bool replaces = exporter_.would_replace();
    const bool lacks_ffmpeg = needs_ffmpeg && !*has_ffmpeg_;
    ImGui::BeginDisabled(exporter_.plan() == nullptr || lacks_ffmpeg);
    if (button(replaces ? "Export, and replace the file###start" : "Start the export###start",
               {-1, em(1.9F)}, palette::selected))
        exporter_.start();
    ImGui::EndDisabled();
    // What is said here has a place of its own, so that the rows below do not move under the
    // cursor.
    ImGui::BeginChild("remarks", {0, em(lacks_ffmpeg ? 6.6F : 4.4F)});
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

void ExportPage::draw_remarks(bool replaces) {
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

void ExportPage::draw_progress(const RenderJob& job) {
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
    ImGui::BeginChild("remarks", {0, em(4.4F)});
    text(words);
    if (button("Cancel", {em(6.5F), 0})) exporter_.cancel();
    ImGui::EndChild();
}

bool ExportPage::draw_ffmpeg_help() {
    wrapped_text(fmt::format("Video needs ffmpeg: {}. PNGs and sheets do not.", how_to_get_ffmpeg),
                 palette::warning);
    if (button("Point to ffmpeg…")) {
        browser_.open({.title = "Where is the ffmpeg program?",
                       .start = workspace_.document().folder(),
                       .use = [this](const Path& program) {
                           has_ffmpeg_.reset();
                           return workspace_.notices.attempt([&] { choose_ffmpeg(program); });
                       }});
    }
    ImGui::SameLine();
    return button("Look again") && ffmpeg_version();
}

void ExportPage::draw_settings() {
    const Item item = item_of(ItemKind::exported);
    ImGui::BeginDisabled(exporter_.job() != nullptr);
    rows_.draw(item, parameter_of<&ExportDef::format>());
    draw_file_row();
    const ExportDef settings = workspace_.scene().exported;
    const bool sheet = settings.format == Format::sheet;
    if (const auto size = form_.size_row(sheet ? "cell size" : "size", "In pixels.",
                                         {settings.width, settings.height}))
        workspace_.set(item,
                       std::array{Change{&parameter_of<&ExportDef::width>(), 1.0 * size->width},
                                  Change{&parameter_of<&ExportDef::height>(), 1.0 * size->height}});
    rows_.draw(item, parameter_of<&ExportDef::quality>());
    rows_.draw(item, parameter_of<&ExportDef::codec>());
    if (sheet) rows_.draw_group(item, "Sheet");
    // A still's time is the playhead's.
    if (fold("Time", true)) rows_.draw_group(item, "Time", &parameter_of<&ExportDef::time>());
    if (fold("Picture", true)) rows_.draw_group(item, "Picture");
    if (workspace_.pool() && fold("Into a game")) draw_game_export();
    ImGui::EndDisabled();
}

void ExportPage::draw_file_row() {
    const Item item = item_of(ItemKind::exported);
    const Parameter& parameter = parameter_of<&ExportDef::file>();
    const ExportDef& settings = workspace_.scene().exported;
    const std::string shown =
        settings.file.empty() ? ""
                              : to_utf8(named_for(settings.format, path_from_utf8(settings.file)));
    Form::begin_row({"file", parameter.help});
    if (icon_button(icon::folder, "Choose where it goes")) {
        browser_.open({.title = "Export to",
                       .purpose = FileBrowser::Purpose::save,
                       .extensions = {extension_for(settings.format)},
                       .start = exporter_.file(),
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
        form_.text_box("file", shown, Form::control_width(), "a new name");
    if (wants_tooltip()) tooltip(to_utf8(exporter_.file()));
    if (typed) workspace_.set(item, parameter, *typed);
    if (Form::end_row(shown.empty() ? "" : "Use a new name in the captures folder each time"))
        workspace_.set(item, parameter, std::string());
}

void ExportPage::draw_game_export() {
    const Item pool = *workspace_.pool();
    wrapped_text(fmt::format("Scripts that move as {} does, at any frame rate.",
                             pool.label(workspace_.scene())),
                 palette::muted);
    for (const auto& [engine, label] :
         {std::pair(Engine::unity, "Unity…"), std::pair(Engine::godot, "Godot…"),
          std::pair(Engine::json, "JSON…")}) {
        if (engine != Engine::unity) ImGui::SameLine();
        if (!button(label, {em(6), 0})) continue;
        const auto write = [this, pool, chosen = engine](const Path& folder) {
            return workspace_.notices.attempt([&] {
                // The scene may have been reloaded while the dialog was open.
                if (!pool.exists(workspace_.scene())) throw InputError("that pool is gone");
                const std::vector<Path> files = export_pool(workspace_.scene(), pool.index, chosen,
                                                            folder, workspace_.document().files());
                workspace_.notices.tell("Water saved to " + to_utf8(files.front().parent_path()));
            });
        };
        browser_.open({.title = "The folder to write the files in",
                       .purpose = FileBrowser::Purpose::folder,
                       .start = workspace_.document().folder(),
                       .use = write});
    }
    const ArticleLines lines =
        article_lines(workspace_.shown().pools[pool.index], workspace_.scene().tick_rate);
    if (button("Copy the constants as C#")) {
        ImGui::SetClipboardText(lines.csharp.c_str());
        workspace_.notices.tell("The constants are on the clipboard");
    }
    tooltip("To paste into a game that runs the tutorial's own loop.", lines.csharp);
    if (lines.warning) wrapped_text("Careful: " + *lines.warning + ".", palette::warning);
}

}  // namespace springwater::ui
