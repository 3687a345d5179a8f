#include "core/os/memory.hpp"

#include <malloc.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <memory>
#include <utility>

#include "core/error.hpp"

namespace lifescope::os {
namespace {

constexpr size_t fewestMappedBytes = 1 << 16;

}  // namespace

size_t availableMemory() {
    size_t bytes = static_cast<size_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
    for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
        rlimit limit{};
        if (getrlimit(resource, &limit) == 0) bytes = std::min<size_t>(bytes, limit.rlim_cur);
    }
    size_t containerLimit = 0;
    if (std::ifstream("/sys/fs/cgroup/memory.max") >> containerLimit) bytes = std::min(bytes, containerLimit);
    return bytes;
}

void releaseFreedMemory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

void preferHugePages(void* start, size_t bytes) {
    const auto page = static_cast<size_t>(sysconf(_SC_PAGESIZE));
    if (std::align(page, page, start, bytes)) madvise(start, bytes / page * page, MADV_HUGEPAGE);
}

Pages::Pages(Pages&& other) noexcept
    : data_(std::exchange(other.data_, nullptr)), size_(std::exchange(other.size_, 0)) {}

Pages& Pages::operator=(Pages&& other) noexcept {
    std::swap(data_, other.data_);
    std::swap(size_, other.size_);
    return *this;
}

Pages::~Pages() {
    size_ < fewestMappedBytes ? std::free(data_) : static_cast<void>(munmap(data_, size_));
}

void Pages::grow(size_t bytes) {
    if (bytes > size_) resize(bytes);
}

void Pages::shrink(size_t bytes) {
    if (bytes < size_) resize(bytes);
}

void Pages::resize(size_t bytes) {
    constexpr size_t cacheLine = 64;
    // Advice on only a part of the pages would split the mapping, which could then not be grown.
    const size_t unit = bytes + cacheLine <= fewestMappedBytes ? cacheLine : sysconf(_SC_PAGESIZE);
    bytes = (bytes + unit - 1) / unit * unit;
    const bool mapped = bytes >= fewestMappedBytes, wasMapped = size_ >= fewestMappedBytes;
    void* resized = nullptr;
    if (!mapped) {
        resized = std::aligned_alloc(cacheLine, bytes);
    } else if (wasMapped) {
        resized = mremap(data_, size_, bytes, MREMAP_MAYMOVE);
    } else {
        resized = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    }
    if (!resized || resized == MAP_FAILED) throw OutOfMemory("the system has no more memory to give");
    mapped ? preferHugePages(resized, bytes) : static_cast<void>(std::memset(resized, 0, bytes));
    if (data_ && !(mapped && wasMapped)) {
        std::memcpy(resized, data_, std::min(size_, bytes));
        *this = {};
    }
    data_ = resized;
    size_ = bytes;
}

}  // namespace lifescope::os
