#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <type_traits>
#include <utility>

#include "scene/table/parameter.h"

/// Makes the accessors of the parameter table from member pointers.
namespace springwater::table {

template <typename T>
inline constexpr bool is_optional = false;
template <typename T>
inline constexpr bool is_optional<std::optional<T>> = true;

template <typename T>
constexpr ValueType type_of() {
    if constexpr (is_optional<T>) return type_of<typename T::value_type>();
    if constexpr (std::same_as<T, bool>) return ValueType::flag;
    if constexpr (std::integral<T>) return ValueType::whole;
    if constexpr (std::is_enum_v<T>) return ValueType::choice;
    if constexpr (std::same_as<T, Vec2>) return ValueType::point;
    if constexpr (std::same_as<T, Contour>) return ValueType::points;
    if constexpr (std::same_as<T, Color>) return ValueType::color;
    if constexpr (std::same_as<T, std::vector<Color>>) return ValueType::colors;
    if constexpr (std::same_as<T, std::string>) return ValueType::text;
    if constexpr (std::same_as<T, Picture>) return ValueType::picture;
    if constexpr (std::same_as<T, Blend>) return ValueType::blend;
    return ValueType::number;
}

template <typename T>
Value to_value(const T& member) {
    if constexpr (is_optional<T>) {
        return member ? to_value(*member) : Automatic{};
    } else if constexpr (type_of<T>() == ValueType::whole) {
        return static_cast<double>(member);
    } else if constexpr (type_of<T>() == ValueType::choice) {
        return Choice{static_cast<std::size_t>(member)};
    } else if constexpr (type_of<T>() == ValueType::blend) {
        return value_of(member);
    } else {
        return member;
    }
}

template <typename T>
T from_value(const Value& value) {
    if constexpr (is_optional<T>) {
        if (std::holds_alternative<Automatic>(value)) return std::nullopt;
        return from_value<typename T::value_type>(value);
    } else if constexpr (type_of<T>() == ValueType::whole) {
        return static_cast<T>(std::get<double>(value));
    } else if constexpr (type_of<T>() == ValueType::choice) {
        return static_cast<T>(std::get<Choice>(value).index);
    } else if constexpr (type_of<T>() == ValueType::blend) {
        return *blend_of(value);
    } else {
        return std::get<T>(value);
    }
}

/// Follows a chain of member pointers, taking element `item` of a list on the way.
template <auto First, auto... Rest>
auto& follow(auto& owner, [[maybe_unused]] std::size_t item) {
    auto& member = owner.*First;
    if constexpr (sizeof...(Rest) == 0) {
        return member;
    } else if constexpr (requires { member.at(item); }) {
        return follow<Rest...>(member.at(item), item);
    } else {
        return follow<Rest...>(member, item);
    }
}

template <auto... Members>
using MemberType = std::remove_cvref_t<decltype(follow<Members...>(std::declval<Scene&>(), 0))>;

template <auto... Members>
inline constexpr const MemberId* last_member = std::array{&member_id<Members>...}.back();

/// The member at the end of a chain that starts at Scene: `field<&Scene::pools, &PoolDef::top>`.
template <auto... Members>
inline constexpr Field field{
    .type = type_of<MemberType<Members...>>(),
    .member = last_member<Members...>,
    .optional = is_optional<MemberType<Members...>>,
    .get = [](const Scene& scene,
              std::size_t item) { return to_value(follow<Members...>(scene, item)); },
    .set =
        [](Scene& scene, std::size_t item, const Value& value) {
            follow<Members...>(scene, item) = from_value<MemberType<Members...>>(value);
        }};

template <auto List>
void erase_items(Scene& scene, std::span<const std::size_t> items) {
    std::size_t item = 0;
    std::erase_if(scene.*List,
                  [&](const auto&) { return std::ranges::binary_search(items, item++); });
}

template <auto List>
inline constexpr ListAccess list_of{.size = [](const Scene& scene) { return (scene.*List).size(); },
                                    .append = [](Scene& scene) { (scene.*List).emplace_back(); },
                                    .erase = erase_items<List>};

}  // namespace springwater::table
