// What the library takes from the system beneath it. src/native/ supplies it from OpenSSL,
// iconv, utf8proc, libzip, Expat and the kernel, and the page's bridge from the browser.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace coinwise {

/// The raw bytes of a digest. Each throws HostError if the system does not offer it.
std::string sha256(std::string_view bytes);
std::string md5(std::string_view bytes);

/// Whether `signature` is that of `message` by `key`, in the basic scheme of BLS12-381. They are
/// compressed points, of G1 and of G2. Nothing if this build cannot tell.
std::optional<bool> is_bls_signature(std::string_view signature, std::string_view message,
                                     std::string_view key);

/// Adds the next bytes of a stream to `text` as UTF-8, and holds back half a character unless they
/// are the last. False if it stopped at bytes that the encoding lacks.
using Decoder = std::function<bool(std::string_view bytes, bool is_last, std::string& text)>;

/// Null if the name is not known. A name that browsers know means what it does to them.
Decoder decoder_for(const std::string& encoding);

/// NFKC with the case folded and invisible characters dropped. Text that is not UTF-8 is unchanged.
std::string fold(std::string_view text);

/// Columns on a terminal: two for East Asian characters and emoji, none for combining marks.
std::size_t character_width(char32_t character);

struct Unzipped {
    enum class Status : std::uint8_t { whole, missing, damaged, too_large };

    Status status = Status::whole;
    std::string bytes;
};

/// One member of a zip archive, unless it is longer than `most_bytes`.
Unzipped unzip(std::string_view archive, const std::string& member, std::size_t most_bytes);

/// What a conforming parser finds in an XML document, as tokens in UTF-8 that each end in a NUL:
/// <name opens an element, @name and =value are an attribute of it, 'text is a piece of its text,
/// and > closes it. Nothing if the document is not well formed, or has a DOCTYPE.
std::optional<std::string> xml_tokens(std::string_view bytes);

/// Fills the start of a buffer from the secure generator, and returns how much.
std::size_t system_random(char* buffer, std::size_t size);

}  // namespace coinwise
