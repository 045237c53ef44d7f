// A list is always read literally, and whatever may not be meant so is gathered here, each with
// the options that would settle it. So one refusal can name it all.
#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/ranges.hpp"
#include "base/text.hpp"
#include "coinwise/draw_list.hpp"
#include "draw/options.hpp"

namespace coinwise::draw {

using Remedy = DoubtError::Choice;
using Remedies = std::vector<Remedy>;  // the likeliest first
using Lines = std::vector<std::uint64_t>;

Remedy skipping(std::string meaning, Lines lines);

/// "2,7,20..45"
std::string typed_lines(Lines lines);

/// Up to `most` of the texts, quoted, and how many more there are.
std::string some_quoted(const Names& texts, std::size_t most);

class Doubts {
public:
    /// With `as_written`, only what is unreadable is kept.
    explicit Doubts(const ListOptions& options)
        : as_written_(options.as_written), tests_given_(options.where) {}

    /// Line 0 stands for the whole list.
    void add(std::uint64_t line, std::string text, Remedies remedies = {});

    /// A row that may be no entry. Many that fail one `test` are better left out by that.
    void add_row(std::uint64_t line, std::string text, const std::string& test = {});

    /// The same, where its `cell` "looks like a total" or the like.
    void add_odd(std::uint64_t line, std::string_view cell, std::string_view what,
                 const std::string& test = {}) {
        add_row(line, fmt::format("{} {}", in_quotes(cell), what), test);
    }

    /// The first two for what has no literal reading.
    void add_unreadable(std::uint64_t line, std::string text, Remedies remedies = {});
    void add_unreadable_row(std::uint64_t line, std::string text, const std::string& test = {});

    bool any() const { return !texts_.empty(); }
    bool any_readable() const { return any_readable_; }
    bool any_unreadable() const { return any_unreadable_; }

    /// The rows that may be no entries, ascending.
    Lines rows() const;

    /// Empty if nothing is said of that line.
    std::string about(std::uint64_t line) const;

    /// For each doubt that has any, its remedies. Doubts that share them count as one.
    std::vector<Remedies> remedies() const;

    /// Also tells of those `later` doubts that are about other lines.
    void tell_too(const Doubts& later);

    std::string message(std::string_view file) const;

private:
    void tell(std::uint64_t line, std::string text);
    void keep(std::uint64_t line, std::string text, Remedies remedies);
    void keep_row(std::uint64_t line, std::string text, const std::string& test);

    bool as_written_;
    bool any_readable_ = false;
    bool any_unreadable_ = false;
    Names tests_given_;
    std::multimap<std::uint64_t, std::string> texts_;  // of the first lines only
    Lines untold_;
    std::map<std::string, Lines> rows_by_test_;
    std::vector<Remedies> remedies_;
};

}  // namespace coinwise::draw
