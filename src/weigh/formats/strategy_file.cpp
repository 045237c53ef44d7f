#include "weigh/formats/strategy_file.hpp"

#include "text/json.hpp"
#include "weigh/formats/json_file.hpp"
#include "weigh/formats/text_file.hpp"

namespace coinwise::weigh {

CheckedFile check_file(TextReader& text, const std::function<Setup(PuzzleOptions)>& settle,
                       std::optional<std::uint64_t> within, Keep keep) {
    CheckedFile checked{.terms = {.within = within}};
    if (looks_like_json(text)) {
        const JsonFile file(text);
        checked.setup = settle(file.options());
        if (file.is_proof() && keep == nullptr) {
            checked.proof = check_proof_file(file, checked.setup, checked.terms);
        } else {
            checked.finding = file.check(checked.setup, checked.terms, keep);
        }
    } else {
        TextFile file(text);
        checked.setup = settle(file.options());
        if (const auto part = file.part(checked.setup)) checked.terms.given = part->given;
        checked.finding = file.check(checked.setup, checked.terms, keep);
    }
    return checked;
}

}  // namespace coinwise::weigh
