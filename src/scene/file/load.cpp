#include "scene/file/load.h"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <map>
#include <ranges>

#include "core/error.h"
#include "core/limits.h"
#include "io/text.h"
#include "scene/edit/checks.h"
#include "scene/file/assignment.h"
#include "scene/file/presets.h"
#include "scene/file/toml.h"
#include "scene/file/toml_scan.h"
#include "scene/file/toml_text.h"
#include "scene/table/schema.h"

namespace springwater {
namespace {

/// A number, or a list of numbers, as --set would take it.
std::optional<std::string> numeric_text(const toml::node& node, int depth = 0) {
    if (const auto* whole = node.as_integer()) return std::to_string(whole->get());
    if (const auto* number = node.as_floating_point()) return fmt::format("{}", number->get());
    if (const auto* quoted = node.as_string()) {
        return parse_number(quoted->get()) ? std::optional(quoted->get()) : std::nullopt;
    }
    const toml::array* const list = node.as_array();
    if (list == nullptr || depth > 1) return std::nullopt;
    std::string text;
    for (const toml::node& element : *list) {
        const std::optional<std::string> part = numeric_text(element, depth + 1);
        if (!part) return std::nullopt;
        text += (text.empty() ? "" : ", ") + *part;
    }
    return fmt::format("[{}]", text);
}

std::optional<Vec2> plain_point(const toml::node& node) {
    const toml::array* const pair = node.as_array();
    if (pair == nullptr || pair->size() != 2) return std::nullopt;
    const std::optional<double> x = (*pair)[0].value<double>();
    const std::optional<double> y = (*pair)[1].value<double>();
    return x && y ? std::optional(Vec2(*x, *y)) : std::nullopt;
}

/// Numbers that TOML has read, and that are of the right shape, need not go through text.
std::optional<Value> plain_value(ValueType type, const toml::node& node) {
    if (type == ValueType::number || type == ValueType::whole || type == ValueType::blend)
        return node.value<double>();
    if (type == ValueType::point) return plain_point(node);
    if (type != ValueType::points || !node.is_array()) return std::nullopt;
    Contour points;
    for (const toml::node& element : *node.as_array()) {
        const std::optional<Vec2> point = plain_point(element);
        if (!point) return std::nullopt;
        points.push_back(*point);
    }
    return points;
}

/// A list of strings as --set would take it.
std::optional<std::string> listed_text(const toml::node& node) {
    if (!node.is_array()) return std::nullopt;
    std::string text;
    for (const toml::node& element : *node.as_array()) {
        if (!element.is_string()) return std::nullopt;
        text.append(element.as_string()->get()).push_back(' ');
    }
    return text;
}

/// The names that can follow `prefix` in a section: its keys and its sub-tables.
std::vector<std::string_view> names_under(const Section& section, std::string_view prefix) {
    std::vector<std::string_view> names;
    for (const Parameter& parameter : section.parameters) {
        if (!parameter.key.starts_with(prefix)) continue;
        const std::string_view rest = parameter.key.substr(prefix.size());
        const std::string_view name = rest.substr(0, rest.find('.'));
        if (std::ranges::find(names, name) == names.end()) names.push_back(name);
    }
    return names;
}

/// The header that a parameter is written under: "[pool.look]".
std::string header_for(const Section& section, std::string_view key) {
    const std::size_t dot = key.rfind('.');
    if (dot == std::string_view::npos) return section.header();
    return fmt::format("[{}.{}]", section.key, key.substr(0, dot));
}

/// For a key that is spelled right but written in the wrong place: where it belongs.
std::optional<std::string> home_of(std::string_view name, const Section& near) {
    const auto home_in = [&](const Section& section) -> std::optional<std::string> {
        for (const Parameter& parameter : section.parameters) {
            const std::string_view last = parameter.key.substr(parameter.key.rfind('.') + 1);
            if (same_word(last, name)) return header_for(section, parameter.key);
        }
        return std::nullopt;
    };
    std::optional<std::string> home = home_in(near);
    for (const Section& section : sections()) {
        if (!home) home = home_in(section);
    }
    return home;
}

/// A scene can hold many bodies, so a message about one says which.
std::string subject_of(const Section& section, const toml::table& table, std::size_t index) {
    if (section.key != "body") return {};
    const std::string_view name = table["name"].value_or(std::string_view());
    return fmt::format("body {}: ", name.empty() ? std::to_string(index) : excerpt(name));
}

/// What a table holds under `path`, however the parts of that are spelled.
const toml::node* find_in(const toml::node& node, std::string_view path) {
    if (!node.is_table()) return nullptr;
    const std::size_t dot = path.find('.');
    for (const auto& [key, inner] : *node.as_table()) {
        if (!same_word(key.str(), path.substr(0, dot))) continue;
        return dot == std::string_view::npos ? &inner : find_in(inner, path.substr(dot + 1));
    }
    return nullptr;
}

/// The last line that gives a value which a conflict blames, or else where its thing begins.
std::optional<std::size_t> line_of(const Conflict& conflict, const toml::table& document) {
    const toml::node* thing = find_in(document, conflict.item.section->key);
    if (thing != nullptr && thing->is_array()) thing = thing->as_array()->get(conflict.item.index);
    if (thing == nullptr) return std::nullopt;
    std::size_t line = thing->source().begin.line;
    for (const std::string_view key : conflict.keys) {
        if (const toml::node* const value = find_in(*thing, key))
            line = std::max<std::size_t>(line, value->source().begin.line);
    }
    return line;
}

/// A value that one of the overrides gave.
struct Override {
    Item item;
    const Parameter* parameter = nullptr;
    std::string_view setting;
};

std::string place_of_setting(std::string_view setting) {
    return "--set " + excerpt(setting);
}

/// Fills a scene from a TOML document and then from overrides.
class SceneReader {
public:
    SceneReader(const SceneText& source, const std::shared_ptr<PictureStore>& pictures)
        : name_(source.name),
          document_(parse_toml(source)),
          values_(source.file.value_or("").parent_path(), pictures),
          typed_values_({}, pictures) {}

    void read() {
        const Item top{&section("")};
        // A later format may have keys that are unknown here, and that is not the news.
        if (const toml::node* const format = find_in(document_, "format"))
            value_of(top, top.section->at("format"), *format);
        read_table(top, document_, "");
    }

    void apply(std::span<const std::string> overrides) {
        // A keyframe's value is read by its key, so keys go first, and act at once.
        const auto sets_key = [](const std::string* setting) {
            return lowered(trimmed(setting->substr(0, setting->find('=')))).ends_with(".key");
        };
        std::vector<const std::string*> ordered;
        ordered.reserve(overrides.size());
        for (const std::string& setting : overrides) ordered.push_back(&setting);
        std::ranges::stable_partition(ordered, sets_key);
        // Each selects by the names that the file gave.
        for (const std::string* const given : ordered) {
            const std::string& setting = *given;
            try {
                for (Assignment& next : read_override(scene_, setting, typed_values_)) {
                    if (sets_key(given)) next.item.set(scene_, *next.parameter, next.value);
                    overrides_.push_back({next.item, next.parameter, setting});
                    deferred_.push_back(std::move(next));
                }
            } catch (const InputError& error) {
                throw InputError(
                    fmt::format("{}: {}", place_of_setting(setting), printable(error.what())));
            }
        }
    }

    Scene finish() {
        // In the table's order, wherever they were written: a material must not undo an override.
        std::vector<const Assignment*> ordered;
        ordered.reserve(deferred_.size());
        for (const Assignment& assignment : deferred_) ordered.push_back(&assignment);
        std::ranges::stable_sort(ordered, {}, &Assignment::parameter);
        for (const Assignment* next : ordered)
            next->item.set(scene_, *next->parameter, next->value);
        if (const std::optional<Conflict> conflict = find_conflict(scene_)) {
            throw InputError(
                fmt::format("{}: {}", place_of(*conflict), printable(conflict->message)));
        }
        return std::move(scene_);
    }

private:
    /// The override that caused a conflict, or else its place in the file.
    std::string place_of(const Conflict& conflict) const {
        const std::optional<std::size_t> line = line_of(conflict, document_);
        for (const Override& given : overrides_ | std::views::reverse) {
            if (given.item == conflict.item &&
                std::ranges::count(conflict.keys, given.parameter->key) > 0)
                return place_of_setting(given.setting);
        }
        return line ? fmt::format("{}:{}", name_, *line) : name_;
    }

    [[noreturn]] void fail(const toml::node& node, std::string_view message) const {
        throw InputError(
            fmt::format("{}:{}: {}", name_, node.source().begin.line, printable(message)));
    }

    void assign(Item item, const Parameter& parameter, const toml::node& node) {
        Value value = value_of(item, parameter, node);
        item.set(scene_, parameter, value);

        if (has_material_) deferred_.push_back({item, &parameter, std::move(value)});
    }

    Value value_of(Item item, const Parameter& parameter, const toml::node& node) {
        const ValueType type = parameter.field.type;
        if (std::optional<Value> value = plain_value(type, node); value && parameter.allows(*value))
            return std::move(*value);
        try {
            if (const auto* text = node.as_string())
                return values_.read(scene_, item, parameter, text->get());
            if (const auto* flag = node.as_boolean()) {
                if (type == ValueType::flag) return flag->get();
                refuse(parameter, flag->get() ? "true" : "false");
            }
            if (type == ValueType::colors) {
                const std::optional<std::string> words = listed_text(node);
                if (!words) refuse(parameter, "anything else; put each colour in quotes");
                return values_.read(parameter, *words);
            }
            const std::optional<std::string> numbers = numeric_text(node);
            if (!numbers && node.is_array()) refuse(parameter, "a list that holds something else");
            if (!numbers) refuse(parameter, node.is_value() ? "a date or time" : "a table");
            // An unquoted 0x3fa7e0 or 123 is a number to TOML, and must not pass as a colour.
            if (type == ValueType::color || type == ValueType::text || type == ValueType::picture) {
                refuse(parameter, node.is_array() ? "a list" : "a number; put it in quotes");
            }
            return values_.read(parameter, *numbers);
        } catch (const InputError& error) {
            fail(node, subject_ + error.what());
        }
    }

    void read_section(const Section& section, const toml::node& node) {
        has_material_ = section.find("material") != nullptr;
        const toml::array* const array = node.as_array();
        if (array == nullptr) {
            read_item(section, node, 0);
            return;
        }
        if (!section.list && array->size() != 1) {
            fail(node, fmt::format("a scene has one {}, in single brackets", section.header()));
        }
        if (array->size() > most_in_file(section)) {
            fail((*array)[most_in_file(section)], too_many(section));
        }
        while (section.list && section.size(scene_) > 0) section.list->erase(scene_, 0);
        for (std::size_t index = 0; index < array->size(); ++index) {
            read_item(section, (*array)[index], index);
        }
    }

    void read_item(const Section& section, const toml::node& node, std::size_t index) {
        if (!node.is_table()) {
            fail(node, fmt::format("{} is a section; write {} on a line of its own, with its keys "
                                   "below it",
                                   section.key, section.header()));
        }
        if (index == section.size(scene_)) section.list->append(scene_);

        subject_ = subject_of(section, *node.as_table(), index);
        read_table({&section, index}, *node.as_table(), "");
        subject_.clear();
    }

    /// What a table may hold.
    const std::vector<std::string_view>& known_names(const Section& of, const std::string& prefix) {
        std::vector<std::string_view>& known = known_names_[{&of, prefix}];
        if (!known.empty()) return known;
        known = names_under(of, prefix);
        if (of.key.empty()) {
            for (const Section& section : sections().subspan(1)) known.push_back(section.key);
        }
        return known;
    }

    void read_table(Item item, const toml::table& table, const std::string& prefix) {
        const std::vector<std::string_view>& known = known_names(*item.section, prefix);
        const bool top_level = item.section->key.empty();
        std::vector<std::string_view> seen;
        for (const auto& [key, node] : table) {
            const std::string_view written = key.str();
            const auto name = std::ranges::find_if(
                known, [&](std::string_view candidate) { return same_word(candidate, written); });
            if (name == known.end()) fail(node, unknown(written, *item.section, prefix, known));
            if (std::ranges::count(seen, *name) > 0) {
                fail(node, fmt::format("{} is given twice, in two spellings; keep one", *name));
            }
            seen.push_back(*name);
            const std::string path = prefix + std::string(*name);
            if (const Parameter* const parameter = item.section->find(path)) {
                // A keyframe's value is read by its key, whichever of them comes first.
                if (const toml::node* const keyed =
                        parameter->field.type == ValueType::blend ? find_in(table, "key") : nullptr)
                    assign(item, item.section->at("key"), *keyed);
                assign(item, *parameter, node);
            } else if (top_level) {
                read_section(section(*name), node);
            } else if (node.is_table()) {
                read_table(item, *node.as_table(), path + ".");
            } else {
                fail(node, fmt::format("{} is a section; write [{}.{}] on a line of its own, with "
                                       "its keys below it",
                                       *name, item.section->key, path));
            }
        }
    }

    static std::string unknown(std::string_view name, const Section& section,
                               std::string_view prefix, std::span<const std::string_view> known) {
        const std::optional<std::string> home = home_of(name, section);
        const bool at_top = section.key.empty();
        return fmt::format("unknown key {} {} {}; {}", excerpt(name), at_top ? "at" : "in",
                           header_for(section, prefix),
                           home ? "it belongs in " + *home : suggestion(name, known));
    }

    std::string name_;
    toml::table document_;
    std::string subject_;        ///< Begins a message about a value of the thing being read.
    bool has_material_ = false;  ///< Whether the section being read has one.
    Scene scene_;
    ValueReader values_;
    ValueReader typed_values_;  ///< A path after --set is from where the command was typed.
    std::map<std::pair<const Section*, std::string>, std::vector<std::string_view>> known_names_;
    std::vector<Override> overrides_;
    std::deque<Assignment> deferred_;  ///< The overrides, and all that a material could undo.
};

}  // namespace

SceneText read_scene_file(const Path& file) {
    return {read_file(file, limits::scene_bytes), to_utf8(file), file};
}

SceneText find_scene(std::string_view name) {
    const Path file = path_from_utf8(name);
    std::error_code unreadable;
    const bool exists = std::filesystem::exists(file, unreadable);
    if (!exists || std::filesystem::is_directory(file, unreadable)) {
        if (const std::optional<SceneText> preset = find_preset(name)) return *preset;
    }
    if (exists) return read_scene_file(file);
    throw InputError(fmt::format("there is no file or preset {}; check the path, or {}",
                                 in_quotes(name), "use a preset: " + alternatives(preset_names())));
}

Scene parse_scene(const SceneText& source, std::span<const std::string> overrides,
                  const std::shared_ptr<PictureStore>& pictures) {
    SceneReader reader(source, pictures);
    reader.read();
    reader.apply(overrides);
    return reader.finish();
}

}  // namespace springwater
