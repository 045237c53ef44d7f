#include "draw/files/oddities.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "draw/lists/likeness.hpp"
#include "text/escape.hpp"

namespace coinwise::draw {
namespace {

/// The first few of many.
struct Examples {
    template <class Describe>
    void add(Describe describe) {
        if (++count <= 10) shown.push_back(describe());
    }

    std::string text() const {
        return count == shown.size() ? in_words(shown)
                                     : fmt::format("{} and {} more", join(shown, ", "),
                                                   with_commas(count - shown.size()));
    }

    std::uint64_t count = 0;
    std::vector<std::string> shown;
};

}  // namespace

std::vector<std::string> count_repeats_and_oddities(Entries& entries) {
    const std::vector<std::size_t> first = first_alike(entries.names);
    Examples repeats;
    Examples hidden;
    for (std::size_t i = 0; i < first.size(); ++i) {
        const std::string& name = entries.names[i];
        if (first[i] != i) {
            repeats.add([&] {
                return fmt::format("{} (entry {}) repeats entry {}", in_quotes(unmistakable(name)),
                                   i + 1, first[i] + 1);
            });
        }
        if (unmistakable(name) != name) {
            hidden.add(
                [&] { return fmt::format("{} (entry {})", in_quotes(unmistakable(name)), i + 1); });
        }
    }
    entries.kept = repeats.count;
    std::vector<std::string> warnings;
    if (repeats.count > 0) warnings.push_back(repeats.text() + "; each has a chance of its own");
    if (hidden.count > 0) warnings.push_back("something cannot be seen in " + hidden.text());
    return warnings;
}

}  // namespace coinwise::draw
