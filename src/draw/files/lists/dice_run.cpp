#include "draw/files/lists/dice_run.hpp"

#include <algorithm>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "text/text_reader.hpp"

namespace coinwise::draw {
namespace {

using Faces = std::vector<std::uint64_t>;

/// The rolls that a line opens with, as in "1265 word" or "1-20-6 word".
Faces faces_of(std::string_view line) {
    const std::size_t end = line.find_first_not_of("0123456789-");
    if (end == std::string_view::npos ||
        std::string_view(" \t,;").find(line[end]) == std::string::npos) {
        return {};
    }
    const std::string_view label = line.substr(0, end);
    Faces faces;
    if (is_digits(label)) {
        faces.reserve(label.size());
        for (const char digit : label) faces.push_back(digit - '0');
    } else {
        for (const std::string_view face : split(label, "-")) {
            faces.push_back(to_count(face).value_or(0));
        }
    }
    return faces;
}

/// Follows the labels, and learns the die's sides from the first carry.
class Odometer {
public:
    void take(const Faces& faces, std::uint64_t line) {
        if (!lines_.empty() && follows(faces)) {
            last_ = faces;
            lines_.push_back(line);
        } else if (faces.size() >= 2 && all_are(faces, 1)) {
            *this = {};
            last_ = faces;
            lines_ = {line};
        } else if (faces.size() == last_.size()) {
            *this = {};  // ordinary numbering, which goes on from 16 to 17
        }
    }

    bool is_complete() const { return sides_ > 0 && all_are(last_, sides_); }

    std::size_t dice() const { return last_.size(); }

    std::vector<std::uint64_t> take_lines() { return std::move(lines_); }

private:
    static bool all_are(const Faces& faces, std::uint64_t face) {
        return std::all_of(faces.begin(), faces.end(), [&](auto one) { return one == face; });
    }

    bool follows(const Faces& faces) {
        constexpr std::uint64_t fewest_sides = 4;
        if (faces.size() != last_.size()) return false;
        if (sides_ == 0 && faces.back() == 1 && last_.back() >= fewest_sides) sides_ = last_.back();
        Faces next = last_;
        std::size_t place = next.size() - 1;
        for (; place > 0 && next[place] == sides_; --place) next[place] = 1;
        ++next[place];
        return faces == next;
    }

    Faces last_;
    std::uint64_t sides_ = 0;
    std::vector<std::uint64_t> lines_;
};

}  // namespace

DiceRun::DiceRun(std::string_view text) {
    Odometer run;
    bool goes_on = false;  // as seats in rows of four do, from 44 to 51
    for_each_line(text, [&](std::string_view content, std::uint64_t line) {
        if (!is_digit(content.front())) return;
        const Faces faces = faces_of(content.substr(0, 100));
        if (!run.is_complete()) return run.take(faces, line);
        goes_on = goes_on || faces.size() == run.dice();
    });
    if (run.is_complete() && !goes_on) lines_ = run.take_lines();
}

bool DiceRun::leaves_out(std::string_view content, std::uint64_t line, Doubts& doubts) {
    if (!is_found() || std::binary_search(lines_.begin(), lines_.end(), line)) return false;
    if (!signature_.include(content)) {
        doubts.warn(line, in_quotes(content) + " is left out",
                    "the list is the complete run of dice numbers");
    }
    return true;
}

}  // namespace coinwise::draw
