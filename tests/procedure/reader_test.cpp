#include <gmock/gmock.h>

#include "procedure/naive.hpp"
#include "support/errors.hpp"

namespace coinwise::tests {
namespace {

using testing::ElementsAre;

/// Each try as its throws, what it takes or carries, and its row's label.
std::vector<std::string> tries_of(const draw::by_hand::Procedure& procedure) {
    std::vector<std::string> tries;
    for_each_try(procedure, {}, [&](const draw::by_hand::Try& one) {
        std::string& text = tries.emplace_back(spell_throws(procedure, one.throws) + " ->");
        for (const std::uint32_t number : one.taken) text += " " + std::to_string(number);
        if (one.restart != nullptr) {
            text += " again:" + spell_throws(procedure, one.restart->carried);
        }
        if (!one.row.label.empty()) text += " # " + one.row.label;
    });
    return tries;
}

TEST(ProcedureReader, ReadsAFileAsPeopleTypeIt) {
    for (const std::string text :
         {"choose: 2 of 3\nfaces: T H\nboard: . 3 / 1 2\n\nA = (1|2)\n"
          "T  -> 3 A  # with three\nHT -> 1 2\nHH -> again:HT\n",
          "\uFEFF# Mine\r\n CHOOSE : 02 Of 3\r\nBoard:. 3/1,2\r\nA=(1|2)\r\n\r\n"
          "t\u00A0\u2192 3, A#with three \r\nh t\u2013>(1\t2)\r\nH,H->Again: h t"}) {
        const draw::by_hand::Procedure procedure = procedure_of(text);
        EXPECT_EQ(procedure.k, 2U);
        EXPECT_EQ(procedure.n, 3U);
        EXPECT_THAT(procedure.board, ElementsAre(ElementsAre(0, 3), ElementsAre(1, 2)));
        EXPECT_THAT(tries_of(procedure),
                    ElementsAre("TT -> 3 1 # with three", "TH -> 3 2 # with three", "HT -> 1 2",
                                "HH -> again:HT"));
    }
}

TEST(ProcedureReader, KeepsLongFacesApart) {
    const std::string head = "choose: 1 of 2\nfaces: 1 2 3 4 5 6 7 8 9 10 11 12\n\n";
    EXPECT_THAT(tries_of(procedure_of(head + "1,12 -> again:11 2")),
                ElementsAre("1 12 -> again:11 2"));
    EXPECT_THAT(error_of([&] { procedure_of(head + "13 -> 1"); }),
                testing::StartsWith("mine.txt:4: \"13\" is not a face; use the faces 1 to 12"));
}

TEST(ProcedureReader, NamesTheLineAndTheFault) {
    const std::string head = "choose: 1 of 3\n";
    const std::vector<std::pair<std::string, std::string>> faults = {
        {"", "mine.txt: the draw is not stated"},
        {head, "mine.txt: there are no rows"},
        {"T -> 1", "mine.txt:1: the draw is not stated"},
        {"choose: 3", "mine.txt:1: \"3\" is not k of n"},
        {"choose: 4 of 3", "mine.txt:1: cannot choose 4 of 3"},
        {"choose: 6 of 49", "mine.txt:1: the ways to choose 6 of 49 are past the limit"},
        {head + head, "mine.txt:2: choose: stands twice"},
        {head + "faces: T", "mine.txt:2: there must be two faces or more"},
        {head + "faces: T t", "mine.txt:2: the face \"t\" stands twice"},
        {head + "T -> 1\nfaces: H T", "mine.txt:3: faces: comes too late"},
        {head + "board: 1 2", "mine.txt:2: 3 is not on the board"},
        {head + "board: 1 2 / 2 3", "mine.txt:2: 2 is on the board twice"},
        {head + "T: 1", "mine.txt:2: cannot read \"T: 1\""},
        {head + "TX -> 1", "mine.txt:2: \"TX\" is not a string of faces"},
        {head + "T -> 4", "mine.txt:2: \"4\" is not one of the numbers"},
        {head + "T -> 0", "mine.txt:2: \"0\" is not one of the numbers"},
        {head + "T -> 4294967297", "mine.txt:2: \"4294967297\" is not one of the numbers"},
        {head + "T -> 1-2", "mine.txt:2: \"1-2\" is neither a number nor a name"},
        {head + "T -> (1 | 2 | 3)", "mine.txt:2: a choice has 3 alternatives"},
        {head + "T -> (1 | 2", "mine.txt:2: a ( is never closed"},
        {head + "T -> 1)", "mine.txt:2: a ) closes nothing"},
        {head + "T -> 1 | 2", "mine.txt:2: a | stands outside brackets"},
        {head + "T -> again:", "mine.txt:2: again: carries no throws"},
        {head + "A = (1 | A A)", "mine.txt:2: \"A\" refers to itself"},
        {head + "A = B\nB = A", "mine.txt:2: \"B\" is not a name from an earlier line"},
        {head + "A = 1\nA = 2", "mine.txt:3: \"A\" was already defined on line 2"},
        {head + "2 = 1", "mine.txt:2: \"2\" cannot be a name"},
        {head + "T -> " + std::string(100'000, '('), "mine.txt:2: 101 levels of brackets"},
        {head + std::string(129, 'T') + " -> 1", "mine.txt:2: 129 throws are past the limit"},
    };
    for (const auto& fault : faults) {
        EXPECT_THAT(error_of([&] { procedure_of(fault.first); }),
                    testing::StartsWith(fault.second));
    }
}

TEST(ProcedureReader, CountsNamesWithinNamesAsNesting) {
    std::string text = "choose: 1 of 1\nN0 = 1\n";
    for (int i = 0; i < 200; ++i) {
        text += "N" + std::to_string(i + 1) + " = N" + std::to_string(i) + "\n";
    }
    EXPECT_THAT(error_of([&] { procedure_of(text); }),
                testing::StartsWith("mine.txt:103: 101 levels"));
}

}  // namespace
}  // namespace coinwise::tests
