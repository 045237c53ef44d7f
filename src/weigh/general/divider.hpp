// Carries a position through a test.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "base/numbers.hpp"
#include "weigh/general/demand.hpp"
#include "weigh/search/effort.hpp"

namespace coinwise::weigh::general {

/// A position, and the number in it of each lot of the test before.
struct Sequel {
    Result result = Result::balance;  // in a tree
    Position position;
    std::vector<std::uint32_t> classes;

    bool is_settled() const { return position.groups.empty(); }
};

class Divider {
public:
    Divider(Assessor& assessor, Effort& effort) : assessor_(assessor), effort_(effort) {}

    const Puzzle& puzzle() const { return assessor_.puzzle(); }
    void spend(std::uint64_t steps) { effort_.spend(steps); }

    /// Visits what each group leaves after each result that one of its cases honestly gives, until
    /// `visit` says false. Any other result leaves less than these do. Returns whether the visits
    /// were all made and some group was split.
    bool weigh(const Position& position, const Test& test,
               const std::function<bool(Result, const Demand&)>& visit);

    /// One for each such result in a tree, and one for them all in a plan. What is settled is
    /// left out of their groups.
    std::vector<Sequel> branches(const Position& position, const Test& test);

    /// All that fits one result, settled or not. Requires one group.
    Sequel after(const Position& position, const Test& test, Result result);

private:
    struct Piece {
        Kind kind;
        Result shown = Result::balance;
    };

    void set_lots(const Position& position, const Test& test);
    void cut(const Group& group, const Test& test);
    void place(const Kind& kind, const Test& test, std::size_t at, std::size_t from,
               unsigned repeats, int tilt, Uint128 cases);
    void select(Result result);
    Group selected() const;

    Assessor& assessor_;
    Effort& effort_;
    std::vector<std::size_t> first_lots_;  // of each class, and then the end
    std::vector<std::uint64_t> sizes_;     // of the lots
    std::vector<std::uint64_t> free_;      // coins of each lot that `marks_` has not taken
    Marks marks_;
    std::vector<Piece> pieces_;
    std::vector<Result> results_;
    std::vector<Live> live_;
};

}  // namespace coinwise::weigh::general
