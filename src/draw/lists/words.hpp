// Words that mark a row as something other than an entry.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace coinwise::draw {

bool has_digit(std::string_view text);

/// "Total", "Grand total:", "Sum (12)" and the like.
bool reads_as_total(std::string_view text);

/// Also "Total sold" and the like, which could be a name anywhere but on the last row.
bool opens_as_total(std::string_view text);

/// "Ann Total" below "Ann".
bool is_subtotal(std::string_view text, std::string_view above);

/// "Name", "E-mail" and the like.
bool reads_as_heading(std::string_view text);

/// Also "Nom", "Vorname" and so on, which a list of words might well open with.
bool may_be_heading(std::string_view text);

/// How surely a text names a figure about the entries.
enum class Summary : std::uint8_t {
    none,
    or_name,  // "Max", "Media"
    hint,     // "Average Joe", "Points"
    word,     // "Median", "Durchschnitt"
    phrase,   // "Overall average", "Points Possible"
};

Summary summary_in(std::string_view text);

/// How surely a text is of some kind.
enum class Odds : std::uint8_t { none, may, sure };

/// A title, a heading or a note: "Spring raffle" may be one, and "Year 7:" surely is.
Odds remark_in(std::string_view text);

/// Only what its punctuation shows, which is quick.
bool is_marked_as_remark(std::string_view text);

/// A place that nobody has taken: "Free" may be one, and "TBD" or "---" surely is.
Odds vacancy_in(std::string_view text);

/// "n/a", "absent" and the like, in place of a figure.
bool stands_for_blank(std::string_view text);

/// "Orla" for "A-12 Orla".
std::string without_numbers(std::string_view text);

/// "Buyer", "Owner" and the like.
bool heads_holders(std::string_view text);

/// "Score", "Rating" and the like.
bool heads_amounts(std::string_view text);

/// "Student, Test", "(blank)" and the like.
bool reads_as_placeholder(std::string_view text);

enum class CellKind : std::uint8_t { blank, figure, email, words };

/// A figure is a number, a date or a time: it has digits and no letters.
CellKind kind_of(std::string_view cell);

inline bool is_datum(CellKind kind) {
    return kind == CellKind::figure || kind == CellKind::email;
}

}  // namespace coinwise::draw
