#pragma once

#include <vector>

namespace springwater {

/// An empty list that will not allocate until it is longer than this.
template <typename T>
std::vector<T> with_room(std::size_t count) {
    std::vector<T> list;
    list.reserve(count);
    return list;
}

}  // namespace springwater
