#include "base/bytes.hpp"

#include <boost/algorithm/hex.hpp>
#include <istream>
#include <utility>

#include "base/errors.hpp"
#include "base/text.hpp"

namespace coinwise {

std::string to_hex(std::string_view bytes) {
    return boost::algorithm::hex_lower(std::string(bytes));
}

std::string from_hex(std::string_view hex) try {
    return boost::algorithm::unhex(std::string(hex));
} catch (const boost::algorithm::hex_decode_error&) {
    throw Error(in_quotes(hex) + " is not bytes in hexadecimal");
}

ByteSource byte_source(std::string bytes) {
    return [bytes = std::move(bytes), at = std::size_t{0}](char* buffer, std::size_t size) mutable {
        const std::size_t copied = bytes.copy(buffer, size, at);
        at += copied;
        return copied;
    };
}

Input::Input(std::string text) : Input("", std::move(text)) {}
Input::Input(std::string_view text) : Input(std::string(text)) {}
Input::Input(const char* text) : Input(std::string(text)) {}

Input::Input(std::istream& stream) {
    if (!stream) throw HostError("the stream cannot be read; see that it is open");
    bytes = [&stream](char* buffer, std::size_t room) {
        stream.read(buffer, static_cast<std::streamsize>(room));
        if (stream.bad()) throw HostError("the stream failed before its end");
        return static_cast<std::size_t>(stream.gcount());
    };
}

Input::Input(std::string called, std::string text) : name(std::move(called)), size(text.size()) {
    bytes = byte_source(std::move(text));
}

Input::Input(std::string called, Source source)
    : name(std::move(called)), bytes(std::move(source)) {}

}  // namespace coinwise
