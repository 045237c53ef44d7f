#include "draw/lists/doubts.hpp"

#include <algorithm>
#include <iterator>

#include "base/errors.hpp"
#include "base/limits/draw.hpp"

namespace coinwise::draw {
namespace {

Lines ascending(Lines lines) {
    std::sort(lines.begin(), lines.end());
    lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
    return lines;
}

}  // namespace

Remedy skipping(std::string meaning, Lines lines) {
    return remedy(std::move(meaning), option::skip_lines, typed_lines(std::move(lines)));
}

std::string typed_lines(Lines lines) {
    constexpr std::size_t shortest_range = 6;
    lines = ascending(std::move(lines));
    std::string typed;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        typed += (i == 0 ? "" : ",") + std::to_string(lines[i]);
        std::size_t end = i + 1;
        while (end < lines.size() && lines[end] == lines[end - 1] + 1) ++end;
        if (end - i < shortest_range) continue;
        i = end - 1;
        typed += ".." + std::to_string(lines[i]);
    }
    return typed;
}

Lines parse_lines(std::string_view typed) {
    const std::string what = mention(option::skip_lines);
    Lines lines;
    for (const std::string_view item : split(typed, ", ")) {
        const std::string dotted = replace_all(std::string(item), "-", "..");
        const CountRange range =
            parse_range(is_digit(item[0]) ? dotted : item, what, 1, limits::list_rows);
        require_within(lines.size() + range.last - range.first, limits::list_rows, "skipped lines");
        for (auto line = range.first; line <= range.last; ++line) lines.push_back(line);
    }
    return lines;
}

std::string some_quoted(const Names& texts, std::size_t most) {
    Names shown;
    std::size_t filled = 0;
    for (const std::string& text : texts) {
        if (!text.empty() && ++filled <= most) shown.push_back(in_quotes(text));
    }
    if (filled > most) shown.push_back(with_commas(filled - most) + " more");
    return in_words(shown);
}

void Doubts::tell(std::uint64_t line, std::string text) {
    constexpr std::size_t most_kept = 1000;
    texts_.emplace(line, std::move(text));
    if (texts_.size() <= most_kept) return;
    untold_.push_back(texts_.rbegin()->first);
    texts_.erase(std::prev(texts_.end()));
}

void Doubts::add(std::uint64_t line, std::string text, Remedies remedies) {
    if (as_written_) return;
    any_readable_ = true;
    keep(line, std::move(text), std::move(remedies));
}

void Doubts::add_row(std::uint64_t line, std::string text, const std::string& test) {
    if (as_written_) return;
    any_readable_ = true;
    keep_row(line, std::move(text), test);
}

void Doubts::add_unreadable(std::uint64_t line, std::string text, Remedies remedies) {
    any_unreadable_ = true;
    keep(line, std::move(text), std::move(remedies));
}

void Doubts::add_unreadable_row(std::uint64_t line, std::string text, const std::string& test) {
    any_unreadable_ = true;
    if (!about(line).empty()) tell(line, text);
    keep_row(line, std::move(text), test);
}

void Doubts::keep(std::uint64_t line, std::string text, Remedies remedies) {
    tell(line, std::move(text));
    const auto is_same = [&](const Remedies& other) {
        return other[0].meaning == remedies[0].meaning;
    };
    if (!remedies.empty() && !any_of(remedies_, is_same)) {
        remedies_.push_back(std::move(remedies));
    }
}

void Doubts::keep_row(std::uint64_t line, std::string text, const std::string& test) {
    if (!texts_.contains(line)) tell(line, std::move(text));
    rows_by_test_[contains(tests_given_, test) ? "" : test].push_back(line);
}

Lines Doubts::rows() const {
    Lines all;
    for (const auto& [test, lines] : rows_by_test_) {
        all.insert(all.end(), lines.begin(), lines.end());
    }
    return ascending(std::move(all));
}

std::string Doubts::about(std::uint64_t line) const {
    const auto first = texts_.lower_bound(line);
    return first != texts_.end() && first->first == line ? first->second : "";
}

std::vector<Remedies> Doubts::remedies() const {
    constexpr std::size_t fewest_for_a_test = 3;
    std::vector<Remedies> all;
    Lines skipped = rows();
    for (const auto& [test, some] : rows_by_test_) {
        const Lines lines = ascending(some);
        if (test.empty() || lines.size() < fewest_for_a_test) continue;
        all.push_back({remedy("leave them out", option::where, test)});
        std::erase_if(skipped, [&](auto line) {
            return std::binary_search(lines.begin(), lines.end(), line);
        });
    }
    const bool is_one = rows().size() == 1;
    if (!skipped.empty()) {
        all.push_back({skipping(is_one ? "leave it out" : "leave them out", skipped)});
    }
    all.insert(all.end(), remedies_.begin(), remedies_.end());
    return all;
}

void Doubts::tell_too(const Doubts& later) {
    for (const auto& [line, text] : later.texts_) {
        if (!texts_.contains(line)) tell(line, text);
    }
}

std::string Doubts::message(std::string_view file) const {
    constexpr std::size_t most_told = 20;
    constexpr std::size_t longest = 1000;
    Names phrases;
    Lines others = untold_;
    for (const auto& [line, text] : texts_) {
        if (phrases.size() == most_told) {
            others.push_back(line);
        } else if (!text.empty()) {
            phrases.push_back(located(phrases.empty() ? file : "", line, text));
        }
    }
    if (const std::string typed = typed_lines(others); !typed.empty()) {
        phrases.push_back(typed.size() > longest
                              ? "and likewise " + counted(others.size(), "more line")
                              : "and likewise lines " + typed);
    }
    return join(phrases, "; ");
}

}  // namespace coinwise::draw
