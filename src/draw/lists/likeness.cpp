#include "draw/lists/likeness.hpp"

#include <utf8.h>

#include <algorithm>
#include <bit>
#include <iterator>
#include <map>

#include "base/generator.hpp"
#include "base/ranges.hpp"
#include "base/system.hpp"
#include "base/text.hpp"

namespace coinwise::draw {
namespace {

/// Equal where the keys are. It makes no key of ASCII text, which most of a long list is.
std::uint32_t likeness_hash(const std::string& text) {
    const bool is_plain = is_ascii(text);
    const std::string key = is_plain ? "" : likeness_key(text);
    std::uint64_t hash = 0;
    for (const char c : is_plain ? text : key) {
        const auto byte = static_cast<unsigned char>(c);
        if (byte > ' ') hash = hash * 257 + (byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte);
    }
    return static_cast<std::uint32_t>(scramble(hash));
}

using Word = std::u32string;

bool is_numeral(char32_t c) {
    return c >= '0' && c <= '9';
}

/// For a letter in lower case.
char32_t without_accent(char32_t c) {
    constexpr char32_t first = U'à';
    constexpr std::string_view plain =
        "aaaaaa.ceeeeiiiidnooooo.ouuuuy.yaaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiii"
        "ii..jjkk.llllll..llnnnnnn...oooooo..rrrrrrsssssssstttt..uuuuuuuuuuuuwwyyyzzzzzz.";
    return c >= first && c - first < plain.size() && plain[c - first] != '.' ? plain[c - first] : c;
}

/// Without case, accents, punctuation and leading zeros. The signs of "A-", "-1" and "C#" stay.
std::vector<Word> bare_words(std::string_view text) {
    constexpr std::u32string_view marks = U" \t.,;:!?\"()[]_/|。、";
    const Word letters = utf8::utf8to32(is_ascii(text) ? lower_case(text) : fold(text));
    std::vector<Word> words(1);
    for (std::size_t i = 0; i < letters.size(); ++i) {
        const char32_t c = letters[i];
        const bool is_mark = marks.find(c) != Word::npos || (c == '#' && words.back().empty()) ||
                             (c == '-' && i > 0 && i + 1 < letters.size());
        if (is_mark && !words.back().empty()) words.emplace_back();
        if (words.size() == 1 && words[0] == U"0" && is_numeral(c)) words[0].clear();
        if (!is_mark && c != '\'' && c != U'’') words.back() += without_accent(c);
    }
    if (words.back().empty()) words.pop_back();
    return words;
}

/// Digits stay apart, or 1.5 would be 15.
Word run_together(const std::vector<Word>& words) {
    Word all;
    for (const Word& word : words) {
        if (!all.empty() && is_numeral(all.back()) && is_numeral(word.front())) all += ' ';
        all += word;
    }
    return all;
}

/// One changed digit, ideograph or syllable makes another number or name.
bool can_slip(const Word& word) {
    return word.size() <= 30 && !any_of(word, [](char32_t c) { return c < 'a' || c >= U'⺀'; });
}

/// Whether so many letters put in, left out, changed or swapped turn one into the other.
bool is_within(std::u32string_view a, std::u32string_view b, int edits) {
    for (; !a.empty() && !b.empty() && a[0] == b[0]; b.remove_prefix(1)) a.remove_prefix(1);
    if (a.empty() || b.empty()) return std::ssize(a) + std::ssize(b) <= edits;
    if (edits-- == 0) return false;
    const bool is_swap = a.size() > 1 && b.size() > 1 && a[0] == b[1] && a[1] == b[0];
    return is_within(a.substr(1), b, edits) || is_within(a, b.substr(1), edits) ||
           is_within(a.substr(1), b.substr(1), edits) ||
           (is_swap && is_within(a.substr(2), b.substr(2), edits));
}

Nearness nearness_of_words(const Word& a, const Word& b) {
    const std::size_t length = std::max(a.size(), b.size());
    if (length < 3 || !can_slip(a) || !can_slip(b)) return Nearness::none;
    if (!is_within(a, b, 1)) {
        return length >= 7 && a[0] == b[0] && is_within(a, b, 2) ? Nearness::like : Nearness::none;
    }
    const bool is_swap = std::is_permutation(a.begin(), a.end(), b.begin(), b.end());
    return a[0] == b[0] && length >= (is_swap ? 4 : 6) ? Nearness::slip : Nearness::like;
}

/// Hashes of which near texts share one: of the whole, and of each word less up to one letter.
std::vector<std::size_t> traces_of(std::string_view text) {
    const std::vector<Word> words = bare_words(text);
    const std::hash<Word> hash;
    std::vector<std::size_t> traces = {~hash(run_together(words))};
    for (const Word& word : words) {
        traces.push_back(hash(word));
        for (std::size_t i = 0; word.size() >= 3 && i < word.size() && can_slip(word); ++i) {
            traces.push_back(hash(Word(word).erase(i, 1)));
        }
    }
    return traces;
}

}  // namespace

std::string likeness_key(std::string_view text) {
    std::string key = is_ascii(text) ? lower_case(text) : fold(text);
    std::erase_if(key, [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); });
    return replace_all(std::move(key), "’", "'");
}

// Keys would double the memory of a long list, so only their hashes are kept, and the few keys
// whose hashes agree are made again.
std::vector<std::size_t> first_alike(const std::vector<std::string>& names) {
    std::vector<std::uint32_t> hashes(names.size());
    std::transform(names.begin(), names.end(), hashes.begin(), likeness_hash);
    std::vector<std::uint32_t> slots(std::bit_ceil(2 * names.size() + 1));  // a place, from 1
    std::vector<std::size_t> first(names.size());
    for (std::size_t i = 0; i < names.size(); ++i) {
        const auto is_alike = [&](std::size_t other) {
            return hashes[other] == hashes[i] &&
                   likeness_key(names[other]) == likeness_key(names[i]);
        };
        std::size_t slot = hashes[i] & (slots.size() - 1);
        while (slots[slot] != 0 && !is_alike(slots[slot] - 1)) {
            slot = (slot + 1) & (slots.size() - 1);
        }
        if (slots[slot] == 0) slots[slot] = static_cast<std::uint32_t>(i + 1);
        first[i] = slots[slot] - 1;
    }
    return first;
}

Nearness nearness(std::string_view one, std::string_view other) {
    std::vector<Word> few = bare_words(one);
    std::vector<Word> many = bare_words(other);
    if (few.empty() || many.empty()) return Nearness::none;
    if (run_together(few) == run_together(many)) return Nearness::marks;
    if (few.size() > many.size()) few.swap(many);
    const bool is_figure = few.size() > 1 && is_numeral(few[0][0]) && is_numeral(few[1][0]);
    std::sort(few.begin(), few.end());
    std::sort(many.begin(), many.end());
    std::vector<Word> left;
    std::vector<Word> right;
    std::set_difference(few.begin(), few.end(), many.begin(), many.end(), back_inserter(left));
    std::set_difference(many.begin(), many.end(), few.begin(), few.end(), back_inserter(right));
    if (left.empty()) {
        const bool is_denial = right.size() == 1 && (right[0] == U"not" || right[0] == U"no");
        return is_denial || is_figure ? Nearness::none : Nearness::part;
    }
    return right.size() == 1 ? nearness_of_words(left[0], right[0]) : Nearness::none;
}

NearTexts::NearTexts(const std::vector<std::string>& texts) : texts_(texts) {
    for (std::size_t i = 0; i < texts.size(); ++i) {
        for (const std::size_t trace : traces_of(texts[i])) traces_.emplace_back(trace, i);
    }
    std::sort(traces_.begin(), traces_.end());
}

std::vector<std::pair<std::size_t, Nearness>> NearTexts::to(std::string_view text) const {
    constexpr std::ptrdiff_t too_common = 50;  // as "ticket" may be; their other words find them
    std::map<std::size_t, Nearness> found;
    for (const std::size_t trace : traces_of(text)) {
        const auto first =
            std::lower_bound(traces_.begin(), traces_.end(), std::pair(trace, std::size_t{0}));
        const auto end = std::upper_bound(first, traces_.end(), std::pair(trace, texts_.size()));
        for (auto one = first; one != end && end - first < too_common; ++one) {
            if (!found.contains(one->second)) {
                found[one->second] = nearness(text, texts_[one->second]);
            }
        }
    }
    std::erase_if(found, [](const auto& one) { return one.second == Nearness::none; });
    return {found.begin(), found.end()};
}

}  // namespace coinwise::draw
