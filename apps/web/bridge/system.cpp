// What the library takes from its system. Each service turns bytes into bytes, so one pair of
// JavaScript functions carries them all: the first says how long the answer is, the second copies.
#include "base/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/crc.hpp>
#include <cwchar>

#include "web/bridge/browser.hpp"

#ifdef __EMSCRIPTEN__
#include <emscripten.h>

// clang-format off
EM_JS(std::size_t, ask_browser, (const char* service, const char* bytes, std::size_t size), {
    Module.answer = Module.services[UTF8ToString(service)](HEAPU8.subarray(bytes, bytes + size));
    return Module.answer.length;
})

EM_JS(void, copy_answer, (char* answer), { HEAPU8.set(Module.answer, answer); })
// clang-format on
#else
extern "C" std::size_t ask_browser(const char* service, const char* bytes, std::size_t size);
extern "C" void copy_answer(char* answer);
#endif

namespace coinwise {
namespace {

std::string order(std::size_t number, std::string_view name, std::string_view bytes = {}) {
    return fmt::format("{} {}{}{}", number, name, '\0', bytes);
}

/// Whether a record of the archive's directory has the CRC of `bytes`. fflate compares none.
bool lists_checksum(std::string_view archive, std::string_view bytes) {
    constexpr std::string_view record = "PK\x01\x02";
    constexpr std::size_t checksum_at = 16;
    boost::crc_32_type crc;
    crc.process_bytes(bytes.data(), bytes.size());
    std::string checksum;
    for (unsigned shift = 0; shift < 32; shift += 8) {
        checksum += static_cast<char>(crc.checksum() >> shift);
    }
    for (auto at = archive.find(checksum, checksum_at); at != std::string_view::npos;
         at = archive.find(checksum, at + 1)) {
        if (archive.substr(at - checksum_at).starts_with(record)) return true;
    }
    return false;
}

}  // namespace

std::string web::from_browser(const char* service, std::string_view bytes) {
    std::string answer(ask_browser(service, bytes.data(), bytes.size()), '\0');
    copy_answer(answer.data());
    return answer;
}

std::string sha256(std::string_view bytes) {
    return web::from_browser("sha256", bytes);
}

std::string md5(std::string_view bytes) {
    return web::from_browser("md5", bytes);
}

Decoder decoder_for(const std::string& encoding) {
    static std::size_t streams = 0;
    if (web::from_browser("openStream", order(++streams, encoding)).empty()) return nullptr;
    return [stream = streams](std::string_view bytes, bool is_last, std::string& text) {
        text += web::from_browser("decode", order(stream, is_last ? "last" : "more", bytes));
        const bool is_sound = text.back() == 'y';
        text.pop_back();
        return is_sound;
    };
}

std::string fold(std::string_view text) {
    return web::from_browser("fold", text);
}

std::size_t character_width(char32_t character) {
    return std::max(wcwidth(static_cast<wchar_t>(character)), 0);
}

Unzipped unzip(std::string_view archive, const std::string& member, std::size_t most_bytes) {
    std::string answer = web::from_browser("unzip", order(most_bytes, member, archive));
    const auto status = static_cast<Unzipped::Status>(answer.back());
    answer.pop_back();
    if (status == Unzipped::Status::whole && !lists_checksum(archive, answer)) {
        return {Unzipped::Status::damaged};
    }
    return {status, std::move(answer)};
}

std::optional<std::string> xml_tokens(std::string_view bytes) {
    std::string tokens = web::from_browser("xml", bytes);
    if (tokens.empty()) return std::nullopt;
    return tokens;
}

std::optional<bool> is_bls_signature(std::string_view signature, std::string_view message,
                                     std::string_view key) {
    return signature.size() == 48 && key.size() == 96 &&
           !web::from_browser("verify", fmt::format("{}{}{}", signature, key, message)).empty();
}

std::size_t system_random(char* buffer, std::size_t size) {
    return web::from_browser("random", {buffer, size}).copy(buffer, size);
}

}  // namespace coinwise
