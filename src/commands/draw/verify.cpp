#include <fmt/format.h>

#include <ostream>

#include "base/text.hpp"
#include "commands/draw/conduct.hpp"
#include "draw/reports/receipt_page.hpp"
#include "draw/reports/verification_report.hpp"

namespace coinwise::draw {
namespace {

constexpr Option receipt_operand{"receipt", "FILE", "", "", "the receipt"};

void save_verified(const Verification& verified, std::string_view format, std::ostream& out) {
    if (!verified.is_announcement) return write_receipt(verified.drawing(), format, out);
    if (format != "html") throw Error("an announcement has no result yet; save it as .html");
    out << announcement_html(*verified.request);
}

Exit run_verify(const Request& request, Host& host) {
    const Expected expected{request[option::fingerprint], request[option::seed]};
    blaming(option::fingerprint.name, [&] {
        if (!expected.fingerprint || plain_fingerprint(*expected.fingerprint).size() == 64) return;
        throw Error(fmt::format("{} is {}; give all 64 characters that were announced",
                                mention(option::fingerprint), in_quotes(*expected.fingerprint)));
    });
    TextReader text = host.open_text(request.operand(receipt_operand));
    const Verification verification = verify(text, expected);
    if (verification.holds()) {
        const DrawRequest& draw = *verification.request;
        if (expected.fingerprint && !draw.options.announced) {
            host.warn(
                "the fingerprint matches, but does not bind the coin, the die or the seed; compare "
                "those with what was promised");
        }
        if (!verification.is_announcement && draw.is_secret()) host.keep_private();
        host.save([&](std::string_view format, std::ostream& out) {
            save_verified(verification, format, out);
        });
    }
    const auto figures = [&] {
        const bool is_match =
            verification.holds() && verification.request->options.verb == DrawVerb::match;
        return Json::object(
            {{"is_announcement", verification.is_announcement}, {"is_match", is_match}});
    };
    const Exit exit = verification.is_undecided() ? Exit::undecided : Exit::yes;
    return host.answer({.exit = verification.holds() ? exit : Exit::no,
                        .json = [&] { return verification_json(verification); },
                        .document = [&] { return verification_explanation(verification); },
                        .figures = figures});
}

}  // namespace

Command verify_command() {
    return {
        "verify",
        receipt_operand,
        "Replay a receipt and say whether its result is true",
        "FILE is a receipt, or an announcement to read before its draw. A true receipt shows that "
        "the result follows from the entries and the throws. Give the announced fingerprint, and "
        "the published seed if there was one, to know that it is the draw that was promised. "
        "A beacon's seed that is neither signed and verified nor given leaves it undecided.",
        Options{option::fingerprint,
                option::seed.with_help("The seed that was published, which must match"),
                option::encoding, option::force} +
            save_options("html csv",
                         "Write a true receipt as an .html page, or its result as .csv"),
        {"receipt.json", "receipt.json --fingerprint \"$(cat announced.txt)\"",
         "receipt.json --save receipt.html"},
        run_verify};
}

}  // namespace coinwise::draw
