#pragma once

#include <cstddef>

namespace lifescope::os {

/// The memory this process can expect to use: the machine's, or less under a resource limit.
size_t availableMemory();

/// Hands memory that has been freed back to the system. Worth calling after dropping a large Pattern.
void releaseFreedMemory();

/// For a large buffer about to be filled: spares it most of its page faults and TLB misses.
void preferHugePages(void* start, size_t bytes);

/// Zeroed pages that cost nothing until touched, and go back to the system when destroyed.
class Pages {
public:
    Pages() = default;
    Pages(Pages&& other) noexcept;
    Pages& operator=(Pages&& other) noexcept;
    ~Pages();

    /// Keeps the contents without copying them, but may move them. Throws OutOfMemory.
    void grow(size_t bytes);

    void* data() const { return data_; }
    size_t size() const { return size_; }

private:
    void* data_ = nullptr;
    size_t size_ = 0;
};

}  // namespace lifescope::os
