// A tree as one picture, as pictures that each fit a page, or for Graphviz.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/ranges.hpp"
#include "base/text.hpp"
#include "text/escape.hpp"
#include "weigh/print/printing.hpp"

namespace coinwise::weigh {
namespace {

constexpr int edge_length = 74;
constexpr int row_gap = 4;
constexpr int note_line = 14;
constexpr int narrowest_note = 18;  // characters

/// If one line will not do, the count and each group of suspects start their own.
std::vector<std::string> note_lines(const std::string& suspects, std::size_t columns) {
    std::vector<std::string> lines = wrap(suspects, columns);
    if (lines.size() < 2) return lines;
    return wrap(replace_all(replace_all(suspects, "cases: ", "cases:\n"), "; ", ";\n"), columns);
}

/// Where each step of a tree stands in its picture.
class TreeLayout {
public:
    /// The first node has depth 0, and one of kind `checked` goes on in another picture.
    /// Pans are wrapped at `columns` characters.
    TreeLayout(const std::vector<PrintedStep>& nodes, const Notation& notation,
               std::size_t columns) {
        for (const PrintedStep& node : nodes) {
            nodes_.push_back(
                {Shape(node, notation, columns), node.step.depth, node.step.kind, node.step.after});
        }
        even_out_each_depth();
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            Placed& node = nodes_[i];
            int width = node.shape.width();
            const int room =
                node.kind == Step::Kind::weighing ? 2 * width / smallest_font : 2 * narrowest_note;
            node.note = note_lines(nodes[i].suspects, std::max(narrowest_note, room));
            for (const std::string& line : node.note) {
                width = std::max(width, text_width(line, smallest_font));
            }
            columns_.resize(std::max(columns_.size(), node.depth + 2));
            columns_[node.depth + 1] = std::max(columns_[node.depth + 1], width + edge_length);
        }
        for (std::size_t depth = 1; depth < columns_.size(); ++depth) {
            columns_[depth] += columns_[depth - 1];
        }
        std::size_t next = 0;
        place(next);
    }

    int width() const { return columns_.back() - edge_length; }
    int height() const { return bottom_; }
    std::uint64_t depth() const { return columns_.size() - 2; }

    void draw(Svg& picture, Point corner) const {
        const auto left_edge = [&](const Placed& node) {
            return Point{corner.x + columns_[node.depth], corner.y + node.middle};
        };
        for (const Placed& node : nodes_) {
            const Point to = left_edge(node);
            node.shape.draw(picture, to);
            int y = to.y + node.shape.height() / 2;
            for (const std::string& line : node.note) {
                picture.text({to.x, y += note_line}, line, smallest_font, "start",
                             R"(font-style="italic")");
            }
            if (node.depth == 0) continue;
            Point from = left_edge(nodes_[node.parent]);
            from.x += nodes_[node.parent].shape.width();
            const int bend = to.x - edge_length + 14;
            picture.line({from, {bend, from.y}, {bend, to.y}, to});
            picture.text({bend + 6, to.y - 4}, to_string(node.after), smallest_font, "start");
        }
    }

private:
    struct Placed {
        Shape shape;
        std::size_t depth = 0;
        Step::Kind kind = Step::Kind::answer;
        Result after = Result::balance;
        std::vector<std::string> note;
        std::size_t parent = 0;
        int middle = 0;
    };

    void even_out_each_depth() {
        std::map<std::pair<std::size_t, Step::Kind>, Shape> largest;
        for (int pass = 0; pass < 2; ++pass) {
            for (Placed& node : nodes_) {
                const bool is_void = node.kind == Step::Kind::impossible;
                if (is_void && pass == 0) continue;
                const std::pair key(node.depth, is_void ? Step::Kind::answer : node.kind);
                Shape& most = largest.try_emplace(key, node.shape).first->second;
                most.match(node.shape);
                node.shape.match(most);
            }
        }
    }

    /// Places the subtree that starts at `next`, below all that is placed already.
    void place(std::size_t& next) {
        const std::size_t own = next++;
        Placed& node = nodes_[own];
        const int half = node.shape.height() / 2;
        node.middle = bottom_ + half;
        std::vector<int> branches;
        while (next < nodes_.size() && nodes_[next].depth > node.depth) {
            Placed& child = nodes_[next];
            child.parent = own;
            place(next);
            branches.push_back(child.middle);
        }
        if (!branches.empty()) {
            const int middle =
                (branches[(branches.size() - 1) / 2] + branches[branches.size() / 2]) / 2;
            node.middle = std::max(node.middle, middle);
            bottom_ += row_gap / 2;
        }
        const int note_height = note_line * static_cast<int>(node.note.size());
        bottom_ = std::max(bottom_, node.middle + half + note_height + row_gap);
    }

    std::vector<Placed> nodes_;
    std::vector<int> columns_;  // where each depth starts
    int bottom_ = 0;
};

constexpr int part_title_height = 26;
constexpr std::size_t most_nodes_on_a_page = 200;

struct TreePart {
    std::size_t root = 0;
    std::string title;
};

struct TreeTop {
    TreeLayout layout;
    std::vector<TreePart> below;
};

/// A tree that is too large for a page is cut across, and each branch below the cut is a part that
/// is drawn, and perhaps cut, in its turn.
class TreeCutter {
public:
    explicit TreeCutter(const Printout& tree)
        : notation_(tree.setup.notation), nodes_(tree.steps) {}

    std::vector<Svg> pages() && {
        std::vector<Svg> pictures;
        while (pictures.size() < parts_.size()) {
            const TreePart part = parts_[pictures.size()];
            const std::optional<TreeTop> top = best_top(part.root, pictures.size() + 1);
            if (!top) return {};
            parts_.insert(parts_.end(), top->below.begin(), top->below.end());
            pictures.push_back(drawn(top->layout, parts_.size() > 1 ? part.title : ""));
        }
        return pictures;
    }

private:
    /// The whole subtree; or else the fewest levels below which every branch is whole on a page; or
    /// else as many levels as fit.
    std::optional<TreeTop> best_top(std::size_t root, std::size_t number) const {
        if (auto whole = top_of(root, number, SIZE_MAX)) return whole;
        const auto is_whole = [&](const TreePart& part) {
            return top_of(part.root, 0, SIZE_MAX).has_value();
        };
        std::optional<TreeTop> best;
        for (std::size_t levels = 1;; ++levels) {
            auto top = top_of(root, number, levels);
            if (!top) break;
            best = std::move(top);
            if (all_of(best->below, is_whole)) break;
        }
        return best;
    }

    /// The first `levels` of weighings from `root`, as part `number`, if they fit a page.
    std::optional<TreeTop> top_of(std::size_t root, std::size_t number, std::size_t levels) const {
        const std::size_t base = nodes_[root].step.depth;
        std::vector<PrintedStep> kept;
        std::vector<TreePart> below;
        std::vector<std::string> results;
        for (std::size_t i = root; i < nodes_.size() && (i == root || nodes_[i].step.depth > base);
             ++i) {
            const std::size_t depth = nodes_[i].step.depth - base;
            if (depth > levels) continue;
            if (kept.size() == most_nodes_on_a_page) return std::nullopt;
            PrintedStep& node = kept.emplace_back(nodes_[i]);
            node.step.depth = depth;
            results.resize(depth);
            if (depth > 0) results.back() = to_string(node.step.after);
            if (depth < levels || node.step.kind != Step::Kind::weighing) continue;
            const std::size_t sequel = parts_.size() + below.size() + 1;
            below.push_back({i, fmt::format("Part {}: from part {}, after {}", sequel, number,
                                            join(results, ", "))});
            node.step.kind = Step::Kind::checked;
            node.text = fmt::format("go to part {}", sequel);
            node.blank = false;
        }
        for (const std::size_t columns : {pan_columns, pan_columns / 2, pan_columns * 2}) {
            TreeLayout layout(kept, notation_, columns);
            if (fits_a_page(layout.width(), part_title_height + layout.height())) {
                return TreeTop{std::move(layout), std::move(below)};
            }
        }
        return std::nullopt;
    }

    static Svg drawn(const TreeLayout& layout, const std::string& title) {
        constexpr int title_font = 14;
        const int top = title.empty() ? 0 : part_title_height;
        const int title_width = text_width(title, title_font) * 11 / 10;  // it is bold
        Svg picture = page_canvas(std::max(layout.width(), title_width), top + layout.height(),
                                  title.empty() ? "The tree" : title);
        if (!title.empty()) {
            picture.text({page_margin, page_margin + title_font}, title, title_font, "start",
                         R"(font-weight="bold")");
        }
        layout.draw(picture, {page_margin, page_margin + top});
        return picture;
    }

    const Notation& notation_;
    const std::vector<PrintedStep>& nodes_;
    std::vector<TreePart> parts_ = {{0, "Part 1: the start"}};
};

}  // namespace

std::vector<Svg> tree_pages(const Printout& tree) {
    return TreeCutter(tree).pages();
}

Svg tree_picture(const Printout& tree) {
    const TreeLayout layout(tree.steps, tree.setup.notation, pan_columns);
    return captioned(tree, layout.depth(), layout.width(), layout.height(),
                     [&](Svg& picture, Point corner) { layout.draw(picture, corner); });
}

std::string tree_dot(const Printout& tree) {
    const auto lines = wrap(describe(tree.setup) + "\n" + tree.guide, 70);
    std::string dot = "digraph strategy {\n  rankdir=LR; ordering=out; nodesep=0.08; labelloc=t;\n";
    dot += fmt::format("  label=\"{}\"; fontname=Helvetica;\n", escape_dot(join(lines, "\n")));
    dot +=
        "  node [fontname=Helvetica, shape=box, height=0.3];\n  edge [fontname=Helvetica, "
        "fontsize=10];\n";
    std::vector<std::size_t> ancestors;
    for (std::size_t i = 0; i < tree.steps.size(); ++i) {
        const auto& [step, text, blank, suspects] = tree.steps[i];
        std::string label = blank ? "" : text;
        std::string_view look = ", shape=plaintext";
        if (step.kind == Step::Kind::weighing) {
            if (blank) {
                label = step.weighing.right.empty() ? "________________" : "________ v ________";
            }
            look = "";
        } else if (step.kind == Step::Kind::answer) {
            look = blank ? ", style=rounded" : R"(, style="rounded,filled", fillcolor=gray90)";
        }
        if (!suspects.empty()) label += "\n(" + suspects + ")";
        dot += fmt::format("  n{} [label=\"{}\"{}];\n", i, escape_dot(join(wrap(label, 40), "\n")),
                           look);
        ancestors.resize(step.depth);
        if (i > 0) {
            dot += fmt::format("  n{} -> n{} [label={}];\n", ancestors.back(), i,
                               to_string(step.after));
        }
        ancestors.push_back(i);
    }
    return dot + "}\n";
}

}  // namespace coinwise::weigh
