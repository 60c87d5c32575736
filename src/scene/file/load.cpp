#include "scene/file/load.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <deque>
#include <ranges>

#include "core/error.h"
#include "io/embedded.h"
#include "io/text.h"
#include "scene/edit/checks.h"
#include "scene/file/assignment.h"
#include "scene/file/toml_text.h"
#include "scene/ground.h"
#include "scene/table/schema.h"
#include "scene/table/target.h"

namespace springwater {
namespace {

/// It may be in quotes.
std::optional<double> number_in(const toml::node& node) {
    if (const auto* whole = node.as_integer()) return static_cast<double>(whole->get());
    if (const auto* quoted = node.as_string()) return parse_number(quoted->get());
    return node.value_exact<double>();
}

std::optional<Vec2> point_in(const toml::node& node) {
    const toml::array* const pair = node.as_array();
    if (pair == nullptr || pair->size() != 2) return std::nullopt;
    const std::optional<double> x = number_in((*pair)[0]);
    const std::optional<double> y = number_in((*pair)[1]);
    return x && y ? std::optional(Vec2(*x, *y)) : std::nullopt;
}

/// One point alone needs no outer brackets.
std::optional<Contour> points_in(const toml::array& list) {
    if (const std::optional<Vec2> only = point_in(list)) return Contour{*only};
    Contour points;
    for (const toml::node& element : list) {
        const std::optional<Vec2> point = point_in(element);
        if (!point) return std::nullopt;
        points.push_back(*point);
    }
    return points;
}

/// Throws InputError.
Value list_value(const Parameter& parameter, const toml::array& list, ValueReader& texts) {
    std::optional<Value> value;
    const ValueType type = parameter.field.type;
    if (type == ValueType::point || type == ValueType::blend) {
        value = point_in(list);
    } else if (type == ValueType::points) {
        value = points_in(list);
    } else if (type == ValueType::colors) {
        std::vector<Color> colors;
        for (const toml::node& element : list) {
            if (!element.is_string()) refuse(parameter, "anything else; put each colour in quotes");
            const Value more = texts.read(parameter, element.as_string()->get());
            std::ranges::copy(std::get<std::vector<Color>>(more), std::back_inserter(colors));
        }
        value = colors;
    } else {
        refuse(parameter, "a list");
    }
    if (!value) refuse(parameter, "a list that holds something else");
    if (!parameter.allows(*value)) refuse(parameter, excerpt(parameter.spelled(*value)));
    return *value;
}

/// Of anything but a string. Throws InputError.
Value value_in(const toml::node& node, const Parameter& parameter, ValueReader& texts) {
    if (node.is_array()) return list_value(parameter, *node.as_array(), texts);
    const ValueType type = parameter.field.type;
    if (const auto* flag = node.as_boolean()) {
        if (type != ValueType::flag) refuse(parameter, flag->get() ? "true" : "false");
        return flag->get();
    }
    const std::optional<double> number = number_in(node);
    if (!number) refuse(parameter, node.is_table() ? "a table" : "a date or time");
    // An unquoted 0x3fa7e0 or 123 is a number to TOML, and must not pass as a colour.
    if (type == ValueType::color || type == ValueType::colors || type == ValueType::text ||
        type == ValueType::picture)
        refuse(parameter, "a number; put it in quotes");
    const bool numeric =
        type == ValueType::number || type == ValueType::whole || type == ValueType::blend;
    if (!numeric || !parameter.allows(*number)) refuse(parameter, fmt::format("{}", *number));
    return *number;
}

/// What one of a section's tables may hold: keys, and further tables.
std::vector<std::string_view> names_in(const Section& section, std::string_view sub_table) {
    std::vector<std::string_view> names;
    for (const Parameter& parameter : section.parameters) {
        if (parameter.sub_table() == sub_table) {
            names.push_back(parameter.last_word());
        } else if (sub_table.empty() && std::ranges::count(names, parameter.sub_table()) == 0) {
            names.push_back(parameter.sub_table());
        }
    }
    if (section.kind != ItemKind::world) return names;
    for (const Section& inner : sections().subspan(1)) names.push_back(inner.key);
    return names;
}

std::string unknown_key_in(const Section& section, std::string_view sub_table,
                           std::string_view name) {
    const std::string complaint =
        fmt::format("unknown key {} {} {}", excerpt(name),
                    section.kind == ItemKind::world ? "at" : "in", section.header(sub_table));
    // It may be spelled right, and written in the wrong place.
    for (const std::span<const Section> homes : {std::span(&section, 1), sections()}) {
        for (const Section& home : homes) {
            for (const Parameter& parameter : home.parameters) {
                if (same_word(parameter.last_word(), name))
                    return complaint + "; it belongs in " + home.header(parameter.sub_table());
            }
        }
    }
    return complaint + "; " + suggestion(name, names_in(section, sub_table));
}

std::string too_many(const Section& list) {
    return fmt::format(
        "too many {}; the limit is {}{}", list.header(), list.most_items,
        list.kind == ItemKind::body ? fmt::format(", and {} bodies at once", limits::bodies) : "");
}

/// Without TOML's quotes, which a shell may have left on, or a word processor's.
std::string_view unquoted(std::string_view text) {
    using Pair = std::array<std::string_view, 2>;
    for (const auto& [open, close] :
         {Pair{"\"", "\""}, Pair{"'", "'"}, Pair{"“", "”"}, Pair{"‘", "’"}, Pair{"„", "“"}}) {
        if (text.size() >= 2 * open.size() && text.starts_with(open) && text.ends_with(close))
            return text.substr(open.size(), text.size() - 2 * open.size());
    }
    return text;
}

/// One `--set KEY=VALUE`.
struct Override {
    std::string_view setting;  ///< All of it.
    const Parameter* parameter = nullptr;
    std::vector<Item> items;  ///< The things that KEY selects.
    std::string_view text;    ///< VALUE.
};

/// Its InputErrors leave the place to the caller.
Override read_override(std::string_view setting, Selector& select) {
    const std::size_t equals = setting.find('=');
    if (equals == std::string_view::npos)
        throw InputError("write KEY=VALUE, as in pool.spread=0.1");
    const Target target = read_target(trimmed(setting.substr(0, equals)));
    return {setting, target.parameter, select(target),
            unquoted(trimmed(setting.substr(equals + 1)))};
}

[[noreturn]] void refuse_at(std::string_view place, std::string_view message) {
    throw InputError("{}: {}", place, printable(message));
}

/// Fills a scene from a TOML document and then from overrides.
class SceneReader {
public:
    SceneReader(const SceneText& source, const std::shared_ptr<PictureStore>& pictures)
        : name_(source.name),
          document_(parse_toml(source)),
          texts_(source.file.value_or("").parent_path(), pictures),
          typed_texts_({}, pictures) {}

    Scene read(std::span<const std::string> settings) {
        const Item top = item_of(ItemKind::world);
        // A later format may have keys that are unknown here, and that is not the news.
        const Parameter& format = parameter_of<&Scene::format>();
        for (const auto& [key, node] : document_) {
            if (same_word(key.str(), format.key)) assign({top, &format, &node});
        }
        read_item(top, document_);
        apply(settings);
        place_contained_pools(scene_);
        if (const std::optional<Conflict> conflict = find_conflict(scene_))
            refuse_at(place_of(*conflict), conflict->message);
        return std::move(scene_);
    }

private:
    /// A value that the file gives. With no parameter, it is where the thing begins.
    struct Entry {
        Item item;
        const Parameter* parameter = nullptr;
        const toml::node* node = nullptr;
    };

    [[noreturn]] void fail(const toml::node& node, std::string_view message) const {
        refuse_at(fmt::format("{}:{}", name_, node.source().begin.line), message);
    }

    const toml::table& as_table(const toml::node& node, const Section& section,
                                std::string_view sub_table = {}) const {
        if (node.is_table()) return *node.as_table();
        fail(node,
             fmt::format("{} is a section; write {} on a line of its own, with its keys below it",
                         sub_table.empty() ? section.key : sub_table, section.header(sub_table)));
    }

    void read_section(const Section& section, const toml::node& node) {
        const toml::array* const array = node.as_array();
        const std::size_t count = array == nullptr ? 1 : array->size();
        if (!section.list && count != 1)
            fail(node, fmt::format("a scene has one {}, in single brackets", section.header()));
        if (count > section.most_items) fail((*array)[section.most_items], too_many(section));
        if (section.kind == ItemKind::pool) scene_.pools.clear();
        for (Item item{&section}; item.index < count; ++item.index) {
            const toml::table& table =
                as_table(array == nullptr ? node : (*array)[item.index], section);
            if (section.list) section.list->append(scene_);
            entries_.push_back({item, nullptr, &table});
            read_item(item, table);
        }
    }

    void read_item(Item item, const toml::table& table) {
        std::vector<Entry> own;
        gather(item, table, {}, own);
        // In the table's order: a name comes first, a material before the look that it starts, and
        // a keyframe's key before its value.
        std::ranges::sort(own, {}, &Entry::parameter);
        for (const Entry& entry : own) assign(entries_.emplace_back(entry));
    }

    /// Adds a table's values to `own`. The top level's sections are read at once.
    void gather(Item item, const toml::table& table, std::string_view sub_table,
                std::vector<Entry>& own) {
        const Section& section = *item.section;
        const std::vector<std::string_view> known = names_in(section, sub_table);
        std::vector<std::string_view> seen;
        for (const auto& [key, node] : table) {
            const std::string_view written = key.str();
            const auto name = std::ranges::find_if(
                known, [&](std::string_view candidate) { return same_word(candidate, written); });
            if (name == known.end()) fail(node, unknown_key_in(section, sub_table, written));
            if (std::ranges::count(seen, *name) > 0)
                fail(node, fmt::format("{} is given twice, in two spellings; keep one", *name));
            seen.push_back(*name);
            const std::string path =
                sub_table.empty() ? std::string(*name) : fmt::format("{}.{}", sub_table, *name);
            if (const Parameter* const parameter = section.find(path)) {
                own.push_back({item, parameter, &node});
            } else if (section.kind == ItemKind::world) {
                read_section(*find_section(*name), node);
            } else {
                gather(item, as_table(node, section, *name), *name, own);
            }
        }
    }

    void assign(const Entry& entry) {
        const auto [item, parameter, node] = entry;
        try {
            const auto* const text = node->as_string();
            item.set(scene_, *parameter,
                     text != nullptr ? texts_.read(scene_, item, *parameter, text->get())
                                     : value_in(*node, *parameter, texts_));
        } catch (const InputError& error) {
            // A scene can hold many bodies, so a message about one says which.
            fail(*node,
                 (item.kind() == ItemKind::body ? item.label(scene_) + ": " : "") + error.what());
        }
    }

    void apply(std::span<const std::string> settings) {
        std::string_view current;
        try {
            // Each selects by the names that the file gave, and they too go in the table's order.
            Selector select(scene_);
            for (const std::string& setting : settings)
                overrides_.push_back(read_override(current = setting, select));
            std::ranges::stable_sort(overrides_, {}, &Override::parameter);
            for (const Override& given : overrides_) {
                current = given.setting;
                const Parameter& parameter = *given.parameter;
                for (const Item item : given.items) {
                    item.set(scene_, parameter,
                             typed_texts_.read(scene_, item, parameter, given.text));
                    if (parameter.is<&PoolDef::material>()) assign_again_after(item, parameter);
                }
            }
        } catch (const InputError& error) {
            refuse_at("--set " + excerpt(current), error.what());
        }
    }

    /// A material must not undo the look that the file gave.
    void assign_again_after(Item item, const Parameter& material) {
        for (const Entry& entry : entries_) {
            if (entry.item == item && std::greater()(entry.parameter, &material)) assign(entry);
        }
    }

    /// The override that caused a conflict. Or else the last line that gives a value which it
    /// blames, or where its thing begins.
    std::string place_of(const Conflict& conflict) const {
        const auto blamed = [&](const Parameter* key) {
            return std::ranges::count(conflict.keys, key) > 0;
        };
        for (const Override& given : overrides_ | std::views::reverse) {
            if (blamed(given.parameter) && std::ranges::count(given.items, conflict.item) > 0)
                return "--set " + excerpt(given.setting);
        }
        std::size_t line = 0;
        for (const Entry& entry : entries_) {
            if (entry.item == conflict.item &&
                (entry.parameter == nullptr || blamed(entry.parameter)))
                line = std::max<std::size_t>(line, entry.node->source().begin.line);
        }
        return line > 0 ? fmt::format("{}:{}", name_, line) : name_;
    }

    std::string name_;
    toml::table document_;
    Scene scene_;
    ValueReader texts_;
    ValueReader typed_texts_;  ///< A path after --set is from where the command was typed.
    std::deque<Entry> entries_;
    std::vector<Override> overrides_;
};

}  // namespace

std::vector<std::string_view> preset_names() {
    std::vector<std::string_view> names;
    for (const EmbeddedFile& file : preset_files())
        names.push_back(file.name.substr(0, file.name.rfind('.')));
    return names;
}

std::optional<SceneText> find_preset(std::string_view name) {
    const std::optional<std::string_view> text =
        find_embedded(preset_files(), lowered(name) + ".toml");
    if (!text) return std::nullopt;
    return SceneText{std::string(*text), lowered(name)};
}

SceneText read_scene_file(const Path& file) {
    return {read_file(file, limits::scene_bytes), to_utf8(file), file};
}

SceneText find_scene(std::string_view name) {
    const Path file = path_from_utf8(name);
    const bool exists = is_there(file);
    if (!exists || is_folder(file)) {
        if (const std::optional<SceneText> preset = find_preset(name)) return *preset;
    }
    if (exists) return read_scene_file(file);
    throw InputError("there is no file or preset {}; check the path, or {}", in_quotes(name),
                     "use a preset: " + alternatives(preset_names()));
}

Scene parse_scene(const SceneText& source, std::span<const std::string> overrides,
                  const std::shared_ptr<PictureStore>& pictures) {
    return SceneReader(source, pictures).read(overrides);
}

}  // namespace springwater
