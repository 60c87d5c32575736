#pragma once

#include <cstddef>

/// What has gone through operator new in this program.
namespace springwater::test::heap {

std::size_t allocations();
std::size_t bytes_in_use();

}  // namespace springwater::test::heap
