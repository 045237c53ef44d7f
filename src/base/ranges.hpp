// Algorithms over a whole container, as in std::ranges, which emscripten 3.1.6 lacks. A function
// may be a pointer to a member.
#pragma once

#include <algorithm>
#include <functional>
#include <iterator>
#include <type_traits>
#include <vector>

namespace coinwise {

/// A vector of what `change` makes of each item, in order.
template <class Range, class Change>
auto mapped(const Range& items, Change change) {
    std::vector<std::decay_t<decltype(std::invoke(change, *std::begin(items)))>> changed;
    changed.reserve(std::size(items));
    for (const auto& item : items) changed.push_back(std::invoke(change, item));
    return changed;
}

template <class Range, class Item>
bool contains(const Range& items, const Item& item) {
    return std::find(std::begin(items), std::end(items), item) != std::end(items);
}

template <class Range, class Test>
bool all_of(const Range& items, Test test) {
    return std::all_of(std::begin(items), std::end(items), std::ref(test));
}

template <class Range, class Test>
bool any_of(const Range& items, Test test) {
    return std::any_of(std::begin(items), std::end(items), std::ref(test));
}

/// The first item that passes the test, or null.
template <class Range, class Test>
auto* first_where(Range& items, Test test) {
    const auto found = std::find_if(std::begin(items), std::end(items), std::ref(test));
    return found == std::end(items) ? nullptr : &*found;
}

}  // namespace coinwise
