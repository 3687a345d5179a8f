#include "core/node_maker.hpp"

namespace lifescope {

NodeMaker::Number NodeMaker::leaf(Block&& block) {
    block.normalise();
    uint64_t hash = hashOfWords(block.occupied);
    for (const Bitmap& plane : block.planes) hash = hash * 3 + hashOfWords(plane);
    Number& number = leafByHash_[hash >> 32];
    if (number == 0 || made_[number]->block() != block) number = keep(makeLeaf(std::move(block)));
    return number;
}

NodeMaker::Number NodeMaker::branch(const Children& children) {
    Number& number = branches_[std::bit_cast<Key>(children)];
    const auto [nw, ne, sw, se] = children;
    if (number == 0) number = keep(makeBranch({made_[nw], made_[ne], made_[sw], made_[se]}));
    return number;
}

NodeMaker::Number NodeMaker::keep(NodePtr node) {
    if (!node) return 0;
    made_.push_back(std::move(node));
    return static_cast<Number>(made_.size() - 1);
}

}  // namespace lifescope
