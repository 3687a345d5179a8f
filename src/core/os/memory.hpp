#pragma once

#include <cstddef>

namespace lifescope::os {

/// The memory this process can expect to use: the machine's, or less under a resource limit.
size_t availableMemory();

/// Hands memory that has been freed back to the system. Worth calling after dropping a large Pattern.
void releaseFreedMemory();

/// For a large buffer about to be filled: spares it most of its page faults and TLB misses.
void preferHugePages(void* start, size_t bytes);

/// Zeroed memory, aligned to a cache line. A large amount costs nothing until touched, and goes back to the system when
/// destroyed. A small one comes from the heap.
class Pages {
public:
    Pages() = default;
    Pages(Pages&& other) noexcept;
    Pages& operator=(Pages&& other) noexcept;
    ~Pages();

    /// Keeps the contents without copying them, but may move them. Throws OutOfMemory.
    void grow(size_t bytes);
    /// Likewise. It must not grow again.
    void shrink(size_t bytes);

    template <class Value>
    Value* as() const {
        return static_cast<Value*>(data_);
    }
    size_t size() const { return size_; }

private:
    void resize(size_t bytes);

    void* data_ = nullptr;
    size_t size_ = 0;
};

}  // namespace lifescope::os
