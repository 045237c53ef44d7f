// The verbs that start from a saved announcement or receipt.
#include <ostream>

#include "commands/draw/conduct.hpp"
#include "draw/explain/explain.hpp"
#include "draw/formats/results.hpp"
#include "draw/options.hpp"

namespace coinwise::draw {
namespace {

constexpr Option announcement_operand{"announcement", "FILE", "", "", "the announcement"};
constexpr Option receipt_operand{"receipt", "FILE", "", "", "the receipt"};

Exit run_announced(const Request& request, Host& host) {
    if (request.has(option::ask)) host.expect_answers();
    const CheckedEvent event = CheckedEvent::read(host.open(request.operand(announcement_operand)));
    warn_if_foreseeable(event, host);
    return conduct(request, host, event,
                   [&](Chance chance) { return event.draw(std::move(chance)); });
}

Exit run_redraw(const Request& request, Host& host) {
    if (!request.has(option::absent_place)) request.required(option::absent);
    Absence absence{request.all(option::absent)};
    for (const std::string& place : request.all(option::absent_place)) {
        absence.absent_place.push_back(
            parse_count(place, mention(option::absent_place), 1, UINT64_MAX));
    }
    if (request.has(option::ask)) host.expect_answers();
    const Receipt earlier = Receipt::read(host.open(request.operand(receipt_operand)));
    return conduct(request, host, earlier.event(),
                   [&](Chance chance) { return earlier.replace(absence, std::move(chance)); });
}

void save_verified(const Verified& verified, Host& host) {
    if (verified.receipt && verified.event->is_secret()) host.keep_private();
    host.save([&](std::string_view format, std::ostream& out) {
        if (verified.receipt) return write_receipt(*verified.receipt, format, out);
        if (format != "html") throw Error("an announcement has no result yet; save it as .html");
        out << verified.event->html();
    });
}

Exit run_verify(const Request& request, Host& host) {
    const Verified verified = verify(host.open(request.operand(receipt_operand)),
                                     {request[option::fingerprint], request[option::seed]});
    if (verified.event && verified.fingerprint_matched && !verified.event->promise()) {
        host.warn(
            "the fingerprint matches, but does not bind the coin, the die or the seed; compare "
            "those with what was promised");
    }
    if (verified.event) save_verified(verified, host);
    const auto figures = [&] {
        const bool is_match = verified.event && verified.event->verb() == DrawVerb::match;
        return Json::object(
            {{"is_announcement", verified.is_announcement}, {"is_match", is_match}});
    };
    const Exit unless_valid = verified.undecided ? Exit::undecided : Exit::no;
    return host.answer({.exit = verified.valid ? Exit::yes : unless_valid,
                        .json = [&] { return verification_json(verified); },
                        .document = [&] { return verification_explanation(verified); },
                        .figures = figures});
}

}  // namespace

Command run_command() {
    return {"run",
            announcement_operand,
            "Make a draw that was announced",
            "FILE is what --announce wrote. It takes the source that was announced and no other, "
            "and the receipt repeats the announcement's fingerprint.",
            Options{option::flips, option::rolls,
                    option::die.with_help("The die, which must be the announced one"), option::ask,
                    option::seed.with_help("The published seed, or a beacon's whole reply"),
                    option::slips} +
                receipt_options(),
            {"raffle.json --rolls \"3 6 1 2 5\" --save receipt.json",
             "raffle.json --ask --save receipt.json",
             "raffle.json --seed \"4 8 15 16 23 42\" --save receipt.json"},
            run_announced};
}

Command redraw_command() {
    return {"redraw",
            receipt_operand,
            "Replace a winner who is absent, and keep the others",
            "It takes the next reserve. Without one it draws from the entries not drawn so far, by "
            "fresh throws of the same source or by running on from the seed. The new receipt holds "
            "the whole history, under the same fingerprint.",
            Options{option::absent, option::absent_place, option::flips, option::rolls,
                    option::die.with_help("The die, which must be the same one"), option::ask,
                    option::random_source.with_help(
                        "Fresh random bytes, if the draw was made from a file")} +
                receipt_options(),
            {"receipt.json --absent Dee --ask --save receipt2.json",
             "receipt.json --absent 17 --absent 23 --rolls \"4 1 6 2\" --save receipt2.json"},
            run_redraw};
}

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
