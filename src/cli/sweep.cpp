
#include "cli/commands.h"
#include "core/error.h"
#include "io/text.h"

namespace springwater::cli {
namespace {

constexpr std::size_t most_cells = 256;

struct Variation {
    std::string key;
    std::vector<std::string> values;
};

/// Splits at commas that are not inside brackets or quotes.
std::vector<std::string> split_values(std::string_view text) {
    std::vector<std::string> values(1);
    int depth = 0;
    char quote = 0;
    for (const char c : text) {
        if (quote != 0) {
            if (c == quote) quote = 0;
        } else if (c == '"' || (c == '\'' && trimmed(values.back()).empty())) {
            quote = c;
        } else if (c == '[' || c == ']') {
            depth += c == '[' ? 1 : -1;
        } else if (c == ',' && depth == 0) {
            values.emplace_back();
            continue;
        }
        values.back() += c;
    }
    for (std::string& value : values) value = std::string(trimmed(value));
    return values;
}

Variation read_variation(std::string_view text) {
    const std::size_t equals = text.find('=');
    if (equals != std::string_view::npos) {
        Variation variation{std::string(trimmed(text.substr(0, equals))),
                            split_values(text.substr(equals + 1))};
        if (std::ranges::none_of(variation.values, &std::string::empty)) return variation;
    }
    throw InputError("--vary {}: write KEY=A,B,C, as in pool.spread=0.02,0.05,0.1", excerpt(text));
}

/// For each cell, row by row, its settings as KEY=VALUE. The first key runs across.
std::vector<std::vector<std::string>> cells_for(const std::vector<Variation>& variations) {
    std::vector<std::vector<std::string>> cells(1);
    for (const Variation& variation : variations) {
        if (cells.size() * variation.values.size() > most_cells)
            throw InputError("too many variations; the limit is {} cells", most_cells);
        std::vector<std::vector<std::string>> more;
        for (const std::string& value : variation.values) {
            for (const std::vector<std::string>& cell : cells)
                more.emplace_back(cell).push_back(variation.key + "=" + value);
        }
        cells = std::move(more);
    }
    return cells;
}

std::string caption_of(const std::vector<std::string>& settings) {
    std::string caption;
    for (std::string setting : settings)
        caption += (caption.empty() ? "" : ",   ") + setting.replace(setting.find('='), 1, " = ");
    return caption;
}

/// Under small cells the keys move to a title, and the captions keep only the values.
CaptionedGrid grid_for(const std::vector<Variation>& variations, Size cell) {
    const auto across = static_cast<int>(variations[0].values.size());
    const bool wraps = variations.size() == 1 && across > 4;
    const int columns = wraps ? static_cast<int>(std::ceil(std::sqrt(across))) : across;
    std::vector<std::string> captions;
    std::vector<std::string> values;
    for (const std::vector<std::string>& settings : cells_for(variations)) {
        captions.push_back(caption_of(settings));
        std::string& bare = values.emplace_back();
        for (const std::string& setting : settings)
            bare += (bare.empty() ? "" : ";  ") + setting.substr(setting.find('=') + 1);
    }
    if (CaptionedGrid::legible(cell, captions)) return {cell, captions, columns};
    return {
        cell, values, columns,
        variations.size() == 1 ? variations[0].key : variations[0].key + ";  " + variations[1].key};
}

}  // namespace

void run_sweep(const SweepCommand& command) {
    if (command.variations.size() > 2)
        throw InputError("a sweep varies one key or two; use --set for the others");
    std::vector<Variation> variations;
    variations.reserve(command.variations.size());
    for (const std::string& text : command.variations) variations.push_back(read_variation(text));
    if (variations.size() == 2 && same_word(variations[0].key, variations[1].key))
        throw InputError("{} is varied twice; give all its values in one --vary",
                         excerpt(variations[0].key));
    RenderCommand cell = command.render;
    if (!cell.size) cell.size = "480x270";
    const SceneText source = find_scene(cell.scene.name);
    std::vector<RenderPlan> plans;
    for (const std::vector<std::string>& settings : cells_for(variations)) {
        SceneArgument varied = cell.scene;
        varied.overrides.insert(varied.overrides.end(), settings.begin(), settings.end());
        plans.push_back(plan_for(cell, varied.load(source, caption_of(settings)), source));
    }
    run_job(cell, plans, grid_for(variations, plans[0].size()));
}

}  // namespace springwater::cli
