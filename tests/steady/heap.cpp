#include "steady/heap.h"

#include <malloc.h>

#include <atomic>
#include <cstdlib>
#include <new>

namespace springwater::test::heap {
namespace {

struct Totals {
    std::atomic<std::size_t> allocations;
    std::atomic<std::size_t> bytes;
};

Totals& totals() {
    static Totals totals;
    return totals;
}

}  // namespace

std::size_t allocations() {
    return totals().allocations;
}

std::size_t bytes_in_use() {
    return totals().bytes;
}

}  // namespace springwater::test::heap

[[gnu::noinline]] void* operator new(std::size_t size) {
    void* const block = std::malloc(size);
    if (block == nullptr) throw std::bad_alloc();
    ++springwater::test::heap::totals().allocations;
    springwater::test::heap::totals().bytes += malloc_usable_size(block);
    return block;
}

// A sanitizer's own would not go through the one above.
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    try {
        return operator new(size);
    } catch (const std::bad_alloc&) {
        return nullptr;
    }
}

[[gnu::noinline]] void operator delete(void* block) noexcept {
    springwater::test::heap::totals().bytes -= malloc_usable_size(block);
    std::free(block);
}

void operator delete(void* block, std::size_t /*size*/) noexcept {
    operator delete(block);
}
