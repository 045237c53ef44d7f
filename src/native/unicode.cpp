// Bytes in a named encoding to UTF-8, by iconv, and what utf8proc knows of characters.
#include <iconv.h>
#include <utf8proc.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <memory>
#include <new>
#include <utility>

#include "base/system.hpp"
#include "base/text.hpp"

namespace coinwise {
namespace {

/// Files that go by these names are written in a wider encoding, and browsers read them so.
constexpr std::array<std::pair<const char*, std::string_view>, 7> wider_encodings = {{
    {"CP932", "shift_jis shift-jis sjis ms_kanji x-sjis"},
    {"BIG5-HKSCS", "big5 cp950"},
    {"CP949", "euc-kr windows-949 ks_c_5601-1987 korean"},
    {"GB18030", "gb2312 gbk cp936 chinese"},
    {"CP1252", "iso-8859-1 iso8859-1 iso_8859-1 latin1 l1 ascii us-ascii"},
    {"CP1254", "iso-8859-9 iso8859-9 iso_8859-9 latin5 l5"},
    {"CP874", "iso-8859-11 iso8859-11 tis-620 windows-874"},
}};

std::string iconv_name(const std::string& encoding) {
    for (const auto& [wider, names] : wider_encodings) {
        if (is_among(lower_case(encoding), names)) return wider;
    }
    return encoding;
}

}  // namespace

Decoder decoder_for(const std::string& encoding) {
    // After a slash iconv takes orders, such as to drop what it cannot read.
    if (encoding.find('/') != std::string::npos) return nullptr;
    iconv_t opened = iconv_open("UTF-8", iconv_name(encoding).c_str());
    if (reinterpret_cast<std::intptr_t>(opened) == -1) return nullptr;
    return [converter = std::shared_ptr<void>(opened, iconv_close), held = std::string()](
               std::string_view bytes, bool is_last, std::string& text) mutable {
        constexpr std::size_t most_growth = 12;  // a byte of TSCII can be four characters
        held += bytes;
        std::size_t unread = held.size();
        std::size_t room = most_growth * (unread + 1);
        text.resize(text.size() + room);
        char* in = held.data();
        char* out = text.data() + text.size() - room;
        const bool stopped = iconv(converter.get(), &in, &unread, &out, &room) == SIZE_MAX;
        const bool is_sound = !stopped || (errno == EINVAL && !is_last);
        // Some encodings hold a letter back, in case an accent follows it.
        if (is_last) iconv(converter.get(), nullptr, nullptr, &out, &room);
        text.resize(text.size() - room);
        held.erase(0, held.size() - unread);
        return is_sound;
    };
}

std::string fold(std::string_view text) {
    // The options are flags, though their type is an enumeration.
    // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange)
    const auto options = static_cast<utf8proc_option_t>(
        UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
    utf8proc_uint8_t* folded = nullptr;
    const utf8proc_ssize_t length = utf8proc_map(
        reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &folded, options);
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(folded, std::free);
    if (length == UTF8PROC_ERROR_NOMEM) throw std::bad_alloc();
    return length < 0 ? std::string(text) : std::string(folded, folded + length);
}

std::size_t character_width(char32_t character) {
    return utf8proc_charwidth(static_cast<utf8proc_int32_t>(character));
}

}  // namespace coinwise
