#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <vector>

#include "core/hash.hpp"
#include "core/node.hpp"

namespace lifescope {

/// Makes each distinct node once. A regular pattern then takes little memory and time, and shows itself as regular.
/// Nodes go by number, so that meeting one again touches neither it nor its count of owners.
class NodeMaker {
public:
    /// 0 is an empty square.
    using Number = uint32_t;
    using Children = std::array<Number, 4>;

    Number leaf(Block&& block);
    Number branch(const Children& children);
    const NodePtr& operator[](Number number) const { return made_[number]; }

private:
    /// Children as two words, which compare without a call to memcmp.
    struct Key {
        uint64_t north, south;

        bool operator==(const Key&) const = default;
    };
    struct Hash {
        size_t operator()(const Key& key) const { return hashOfWords(key); }
    };

    Number keep(NodePtr node);

    std::vector<NodePtr> made_{nullptr};
    boost::unordered_flat_map<uint32_t, Number> leafByHash_;
    boost::unordered_flat_map<Key, Number, Hash> branches_;
};

}  // namespace lifescope
