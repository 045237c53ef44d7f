#include "weigh/solve/two_fakes/strategy.hpp"

#include <algorithm>

#include "weigh/model/pans.hpp"

namespace coinwise::weigh::two_fakes {

Placed placed(Pan coins, Size left, Size right) {
    Placed places;
    move_coins(coins, std::min(left, size_of(coins)), places[0]);
    move_coins(coins, std::min(right, size_of(coins)), places[1]);
    places[2] = std::move(coins);
    return places;
}

Pan joined(Pan one, const Pan& other) {
    one.insert(one.end(), other.begin(), other.end());
    return tidied(std::move(one));
}

Count Shape::cases() const {
    return Count{size_of(core)} * size_of(rows) + (is_clique ? pairs_among(size_of(core)) : 0);
}

Thirds thirds_of(const std::vector<Shape>& shapes) {
    Thirds thirds;
    const auto weigh = [&](const Placed& places) {
        thirds.weighing = {joined(std::move(thirds.weighing.left), places[0]),
                           joined(std::move(thirds.weighing.right), places[1])};
    };
    const auto leave = [&](std::size_t result, Shape shape) {
        if (shape.cases() > 0) thirds.results[result].push_back(std::move(shape));
    };

    // A core of one coin is a star, and each of its cases has a row of its own.
    Size star_rows = 0;
    for (const Shape& shape : shapes) star_rows += shape.places == 1 ? size_of(shape.rows) : 0;
    Size left_wants = (star_rows + 1) / 3;
    Size right_wants = left_wants;

    for (const Shape& shape : shapes) {
        if (shape.places == 1) {
            const Placed rows = placed(shape.rows, left_wants, right_wants);
            left_wants -= size_of(rows[0]);
            right_wants -= size_of(rows[1]);
            weigh(rows);
            for (std::size_t result = 0; result < 3; ++result) {
                leave(result, {1, shape.core, rows[result]});
            }
            continue;
        }
        const Size third = shape.places / 3;
        const Placed core = placed(shape.core, third, third);
        weigh(core);
        const Pan rows = shape.is_clique ? joined(shape.rows, core[2]) : shape.rows;
        leave(0, {third, core[0], rows, shape.is_clique});
        leave(1, {third, core[1], rows, shape.is_clique});
        leave(2, {third, core[2], shape.rows, shape.is_clique});
        if (shape.is_clique) leave(2, {third, core[0], core[1]});
    }
    return thirds;
}

/// A point of the strategy: a position of the certificate with its real coins, or else shapes.
class CertifiedStrategy::Stage {
public:
    static Stage start(const Certificate& certificate, Coin coins) {
        return at(certificate, 0, {{{1, coins}}});
    }

    /// None once at most one case is left.
    std::optional<Weighing> weighing(Coin coins) const {
        if (cases_ <= 1) return std::nullopt;
        Weighing level = thirds_.weighing;
        const Size left = size_of(level.left);
        const Size right = size_of(level.right);
        if (left == right) return level;
        Pan cleared = {{1, coins}};
        extract(cleared, tidied(suspects_));
        move_coins(cleared, std::max(left, right) - std::min(left, right),
                   left < right ? level.left : level.right);
        return tidied(std::move(level));
    }

    Stage after(const Certificate& certificate, std::size_t result) const {
        if (links_ == nullptr) return Stage(thirds_.results[result]);
        const Link& link = (*links_)[result];
        std::vector<Pan> classes;
        for (const auto& parts : link.parts) {
            Pan& coins = classes.emplace_back();
            for (const std::uint64_t part : parts) {
                coins = joined(std::move(coins), parts_[part / 3][part % 3]);
            }
        }
        return at(certificate, link.position, classes);
    }

private:
    explicit Stage(const std::vector<Shape>& shapes) {
        for (const Shape& shape : shapes) {
            cases_ += shape.cases();
            suspect(shape.core);
            suspect(shape.rows);
        }
        if (cases_ > 1) thirds_ = thirds_of(shapes);
    }

    Stage(const Certificate::Node& position, const std::vector<Pan>& classes)
        : links_(&position.links) {
        for (const auto& [a, b] : position.pairs) {
            cases_ += a == b ? pairs_among(size_of(classes[a]))
                             : Count{size_of(classes[a])} * size_of(classes[b]);
        }
        Weighing& pans = thirds_.weighing;
        for (std::size_t c = 0; c < classes.size(); ++c) {
            suspect(classes[c]);
            const Placed& places =
                parts_.emplace_back(placed(classes[c], position.left[c], position.right[c]));
            pans = {joined(std::move(pans.left), places[0]),
                    joined(std::move(pans.right), places[1])};
        }
    }

    static Stage at(const Certificate& certificate, std::uint64_t number,
                    const std::vector<Pan>& classes) {
        const Certificate::Node& position = certificate.positions[number];
        if (position.links.empty()) return Stage(shapes_of(position, classes));
        Stage stage(position, classes);
        const bool is_idle = stage.thirds_.weighing == Weighing();  // empty pans can only balance
        return is_idle ? stage.after(certificate, index_of(Result::balance)) : stage;
    }

    static std::vector<Shape> shapes_of(const Certificate::Node& end,
                                        const std::vector<Pan>& classes) {
        std::vector<Shape> shapes(classes.size());
        for (const auto& [core, rows] : end.pairs) {
            Shape& shape = shapes[core];
            shape.places = end.sizes[core];
            shape.core = classes[core];
            if (core == rows) {
                shape.is_clique = true;
            } else {
                shape.rows = classes[rows];
            }
        }
        std::erase_if(shapes, [](const Shape& shape) { return shape.cases() == 0; });
        return shapes;
    }

    void suspect(const Pan& coins) {
        suspects_.insert(suspects_.end(), coins.begin(), coins.end());
    }

    Count cases_ = 0;
    Pan suspects_;
    Thirds thirds_;  // at a position of the certificate, only its weighing
    const std::vector<Link>* links_ = nullptr;
    std::vector<Placed> parts_;
};

std::size_t CertifiedStrategy::link_for(Result result) const {
    return index_of(direction_ == Direction::lighter ? mirrored(result) : result);
}

std::optional<Weighing> CertifiedStrategy::next(std::span<const Result> results) const {
    Stage stage = Stage::start(*certificate_, coins_);
    for (const Result result : results) stage = stage.after(*certificate_, link_for(result));
    return stage.weighing(coins_);
}

void CertifiedStrategy::stream(StepSink& sink, std::size_t depth, Result after) const {
    stream_from(Stage::start(*certificate_, coins_), sink, depth, after);
}

void CertifiedStrategy::stream_from(const Stage& stage, StepSink& sink, std::size_t depth,
                                    Result after) const {
    Step step{depth, after};
    if (auto weighing = stage.weighing(coins_)) {
        step.kind = Step::Kind::weighing;
        step.weighing = std::move(*weighing);
    }
    if (!sink.take(step) || step.kind != Step::Kind::weighing) return;
    for (const Result result : all_results) {
        stream_from(stage.after(*certificate_, link_for(result)), sink, depth + 1, result);
    }
}

}  // namespace coinwise::weigh::two_fakes
