// A by-hand procedure as data: which numbers to take after which throws.
//
// A try begins with the opening of one row. The row's line is then read from left to right: a
// number is taken, a name stands for its piece, a fork reads more throws to pick one of its
// alternatives, and a restart ends the try there and then.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "coinwise/input.hpp"

namespace coinwise::draw::by_hand {

/// Each throw is an index into Procedure::faces.
using Faces = std::vector<std::uint32_t>;

/// Numbers from 1 to n.
using Numbers = std::vector<std::uint32_t>;

struct Term {
    enum class Kind : std::uint8_t { number, piece, fork, restart };

    Kind kind = Kind::number;
    std::uint32_t value = 0;  // the number itself, or an index into the procedure's list

    bool operator==(const Term&) const = default;
};

using Line = std::vector<Term>;

/// One alternative for each string of that many throws, in the order of the faces.
struct Fork {
    std::size_t throws = 1;
    std::vector<Line> alternatives;
};

struct Restart {
    Faces carried;  // the next try begins as if these had been thrown
    std::uint64_t line_number = 0;
};

struct Row {
    Faces opening;
    Line line;
    std::string label;  // the name of its case, or empty
    std::uint64_t line_number = 0;
};

struct Procedure {
    std::uint32_t k = 0;
    std::uint32_t n = 0;
    bool one_at_a_time = false;  // then the rows pick one number, until k different ones are taken
    std::vector<std::string> faces;
    std::vector<std::uint32_t> face_of_throw;  // by the rank method's digit: T 0, H 1, face f - 1
    std::vector<Numbers> board;                // top row first, 0 for a blank; may be empty
    std::vector<Row> rows;
    std::vector<Line> pieces;  // what the names stand for; none leads back to itself
    std::vector<Fork> forks;
    std::vector<Restart> restarts;

    std::uint32_t sides() const { return static_cast<std::uint32_t>(faces.size()); }
    std::uint32_t taken_in_a_try() const { return one_at_a_time ? 1 : k; }

    /// Whether each face is one character, so that throws need no space between them.
    bool runs_faces_together() const;
};

/// A procedure with no rows yet, for T and H or for a die's faces in order.
Procedure blank_procedure(std::uint32_t k, std::uint32_t n, std::uint32_t sides);

/// From the format that docs/by-hand.md defines. Throws Error, with the line, on what cannot be
/// read. Whether the rows make sense together is for the checker to say.
Procedure read_procedure(Input input);

/// "HTT", or "12 3" where a face has several characters.
std::string spell_throws(const Procedure& procedure, const Faces& throws,
                         std::string_view separator = " ");

/// "1, 5 and 9", cut short if there are very many.
std::string spell_numbers(const Numbers& numbers);

bool starts_with(const Faces& throws, const Faces& start);

/// `throws`, then `index` as `length` digits in base `sides`: the throws that pick an alternative.
Faces extended(Faces throws, std::uint64_t index, std::size_t length, std::uint32_t sides);

/// A place in a line. The follower and the checker both read through one, so they cannot disagree.
class Cursor {
public:
    explicit Cursor(const Procedure& procedure) : procedure_(&procedure) {}
    Cursor(const Procedure& procedure, const Line& line) : procedure_(&procedure) { enter(line); }

    /// `line` is read next, and then whatever was still to come.
    void enter(const Line& line) {
        if (!line.empty()) unread_.emplace_back(line);
    }

    /// The next number, fork or restart, with names opened on the way. Null at the end.
    const Term* next();

    /// The next fork or restart, with the numbers before it added to `taken`.
    const Term* take_numbers(Numbers& taken);

    /// The forks that are sure to come, in order.
    std::vector<const Fork*> forks_ahead() const;

private:
    const Procedure* procedure_;
    std::vector<std::span<const Term>> unread_;  // innermost last; none is empty
};

/// A procedure with the text that it was read from, which a receipt holds.
struct ProcedureSource {
    std::string name;  // "pairs", or the file
    std::string text;
    Procedure procedure;
};

/// One way that a try can go. Valid during the visit only.
struct Try {
    const Row& row;
    const Faces& throws;
    const Numbers& taken;    // in the order of taking
    const Restart* restart;  // null if the try ends the draw
};

using TryVisitor = std::function<void(const Try&)>;

/// Throws LimitError if there are too many tries to visit. Takes time in the procedure's length.
void require_few_tries(const Procedure& procedure);

/// Visits each try that begins with `start`, row by row.
void for_each_try(const Procedure& procedure, const Faces& start, const TryVisitor& visit);

/// The throws that find a row or settle a fork, and what is taken before the next throw.
struct Stride {
    const Row* row = nullptr;    // null while the opening is incomplete
    const Fork* fork = nullptr;  // null for an opening
    Faces throws;
    std::size_t carried = 0;  // how many of the first throws came over a restart
    Numbers taken;
    std::vector<const Fork*> ahead;  // the forks now known to come, in order
    const Restart* restart = nullptr;
    std::uint32_t picked = 0;  // the number, if this ends a pick of one at a time
    bool is_repeat = false;    // then, whether it was taken before
};

/// Points into the procedure.
struct Trail {
    std::optional<Numbers> chosen;  // ascending
    std::size_t used = 0;
    std::size_t needs_more = 0;  // the fewest further throws that could decide
    std::vector<Stride> steps;
    Stride unfinished;  // the step that waits for a throw, while undecided
};

/// `digits` are as in the rank method: T is 0, H is 1 and a die's face f is f - 1. Those left over
/// are ignored. The checker must have found no flaw in `procedure`.
Trail follow(const Procedure& procedure, std::span<const std::uint32_t> digits);

}  // namespace coinwise::draw::by_hand
