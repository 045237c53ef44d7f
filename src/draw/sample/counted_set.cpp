#include "draw/sample/counted_set.hpp"
#include <algorithm>
#include <iterator>
#include <utility>

namespace coinwise::draw {
namespace {

constexpr std::size_t keys_in_full_node = 48;

}  // namespace

CountedSet::Insertion CountedSet::insert(std::uint64_t number) {
    if (root_.keys.size() >= keys_in_full_node) {
        Node old_root = std::exchange(root_, {});
        root_.size = old_root.size;
        root_.children.push_back(std::move(old_root));
        root_.split_child(0);
    }
    return root_.insert(number);
}

CountedSet::Insertion CountedSet::Node::insert(std::uint64_t number) {
    // Counting, unlike bisecting, mispredicts no branch and lets all the loads run at once.
    std::size_t place = 0;
    for (const std::uint64_t key : keys) place += static_cast<std::size_t>(key <= number);

    if (children.empty()) {
        if (place > 0 && keys[place - 1] == number) return {place - 1, false};
        keys.insert(keys.begin() + static_cast<std::ptrdiff_t>(place), number);
        ++size;
        return {place, true};
    }
    Insertion insertion = children[place].insert(number);
    for (std::size_t i = 0; i < place; ++i) insertion.smaller += children[i].size;
    size += static_cast<std::uint64_t>(insertion.added);
    if (children[place].keys.size() >= keys_in_full_node) split_child(place);
    return insertion;
}

void CountedSet::Node::split_child(std::size_t place) {
    constexpr std::ptrdiff_t half = keys_in_full_node / 2;
    Node& lower = children[place];
    const std::uint64_t boundary = lower.keys[half];
    Node upper;
    upper.keys.reserve(keys_in_full_node);
    if (lower.children.empty()) {
        upper.keys.assign(lower.keys.begin() + half, lower.keys.end());
        upper.size = upper.keys.size();
    } else {
        upper.keys.assign(lower.keys.begin() + half + 1, lower.keys.end());
        upper.children.assign(std::make_move_iterator(lower.children.begin() + half + 1),
                              std::make_move_iterator(lower.children.end()));
        lower.children.resize(half + 1);
        for (const Node& child : upper.children) upper.size += child.size;
    }
    lower.keys.resize(half);
    lower.size -= upper.size;
    keys.insert(keys.begin() + static_cast<std::ptrdiff_t>(place), boundary);
    children.insert(children.begin() + static_cast<std::ptrdiff_t>(place) + 1, std::move(upper));
}

std::uint64_t* CountedSet::Node::copy_to(std::uint64_t* out) const {
    if (children.empty()) return std::copy(keys.begin(), keys.end(), out);
    for (const Node& child : children) out = child.copy_to(out);
    return out;
}

}  // namespace coinwise::draw
