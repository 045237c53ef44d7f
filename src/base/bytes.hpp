// Streams of bytes, and bytes written as text.
#pragma once

#include <string>
#include <string_view>

#include "coinwise/input.hpp"

namespace coinwise {

using ByteSource = Input::Source;

ByteSource byte_source(std::string bytes);

std::string to_hex(std::string_view bytes);

/// Throws Error for anything but pairs of hexadecimal digits.
std::string from_hex(std::string_view hex);

}  // namespace coinwise
