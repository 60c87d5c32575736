#include "scene/table/field.h"

namespace springwater::table {

void add_group(Section& section, std::string_view heading, std::vector<Parameter> rows,
               Affects affects) {
    for (Parameter& row : rows) {
        row.group = heading;
        if (affects == Affects::look || section.affects == Affects::look)
            row.affects = Affects::look;
        section.parameters.push_back(std::move(row));
    }
}

Parameter name_row(Field field, std::string_view help) {
    return {.key = "name", .field = field, .role = Role::name, .help = help};
}

Parameter position_row(Field field, std::string_view help) {
    return {.key = "position",
            .field = field,
            .role = Role::position,
            .unit = "units",
            .range = anywhere,
            .help = help};
}

Parameter time_row(Field field, std::string_view help) {
    return {.key = "time",
            .field = field,
            .role = Role::time,
            .unit = "seconds",
            .range = {0, limits::duration},
            .slider = Range{0, 20},
            .steady = true,
            .help = help};
}

Parameter duration_row(std::string_view key, Field field, std::string_view help) {
    Parameter row = time_row(field, help);
    row.key = key;
    row.role = Role::duration;
    return row;
}

Parameter pool_row(Field field, std::string_view help) {
    return {.key = "pool", .field = field, .role = Role::pool, .help = help};
}

Parameter z_row(std::string_view key, Field field, std::string_view help) {
    return {.key = key, .field = field, .range = any_z, .slider = Range{-10, 10}, .help = help};
}

Parameter coordinate_row(std::string_view key, Field field, double reach, std::string_view help) {
    return {.key = key,
            .field = field,
            .unit = "units",
            .range = anywhere,
            .slider = Range{-reach, reach},
            .help = help};
}

Parameter always_saved(Parameter row) {
    row.always_saved = true;
    return row;
}

Parameter look_only(Parameter row) {
    row.affects = Affects::look;
    return row;
}

}  // namespace springwater::table
