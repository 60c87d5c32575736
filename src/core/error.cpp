#include "core/error.h"

#include <fmt/format.h>

#include <cstdlib>

namespace springwater {

void broken_contract(std::string_view what, std::source_location where) {
    fmt::print(stderr, "springwater has a bug: expected {} ({}:{})\n", what, where.file_name(),
               where.line());
    std::abort();
}

}  // namespace springwater
