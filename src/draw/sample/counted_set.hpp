// A growing set of numbers that knows how many members lie below any number: a B+ tree whose
// branches keep the size of each child. Its speed does not depend on how the numbers are spread.
#pragma once

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <utility>
#include <vector>

namespace coinwise::draw {

class CountedSet {
public:
    struct Insertion {
        std::uint64_t smaller = 0;  // members below the number
        bool added = false;         // false if it was a member already
    };

    Insertion insert(std::uint64_t number) {
        if (root_.keys.size() >= keys_in_full_node) {
            Node old_root = std::exchange(root_, {});
            root_.size = old_root.size;
            root_.children.push_back(std::move(old_root));
            root_.split_child(0);
        }
        return root_.insert(number);
    }

    /// Writes all members, ascending.
    void copy_to(std::uint64_t* out) const { root_.copy_to(out); }

private:
    static constexpr std::size_t keys_in_full_node = 48;

    struct Node {
        std::vector<std::uint64_t> keys;  // a leaf's members; the least of each child but the first
        std::vector<Node> children;       // none in a leaf
        std::uint64_t size = 0;

        Insertion insert(std::uint64_t number) {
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

        void split_child(std::size_t place) {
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
            children.insert(children.begin() + static_cast<std::ptrdiff_t>(place) + 1,
                            std::move(upper));
        }

        std::uint64_t* copy_to(std::uint64_t* out) const {
            if (children.empty()) return std::copy(keys.begin(), keys.end(), out);
            for (const Node& child : children) out = child.copy_to(out);
            return out;
        }
    };

    Node root_;
};

}  // namespace coinwise::draw
