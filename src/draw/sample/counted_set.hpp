// A growing set of numbers that knows how many members lie below any number: a B+ tree whose
// branches keep the size of each child. Its speed does not depend on how the numbers are spread.
#pragma once

#include <cstdint>
#include <vector>

namespace coinwise::draw {

class CountedSet {
public:
    struct Insertion {
        std::uint64_t smaller = 0;  // members below the number
        bool added = false;         // false if it was a member already
    };

    Insertion insert(std::uint64_t number);

    /// Writes all members, ascending.
    void copy_to(std::uint64_t* out) const { root_.copy_to(out); }

private:
    struct Node {
        std::vector<std::uint64_t> keys;  // a leaf's members; the least of each child but the first
        std::vector<Node> children;       // none in a leaf
        std::uint64_t size = 0;

        Insertion insert(std::uint64_t number);
        void split_child(std::size_t place);
        std::uint64_t* copy_to(std::uint64_t* out) const;
    };

    Node root_;
};

}  // namespace coinwise::draw
