// What a spreadsheet shows of a value, by a format code of ECMA-376 part 1, 18.8.31.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/workbook/workbook.hpp"

namespace coinwise::workbook {

/// To the 15 digits that spreadsheets show: 3.3000000000000003 is 3.3.
std::string general_number(double number);

/// 2026-02-01T19:00:00 with a space for its T, and without a time of midnight.
std::string iso_date(std::string_view stored);

/// "09:30:00"; the hours may pass 24.
std::string clock_time(std::uint64_t seconds);

class NumberFormat {
public:
    /// Digits are marked as in English. Fractions, exponents, and other languages' numerals,
    /// calendars and months cannot be shown.
    explicit NumberFormat(std::string_view code = "General");
    static NumberFormat built_in(std::uint64_t id);

    CellValue of_number(double number, bool counts_from_1904) const;
    CellValue of_text(const std::string& text) const;

private:
    struct Token {
        char kind;  // a placeholder, the letter of a date's field, or ' for a literal
        std::string text;
    };

    struct Section {
        std::vector<Token> tokens;
        std::string condition;    // "<=99"
        bool is_foreign = false;  // it names a language other than English

        bool has(std::string_view kinds) const;
        bool admits(double number) const;
        void read_brackets(std::string_view within);
        std::optional<std::string> as_number(double size) const;
        std::optional<std::string> as_date(double days, bool counts_from_1904) const;
    };

    const Section* section_for(double number) const;

    std::string code_;
    std::vector<Section> sections_;
    bool is_local_ = false;  // a date or time as the reader's computer writes them
};

}  // namespace coinwise::workbook
