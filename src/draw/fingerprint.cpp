// The bytes that a fingerprint is the digest of. Every text has its length before it, so no two
// draws give the same bytes.
#include <fmt/format.h>

#include <array>

#include "base/bytes.hpp"
#include "base/system.hpp"
#include "draw/options.hpp"
#include "draw/request.hpp"

namespace coinwise::draw {
namespace {

std::string text_line(std::string_view word, std::string_view text) {
    return fmt::format("{} {} {}\n", word, text.size(), text);
}

std::string design_lines(const DrawRequest& request) {
    constexpr std::array kinds = {"unordered", "ordered", "with-replacement", "groups"};
    const Design& design = request.design;
    const DrawOptions& options = request.options;
    std::string_view method = options.procedure ? "procedure" : "exact";
    if (options.hash) method = option::method.word(*options.hash);
    return fmt::format(
        "coinwise-draw/{}\nkind {}\npicks {}\nreserves {}\ngroups {}\ntimes {}\nbiased {}\nmethod "
        "{}\n",
        request.is_plain() ? 1 : 2,
        options.verb == DrawVerb::match ? "match" : kinds[static_cast<std::size_t>(design.kind)],
        design.picks, options.reserves, design.groups, design.times, design.biased ? "yes" : "no",
        method);
}

std::string source_line(const std::optional<AnnouncedSource>& source) {
    if (!source) return "source any\n";
    switch (source->kind) {
        case AnnouncedSource::Kind::coin: return "source coin\n";
        case AnnouncedSource::Kind::die: return fmt::format("source die {}\n", source->faces);
        case AnnouncedSource::Kind::beacon: return fmt::format("source beacon {}\n", source->round);
        case AnnouncedSource::Kind::public_seed: break;
    }
    return text_line("source public-seed", source->place);
}

std::string rule_lines(const Rulebook& book) {
    std::string lines;
    for (const ColumnRule& rule : book.columns) {
        lines += text_line("column", rule.column);
        for (const std::string& value : rule.values) {
            lines += text_line(rule.is_hidden ? "number" : "value", value);
        }
    }
    for (const Rule& rule : book.lines) {
        lines += nth_word(rule_words, static_cast<std::size_t>(rule.kind));
        for (const std::uint32_t entry : rule.entries) lines += fmt::format(" {}", entry + 1);
        lines += '\n';
    }
    return lines + (book.one_circle ? "one-circle\n" : "");
}

}  // namespace

const std::string& DrawRequest::fingerprint() const {
    if (!fingerprint_.empty()) return fingerprint_;
    std::string bytes = design_lines(*this);
    if (options.procedure) {
        bytes += text_line("procedure", options.procedure->text);
        if (!is_plain()) bytes += text_line("name", options.procedure->name);
    }
    if (!is_plain()) bytes += source_line(options.announced) + rule_lines(options.rules);
    if (!entries.listed()) {
        bytes += fmt::format("numbers {} {}\n", entries.first, entries.first + entries.count - 1);
    }
    for (std::size_t i = 0; i < entries.names.size(); ++i) {
        bytes += text_line("entry", entries.names[i]);
        if (design.weighted()) bytes += fmt::format("weight {}\n", entries.weights.text(i));
    }
    return fingerprint_ = to_hex(sha256(bytes));
}

}  // namespace coinwise::draw
