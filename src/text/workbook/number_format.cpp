#include "text/workbook/number_format.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <map>

#include "base/option.hpp"
#include "base/ranges.hpp"
#include "base/text.hpp"

namespace coinwise::workbook {
namespace {

constexpr char unknown = 'X';  // the kind of a token that cannot be shown
constexpr std::int64_t day_seconds = 86'400;
constexpr double last_day = 2'958'465;  // 9999-12-31

/// The digits of `size` × 10^shift, first cut to 15 and then rounded to a whole number. None for 0.
std::string whole_digits(double size, int shift) {
    const std::string written = fmt::format("{:.14e}", size);
    const int length = std::stoi(written.substr(17)) + 1 + shift;
    if (size == 0 || length < 0) return "";
    std::string digits = written[0] + written.substr(2, 14);
    if (length >= 15) return digits.append(length - 15, '0');
    const std::uint64_t rounded = (std::stoull(digits.substr(0, length + 1)) + 5) / 10;
    return rounded == 0 ? "" : std::to_string(rounded);
}

/// The next whole digit from the right, or what `placeholder` shows for none.
std::string take_digit(std::string& digits, char placeholder) {
    if (digits.empty()) {
        return placeholder == '#' ? "" : std::string(1, placeholder == '0' ? '0' : ' ');
    }
    const std::size_t start = digits.size() - (digits.back() == ',' ? 2 : 1);
    std::string digit = digits.substr(start);
    digits.resize(start);
    return digit;
}

struct Day {
    int year = 0;
    unsigned month = 0;
    unsigned day = 0;
    unsigned weekday = 0;  // from Sunday
};

/// Excel holds that 1900 had a 29th of February, and calls its day 0 the 0th of January.
Day day_of(std::int64_t serial, bool counts_from_1904) {
    if (counts_from_1904) serial += 1'462;
    const auto weekday = static_cast<unsigned>((serial + 6) % 7);
    const auto early = static_cast<unsigned>(serial);
    if (serial <= 60) {
        return serial <= 31 ? Day{1900, 1, early, weekday} : Day{1900, 2, early - 31, weekday};
    }
    const std::chrono::year_month_day date{
        std::chrono::sys_days(std::chrono::days(serial - 25'569))};
    return {int{date.year()}, unsigned{date.month()}, unsigned{date.day()}, weekday};
}

/// The field for a run of `length` letters y, m or d.
std::string date_field(char letter, std::size_t length, const Day& day) {
    constexpr std::string_view months =
        "January February March April May June July August September October November December";
    constexpr std::string_view weekdays =
        "Sunday Monday Tuesday Wednesday Thursday Friday Saturday";
    if (letter == 'y') return fmt::format("{:02}", length > 2 ? day.year : day.year % 100);
    if (length <= 2) return fmt::format("{:0{}}", letter == 'm' ? day.month : day.day, length);
    const std::string name(letter == 'm' ? nth_word(months, day.month - 1)
                                         : nth_word(weekdays, day.weekday));
    if (letter == 'm' && length == 5) return name.substr(0, 1);
    return length == 3 ? name.substr(0, 3) : name;
}

/// The same for h, m or s. Elapsed time does not start again at 24 or 60.
std::string time_field(std::string_view run, bool is_elapsed, bool has_am_pm,
                       std::int64_t seconds) {
    std::int64_t amount = seconds / (run[0] == 's' ? 1 : 60);
    if (run[0] == 'h') amount /= 60;
    if (!is_elapsed) amount %= run[0] == 'h' ? 24 : 60;
    if (run[0] == 'h' && has_am_pm) amount = (amount + 11) % 12 + 1;
    return fmt::format("{:0{}}", amount, run.size());
}

std::size_t character_length(std::string_view text) {
    std::size_t length = std::min<std::size_t>(text.size(), 1);
    while (length < text.size() && (text[length] & 0xC0) == 0x80) ++length;
    return length;
}

}  // namespace

std::string general_number(double number) {
    const double size = std::abs(number);
    if (size < 1e15 || size >= 1e21) return fmt::format("{:.15g}", number + 0.0);  // -0 becomes 0
    return (number < 0 ? "-" : "") + whole_digits(size, 0);
}

std::string iso_date(std::string_view stored) {
    std::string date(stored.substr(0, stored.find_first_of(".Z")));
    if (date.ends_with("T00:00:00")) date.resize(date.rfind('T'));
    return replace_all(date, "T", " ");
}

std::string clock_time(std::uint64_t seconds) {
    return fmt::format("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

NumberFormat::NumberFormat(std::string_view code) : code_(code), sections_(1) {
    if (code.size() > 255) refuse_damage();
    const std::string lower = lower_case(code);
    for (std::size_t at = 0, length = 0; at < code.size(); at += length) {
        std::vector<Token>& tokens = sections_.back().tokens;
        const std::string_view rest = std::string_view(lower).substr(at);
        const char c = rest.front();
        const auto add = [&](char kind, std::size_t size, std::string_view text) {
            tokens.push_back({kind, std::string(text)});
            length = size;
        };
        length = std::min(rest.find(c == '[' ? ']' : '"', 1), rest.size()) + 1;
        if (c == '"') {
            add('\'', length, code.substr(at + 1, length - 2));
        } else if (c == '[') {
            sections_.back().read_brackets(code.substr(at + 1, length - 2));
        } else if (c == ';') {
            sections_.emplace_back();
            length = 1;
        } else if (c == '\\') {
            length = 1 + character_length(rest.substr(1));
            add('\'', length, code.substr(at + 1, length - 1));
        } else if (c == '_' || c == '*') {
            add('\'', 1 + character_length(rest.substr(1)), " ");  // padding
        } else if (rest.starts_with("general")) {
            add('G', 7, "");
        } else if (rest.starts_with("am/pm")) {
            add('A', 5, "");
        } else if (c >= 'a' && c <= 'z') {
            const std::string_view run = rest.substr(0, rest.find_first_not_of(c));
            add(std::string_view("ymdhs").find(c) == std::string::npos ? unknown : c, run.size(),
                run);
        } else {
            add(c, 1, rest.substr(0, 1));
        }
    }
    is_local_ = lower.starts_with("[$-f800]") || lower.starts_with("[$-f400]") ||
                lower.starts_with("[$-x-sys");
}

NumberFormat NumberFormat::built_in(std::uint64_t id) {
    static const std::map<std::uint64_t, std::string_view> codes = {{1, "0"},
                                                                    {2, "0.00"},
                                                                    {3, "#,##0"},
                                                                    {4, "#,##0.00"},
                                                                    {9, "0%"},
                                                                    {10, "0.00%"},
                                                                    {11, "0.00E+00"},
                                                                    {12, "# ?/?"},
                                                                    {13, R"(# ??/??)"},
                                                                    {15, "d-mmm-yy"},
                                                                    {16, "d-mmm"},
                                                                    {17, "mmm-yy"},
                                                                    {18, "h:mm AM/PM"},
                                                                    {19, "h:mm:ss AM/PM"},
                                                                    {20, "h:mm"},
                                                                    {21, "h:mm:ss"},
                                                                    {37, "#,##0;(#,##0)"},
                                                                    {38, "#,##0;(#,##0)"},
                                                                    {39, "#,##0.00;(#,##0.00)"},
                                                                    {40, "#,##0.00;(#,##0.00)"},
                                                                    {45, "mm:ss"},
                                                                    {46, "[h]:mm:ss"},
                                                                    {47, "mm:ss.0"}};
    if (codes.contains(id)) return NumberFormat(codes.at(id));
    if (id == 0 || id == 49 || id >= 164) return NumberFormat();
    // The rest differ from one country to the next.
    const bool is_date = id == 14 || id == 22 || (id >= 27 && id <= 36) || (id >= 50 && id <= 58);
    const bool is_time = id == 32 || id == 33;
    NumberFormat format(is_time ? "h" : std::string_view(is_date ? "d" : "x"));
    format.code_ = fmt::format("built-in {}", id);
    format.is_local_ = is_date;
    return format;
}

bool NumberFormat::Section::has(std::string_view kinds) const {
    return any_of(tokens, [&](const Token& token) { return contains(kinds, token.kind); });
}

bool NumberFormat::Section::admits(double number) const {
    if (condition.empty()) return true;
    const std::string signs = condition.substr(0, condition.find_first_not_of("<=>"));
    const double bound = stored_number(condition.substr(signs.size()));
    if (number == bound) return signs.ends_with('=');
    return signs.find(number < bound ? '<' : '>') != std::string::npos;
}

/// A condition, a currency with a language, a count of elapsed time, other numerals, or a colour.
void NumberFormat::Section::read_brackets(std::string_view within) {
    const std::string lower = lower_case(within);
    if (lower.find_first_of("<=>") == 0) {
        condition = lower;
    } else if (lower.starts_with('$')) {
        const std::size_t dash = std::min(lower.find('-'), lower.size());
        const std::string language = lower.substr(dash);
        const bool is_named = language.find('-', 1) != std::string::npos;
        const bool has_calendar = language.size() > 5 && !is_named && !language.starts_with("-101");
        tokens.push_back({has_calendar ? unknown : '\'', std::string(within.substr(1, dash - 1))});
        is_foreign = !language.empty() && !language.ends_with("09") && !language.starts_with("-en");
    } else if (lower.find_first_not_of("hms") == std::string::npos) {
        tokens.push_back({lower.empty() ? unknown : 'E', lower});
    } else if (lower.find("num") != std::string::npos || lower.starts_with('~')) {
        tokens.push_back({unknown, ""});
    }
}

std::optional<std::string> NumberFormat::Section::as_number(double size) const {
    const auto is_digit_place = [](const Token& one) {
        return one.kind == '0' || one.kind == '#' || one.kind == '?';
    };
    if (has("0#?") && has("/")) return std::nullopt;
    const auto point = std::find_if(tokens.begin(), tokens.end(),
                                    [](const Token& one) { return one.kind == '.'; });
    const auto first = std::find_if(tokens.begin(), tokens.end(), is_digit_place);
    const auto end = std::find_if(tokens.rbegin(), tokens.rend(), is_digit_place).base();
    const auto count = [](auto from, auto to, char kind) {
        return static_cast<int>(
            std::count_if(from, to, [&](const Token& one) { return one.kind == kind; }));
    };
    // Commas among the digits mark thousands, and each one after them divides by a thousand.
    const int places = static_cast<int>(std::count_if(point, tokens.end(), is_digit_place));
    const int shift =
        2 * count(tokens.begin(), tokens.end(), '%') - 3 * count(end, tokens.end(), ',');
    std::string whole = whole_digits(size, shift + places);
    const int fewest = places + count(tokens.begin(), point, '0');
    whole.insert(0, std::max<std::ptrdiff_t>(fewest - std::ssize(whole), 0), '0');
    std::string decimals = whole.substr(whole.size() - places);
    whole.resize(whole.size() - places);
    if (first < end && count(first, end, ',') > 0) whole = with_commas(whole);

    std::string text;
    bool is_trailing = true;
    for (auto token = tokens.end(); token != tokens.begin();) {
        --token;
        std::string piece =
            token->kind == 'G' || token->kind == '@' ? general_number(size) : token->text;
        if (token->kind == ',' && token > first) piece = "";
        if (is_digit_place(*token) && token > point) {
            piece = take_digit(decimals, '0');
            is_trailing = is_trailing && piece == "0" && token->kind != '0';
            if (is_trailing) piece = "";
        } else if (is_digit_place(*token)) {
            piece = take_digit(whole, token->kind);
        }
        if (token == std::min(first, point) && first < end) piece.insert(0, whole);
        text.insert(0, piece);
    }
    return text;
}

std::optional<std::string> NumberFormat::Section::as_date(double days,
                                                          bool counts_from_1904) const {
    if (has("0#?")) return std::nullopt;
    const std::int64_t seconds = std::llround(days * day_seconds);
    const Day day = day_of(seconds / day_seconds, counts_from_1904);
    const auto is_field = [](char kind) { return kind == 'E' || (kind >= 'a' && kind <= 'z'); };
    std::string fields = " ";  // their letters, since an m beside hours or seconds is for minutes
    for (const Token& token : tokens) {
        if (is_field(token.kind)) fields += token.text[0];
    }
    fields += ' ';
    std::string text;
    std::size_t field = 0;
    for (const auto& [kind, written] : tokens) {
        if (is_foreign && (kind == 'A' || (is_field(kind) && kind != 'y' && written.size() > 2))) {
            return std::nullopt;
        }
        if (!is_field(kind)) {
            text += kind == 'A' ? nth_word("AM PM", seconds / 3600 % 24 >= 12 ? 1 : 0) : written;
            continue;
        }
        ++field;
        const bool is_minute =
            written.size() <= 2 && (fields[field - 1] == 'h' || fields[field + 1] == 's');
        const bool is_date = kind == 'y' || kind == 'd' || (kind == 'm' && !is_minute);
        text += is_date ? date_field(kind, written.size(), day)
                        : time_field(written, kind == 'E', has("A"), seconds);
    }
    return text;
}

/// Without conditions, the sections are for positive numbers, negative ones, zero and text.
const NumberFormat::Section* NumberFormat::section_for(double number) const {
    const std::size_t count =
        sections_.size() - (sections_.size() > 1 && sections_.back().has("@") ? 1 : 0);
    if (sections_.front().condition.empty()) {
        if (number < 0 && count > 1) return &sections_[1];
        return &sections_[number == 0 && count > 2 ? 2 : 0];
    }
    for (std::size_t i = 0; i < count && number >= 0; ++i) {
        if (sections_[i].admits(number)) return &sections_[i];
    }
    return nullptr;
}

CellValue NumberFormat::of_number(double number, bool counts_from_1904) const {
    std::string stored = general_number(number);
    const Section* section = section_for(number);
    std::optional<std::string> shown;
    if (section != nullptr && !section->has("ymdhsE")) {
        shown = section->as_number(std::abs(number));
        const bool has_sign =
            number < 0 && section == sections_.data() && shown != section->as_number(0);
        if (shown && has_sign) shown = '-' + std::string(trim(*shown));
    } else if (section != nullptr && number >= 0 && number <= last_day) {
        const std::int64_t seconds = std::llround(number * day_seconds);
        const Day day = day_of(seconds / day_seconds, counts_from_1904);
        const bool is_date = section->has("yd") || !section->has("hsE");
        stored = is_date ? iso_date(fmt::format("{}-{:02}-{:02}T{}", day.year, day.month, day.day,
                                                clock_time(seconds % day_seconds)))
                         : clock_time(seconds);
        if (is_local_) return {stored};
        shown = section->as_date(number, counts_from_1904);
    }
    if (!shown || section->has({&unknown, 1})) return {stored, stored, code_};
    return {*shown, stored};
}

CellValue NumberFormat::of_text(const std::string& text) const {
    const Section& section = sections_.back();
    if (text.empty() || (sections_.size() < 4 && !section.has("@"))) return {text};
    if (section.has({&unknown, 1}) || text.size() > 1000) {
        return {text, text, code_ == "@" ? "" : code_};
    }
    std::string shown;
    for (const Token& token : section.tokens) shown += token.kind == '@' ? text : token.text;
    return {shown, text};
}

}  // namespace coinwise::workbook
