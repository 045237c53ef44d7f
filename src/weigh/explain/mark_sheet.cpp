#include "weigh/explain/mark_sheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace coinwise::weigh {
namespace {

/// Each once, in the order in which they come.
std::vector<std::string> puzzles_among(std::span<const Mark> marks) {
    std::vector<std::string> puzzles;
    for (const Mark& mark : marks) {
        if (!mark.puzzle.empty() && std::count(puzzles.begin(), puzzles.end(), mark.puzzle) == 0) {
            puzzles.push_back(mark.puzzle);
        }
    }
    return puzzles;
}

std::string tally_of(std::span<const Mark> marks) {
    const auto graded = [&](Grade best, Grade worst) {
        return std::count_if(marks.begin(), marks.end(), [&](const Mark& mark) {
            return best <= mark.grade && mark.grade <= worst;
        });
    };
    std::string tally = fmt::format("Valid: {} of {}.", graded(Grade::best, Grade::wasteful),
                                    counted(marks.size(), "strategy", "strategies"));
    const auto add = [&](std::string_view label, Grade grade) {
        if (const auto count = graded(grade, grade); count > 0) {
            tally += fmt::format(" {}: {}.", label, count);
        }
    };
    add("As short as can be", Grade::best);
    add("Only a part", Grade::part);
    add("Not valid", Grade::not_valid);
    add("Unreadable", Grade::unreadable);
    return tally;
}

std::vector<std::string> mark_row(const Mark& mark) {
    return {mark.name, std::string(word_for(mark.grade)),
            mark.weighings ? std::to_string(*mark.weighings) : ""};
}

}  // namespace

std::string_view word_for(Grade grade) {
    constexpr std::array<std::string_view, 6> words = {
        "valid, fewest", "valid", "valid, not fewest", "only a part", "not valid", "unreadable"};
    return words.at(static_cast<std::size_t>(grade));
}

std::string doubt_about_puzzles(std::span<const Mark> marks) {
    const std::size_t count = puzzles_among(marks).size();
    if (count < 2) return "";
    return fmt::format(
        "the strategies were marked for {} different puzzles, as their files state them; to hold "
        "all to one, give its options",
        count);
}

Document mark_sheet(std::span<const Mark> marks) {
    const std::vector<std::string> puzzles = puzzles_among(marks);
    Table table{{"file", "mark", "weighings"}, {}, "llrr"};
    if (puzzles.size() > 1) table.header.emplace_back("puzzle");
    std::vector<std::string> remarks;
    for (const Mark& mark : marks) {
        auto& row = table.rows.emplace_back(mark_row(mark));
        const auto place = std::find(puzzles.begin(), puzzles.end(), mark.puzzle);
        if (puzzles.size() > 1) {
            row.push_back(place == puzzles.end() ? ""
                                                 : std::to_string(place - puzzles.begin() + 1));
        }
        if (mark.remark.empty()) continue;
        const bool is_named = mark.remark.starts_with(mark.name + ":");
        remarks.push_back(is_named ? mark.remark : mark.name + ": " + mark.remark);
    }
    Document document;
    document.paragraph(tally_of(marks)).table(std::move(table));
    if (!remarks.empty()) document.bullets(std::move(remarks));
    if (puzzles.size() == 1) document.paragraph("The puzzle: " + puzzles.front());
    if (puzzles.size() > 1) document.heading("The puzzles differ").steps(puzzles);
    return document;
}

std::string saved_mark_sheet(std::span<const Mark> marks, std::string_view format) {
    if (format == "html") return to_html(mark_sheet(marks), "Marks");
    if (format == "md") return to_markdown(mark_sheet(marks), "Marks");
    Table table{{"file", "mark", "weighings", "remark", "puzzle"}};
    for (const Mark& mark : marks) {
        auto& row = table.rows.emplace_back(mark_row(mark));
        row.insert(row.end(), {mark.remark, mark.puzzle});
    }
    return to_csv(table);
}

}  // namespace coinwise::weigh
