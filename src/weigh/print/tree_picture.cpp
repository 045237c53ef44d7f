// A tree as one picture, as pictures that each fit a page, or for Graphviz.
#include <fmt/format.h>

#include <algorithm>
#include <numeric>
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

/// A step, and where it stands in its picture.
struct Placed {
    Shape shape;
    std::size_t depth = 0;
    Result after = Result::balance;
    std::vector<std::string> note;
    std::size_t parent = 0;
    int middle = 0;
};

/// Places the subtree of node `own` below `bottom`, which it moves down. Returns the next node.
std::size_t place_subtree(std::vector<Placed>& nodes, std::size_t own, int& bottom) {
    Placed& node = nodes[own];
    const int half = node.shape.height() / 2;
    node.middle = bottom + half;
    std::vector<int> branches;
    std::size_t next = own + 1;
    while (next < nodes.size() && nodes[next].depth > node.depth) {
        Placed& child = nodes[next];
        child.parent = own;
        next = place_subtree(nodes, next, bottom);
        branches.push_back(child.middle);
    }
    if (const std::size_t count = branches.size(); count > 0) {
        node.middle = std::max(node.middle, (branches[(count - 1) / 2] + branches[count / 2]) / 2);
        bottom += row_gap / 2;
    }
    const int note_height = note_line * static_cast<int>(node.note.size());
    bottom = std::max(bottom, node.middle + half + note_height + row_gap);
    return next;
}

/// The first step has depth 0, and one of kind `checked` goes on in another picture.
/// Pans are wrapped at `columns` characters.
Drawing tree_drawing(const std::vector<PrintedStep>& steps, const Notation& notation,
                     std::size_t columns) {
    std::vector<Placed> nodes;
    std::vector<int> starts;  // of each depth, once they are summed
    for (Shape& shape : Shape::of(steps, notation, columns)) {
        const auto& [step, text, blank, suspects] = steps[nodes.size()];
        int width = shape.width();
        const int room =
            step.kind == Step::Kind::weighing ? 2 * width / smallest_font : 2 * narrowest_note;
        nodes.push_back({std::move(shape), step.depth, step.after,
                         note_lines(suspects, std::max(narrowest_note, room))});
        for (const std::string& line : nodes.back().note) {
            width = std::max(width, text_width(line, smallest_font));
        }
        starts.resize(std::max(starts.size(), step.depth + 2));
        starts[step.depth + 1] = std::max(starts[step.depth + 1], width + edge_length);
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    Drawing tree{starts.back() - edge_length};
    place_subtree(nodes, 0, tree.height);
    tree.draw = [nodes = std::move(nodes), starts](Svg& picture, Point corner) {
        for (const Placed& node : nodes) {
            const Point to = {corner.x + starts[node.depth], corner.y + node.middle};
            node.shape.draw(picture, to);
            int y = to.y + node.shape.height() / 2;
            for (const std::string& line : node.note) {
                picture.text({to.x, y += note_line}, line, smallest_font, "start",
                             R"(font-style="italic")");
            }
            if (node.depth == 0) continue;
            const Placed& parent = nodes[node.parent];
            const Point from = {corner.x + starts[parent.depth] + parent.shape.width(),
                                corner.y + parent.middle};
            const int bend = to.x - edge_length + 14;
            picture.line({from, {bend, from.y}, {bend, to.y}, to});
            picture.text({bend + 6, to.y - 4}, to_string(node.after), smallest_font, "start");
        }
    };
    return tree;
}

Drawing part_heading(const std::string& title) {
    constexpr int font = 14;
    const int bold_width = text_width(title, font) * 11 / 10;
    return {bold_width, 26, [title](Svg& picture, Point at) {
                picture.text({at.x, at.y + font}, title, font, "start", R"(font-weight="bold")");
            }};
}

/// A tree that is too large for a page is cut across, and each branch below the cut is a part that
/// is drawn, and perhaps cut, in its turn.
struct TreePart {
    std::size_t root = 0;
    std::string title;
};

struct TreeTop {
    Drawing drawing;
    std::vector<TreePart> below;
};

/// The first `levels` of weighings from `root`, if they fit a page, as part `number` of the `parts`
/// that there are so far.
std::optional<TreeTop> top_of(const Printout& tree, std::size_t root, std::size_t levels,
                              std::size_t number, std::size_t parts) {
    constexpr std::size_t most_nodes_on_a_page = 200;
    const std::vector<PrintedStep>& steps = tree.steps;
    const std::size_t base = steps[root].step.depth;
    std::vector<PrintedStep> kept;
    TreeTop top;
    std::vector<std::string> results;
    for (std::size_t i = root; i < steps.size() && (i == root || steps[i].step.depth > base); ++i) {
        const std::size_t depth = steps[i].step.depth - base;
        if (depth > levels) continue;
        if (kept.size() == most_nodes_on_a_page) return std::nullopt;
        PrintedStep& node = kept.emplace_back(steps[i]);
        node.step.depth = depth;
        results.resize(depth);
        if (depth > 0) results.back() = to_string(node.step.after);
        if (depth < levels || node.step.kind != Step::Kind::weighing) continue;
        top.below.push_back({i, fmt::format("Part {}: from part {}, after {}", ++parts, number,
                                            join(results, ", "))});
        node.step.kind = Step::Kind::checked;
        node.text = fmt::format("go to part {}", parts);
        node.blank = false;
    }
    for (const std::size_t columns : {pan_columns, pan_columns / 2, pan_columns * 2}) {
        top.drawing = tree_drawing(kept, tree.setup.notation, columns);
        if (fits_a_page(stacked(part_heading(""), 0, top.drawing))) return top;
    }
    return std::nullopt;
}

}  // namespace

std::vector<Svg> tree_pages(const Printout& tree) {
    std::vector<TreePart> parts = {{0, "Part 1: the start"}};
    std::vector<Svg> pages;
    while (pages.size() < parts.size()) {
        const auto cut = [&](const TreePart& part, std::size_t levels) {
            return top_of(tree, part.root, levels, pages.size() + 1, parts.size());
        };
        const auto is_whole = [&](const TreePart& part) { return cut(part, SIZE_MAX).has_value(); };
        // The whole subtree; or else the fewest levels below which every branch is whole on a page;
        // or else as many levels as fit.
        const TreePart part = parts[pages.size()];
        std::optional<TreeTop> best = cut(part, SIZE_MAX);
        for (std::size_t levels = 1; !best || !all_of(best->below, is_whole); ++levels) {
            auto top = cut(part, levels);
            if (!top) break;
            best = std::move(top);
        }
        if (!best) return {};
        parts.insert(parts.end(), best->below.begin(), best->below.end());
        if (parts.size() == 1) return {on_a_page(best->drawing, "The tree")};
        pages.push_back(on_a_page(stacked(part_heading(part.title), 0, best->drawing), part.title));
    }
    return pages;
}

Svg tree_picture(const Printout& tree) {
    std::size_t depth = 0;
    for (const PrintedStep& printed : tree.steps) depth = std::max(depth, printed.step.depth);
    return captioned(tree_drawing(tree.steps, tree.setup.notation, pan_columns), tree, depth);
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
