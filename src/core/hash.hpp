#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace lifescope {

/// For a key made of an even number of 64-bit words. The high bits are the best.
/// Multiplies the words in pairs, each offset by its own constant, and folds the 128-bit products.
template <class Key>
uint64_t hashOfWords(const Key& key) {
    constexpr uint64_t golden = 0x9E3779B97F4A7C15;
    const auto words = std::bit_cast<std::array<uint64_t, sizeof(Key) / 8>>(key);
    uint64_t sum = 0;
    for (size_t i = 0; i < words.size(); i += 2) {
        const auto product =
            static_cast<__uint128_t>(words[i] ^ golden * (i + 1)) * (words[i + 1] ^ golden * golden * (i + 1));
        sum += static_cast<uint64_t>(product) ^ static_cast<uint64_t>(product >> 64);
    }
    return sum * golden;
}

}  // namespace lifescope
