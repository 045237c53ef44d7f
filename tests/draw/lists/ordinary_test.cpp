// Refusing an ordinary list is a fault too. These are made from a fixed seed.
#include <fmt/format.h>

#include <array>
#include <random>

#include "draw/lists/reading.hpp"

namespace coinwise::tests {
namespace {

using draw::Names;

constexpr std::string_view people =
    "Ann|Anne|Max|May|Will Free|Jimmy Page|Sok Mean|Grace Best|Al|X|007|50 Cent|R2-D2|Åke #2|"
    "Dr. Sia Cole Jr.|bell hooks|Average Joe|Sam (the younger)|Ann & Bob|Winnie the Pooh|\"Big\" "
    "Al|"
    "Lee, Sam|Mary-Jo O'Neil-Van der Berg|María de la Cruz|Suma Patel|Jürgen Frei|Zoé d'Arc|"
    "Łukasz Wolny|Çağla Öztürk|Nguyễn Bảo An|Анна Иванова|Борис Ким|李明|王小明|王小红|田中 "
    "空|김민준|"
    "فاطمة حسن|प्रिया शर्मा|Henry VIII|Agent 47|@pat_99";

constexpr std::array<std::string_view, 5> things = {
    "Red Dragons|Quiz Wizards|Team 3|The Know-It-Alls|Table 9|No Idea|4 Non Blondes",
    "apple|free|list|note|test|open|draw|zebra|class|vacant|none|late",
    "Wash the dishes|Take out the bins|Hoover|Walk the dog|Shopping|Clean the car",
    "Alder Bakery|Birch Tools Ltd.|IKEA|Nuts, Bolts and Screws|3M|H&M|Acme Group",
    "Player 1|Player 2|Player 3|Player 4|Player 5"};

constexpr std::array<std::string_view, 10> homes = {"x|y",           "Red|Blue|Green",
                                                    "7A|7B|8A",      "A+|A|A-|B",
                                                    "Team A|Team B", "Male|Female",
                                                    "Junior|Senior", "Sales|Sales Ops|IT",
                                                    "1|2|3",         "Chen|Wang|Yang|Smith|Smyth"};

constexpr std::array<std::string_view, 5> answers = {
    "Paid|Unpaid", "y|n", "Attending|Not Attending", "Active|Inactive", "1|0"};

class Lists {
public:
    std::size_t below(std::size_t bound) { return random_() % bound; }

    template <class Items>
    auto any_of(const Items& items) {
        return items[below(items.size())];
    }

    /// From 3 to 20 of them, in any order.
    Names some_of(std::string_view all) {
        std::vector<std::string_view> left = split(all, "|");
        Names some;
        for (std::size_t count = 3 + below(18); count > 0 && !left.empty(); --count) {
            std::swap(left[below(left.size())], left.back());
            some.emplace_back(left.back());
            left.pop_back();
        }
        return some;
    }

private:
    std::mt19937 random_{21};  // NOLINT(cert-msc32-c,cert-msc51-cpp): the same lists every time
};

std::string without_warnings(const std::string& read) {
    return read.substr(0, read.find(" !"));
}

TEST(OrdinaryLists, OfLinesAreRead) {
    Lists lists;
    for (int i = 0; i < 300; ++i) {
        Names entries = lists.some_of(i % 3 == 0 ? lists.any_of(things) : people);
        const std::string text = join(entries, i % 10 == 0 ? "\n\n" : "\n");
        ListOptions options;
        if (i % 4 == 0) {
            options.exclude = {entries.back(), "Humphrey Quill", "周杰"};
            entries.pop_back();
        }
        EXPECT_EQ(without_warnings(reading_of(text, options)), join(entries, "|")) << i;
    }
}

TEST(OrdinaryLists, OfRowsAreRead) {
    Lists lists;
    for (int i = 0; i < 300; ++i) {
        const auto home = split(lists.any_of(homes), "|");
        const auto answer = split(lists.any_of(answers), "|");
        const auto or_blank = [&](std::string_view cell) {
            return std::string(lists.below(4) == 0 ? "" : cell);
        };
        ListOptions options = {.columns = {"Name"}, .attributes = {"Home"}};
        if (i % 2 == 0) options.where = {fmt::format("Status!={}", answer[1])};
        std::string text = "No,Name,Home,Status,Email,Mark,Note\n";
        Names wanted;
        std::size_t row = 0;
        for (const std::string& name : lists.some_of(people)) {
            const bool is_in = ++row <= 2 || lists.below(4) > 0;
            const std::string own_home =
                row <= 2 ? std::string(home[0]) : or_blank(lists.any_of(home));
            const std::string email = or_blank(fmt::format("p{}@example.org", row));
            const std::string mark =
                or_blank(lists.below(9) == 0 ? "absent" : std::to_string(50 + lists.below(50)));
            text += fmt::format("{},\"{}\",{},{},{},{},{}\n", row, replace_all(name, "\"", "\"\""),
                                own_home, answer[is_in ? 0 : 1], email, mark,
                                row % 5 == 0 ? "\"vegan, no nuts\"" : "");
            if (is_in || options.where.empty()) wanted.push_back(name);
        }
        EXPECT_EQ(without_warnings(reading_of(text, options)), join(wanted, "|")) << i;
    }
}

}  // namespace
}  // namespace coinwise::tests
