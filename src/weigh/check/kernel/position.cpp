#include "weigh/check/kernel/position.hpp"

#include "base/limits/weigh.hpp"

namespace coinwise::weigh {

Count choose(std::uint64_t n, std::uint64_t k) {
    if (k > n) return 0;
    k = std::min(k, n - k);
    Count ways = k == 0 ? 1 : n;
    for (std::uint64_t i = 1; i < k; ++i) ways = product(ways, n - i) / (i + 1);
    return ways;
}

Count cases_of(const Fakes& fakes, Sizes sizes) {
    Count cases = 1;
    std::uint64_t taken = 0;  // of this class, by its heavy fakes
    for (std::size_t first = 0, end = 0; first < fakes.size(); first = end) {
        if (first > 0 && class_of(fakes[first - 1]) != class_of(fakes[first])) taken = 0;
        while (end < fakes.size() && fakes[end] == fakes[first]) ++end;
        const std::uint64_t size = sizes[class_of(fakes[first])];
        if (taken + (end - first) > size) return 0;
        cases = product(cases, end - first == 1 ? size - taken : choose(size - taken, end - first));
        taken += end - first;
    }
    return cases;
}

void Dealer::deal(const Group& group, const Load& load) {
    for (std::vector<std::uint64_t>& lots : parts_) lots.clear();
    sizes_.clear();
    for (const Lot& lot : load) {
        if (lot.of_class >= parts_.size()) parts_.resize(lot.of_class + 1);
        parts_[lot.of_class].push_back(sizes_.size());
        sizes_.push_back(lot.size);
    }
    pieces_.clear();
    for (const CaseKind& kind : group) {
        const bool has_room = for_each_piece(kind.fakes, parts_, sizes_, [&](Fakes piece) {
            const Result shown = instrument_.shows(tilt_of(load, piece));
            pieces_.push_back({{std::move(piece), kind.answers, kind.lies}, shown});
            return pieces_.size() <= limits::case_kinds;
        });
        if (!has_room) {
            require_within(pieces_.size(), limits::case_kinds, "kinds of case",
                           "use fewer coins or fakes");
        }
    }
}

std::vector<Result> Dealer::results() const {
    std::vector<Result> results;
    for (const Piece& piece : pieces_) {
        const auto at = std::lower_bound(results.begin(), results.end(), piece.shown);
        if (at == results.end() || *at != piece.shown) results.insert(at, piece.shown);
    }
    return results;
}

const Group& Dealer::fitting(Result result) {
    fitting_.clear();
    for (const Piece& piece : pieces_) {
        const std::uint32_t lies = piece.shown == result ? 0 : 1;
        if (piece.kind.lies >= lies) fitting_.emplace_back(piece.kind).lies -= lies;
    }
    return fitting_;
}

}  // namespace coinwise::weigh
