// OpenSSL's digests, and the kernel's randomness.
#include <openssl/evp.h>
#include <sys/random.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <string>

#include "base/errors.hpp"
#include "base/system.hpp"

namespace coinwise {
namespace {

std::string digest(std::string_view bytes, const EVP_MD* method, const std::string& name) {
    std::array<unsigned char, EVP_MAX_MD_SIZE> out{};
    unsigned length = 0;
    if (EVP_Digest(bytes.data(), bytes.size(), out.data(), &length, method, nullptr) != 1) {
        throw HostError("this system's OpenSSL does not offer " + name +
                        "; check its configuration");
    }
    return {out.begin(), out.begin() + length};
}

/// How many bytes it gave, or -1.
std::ptrdiff_t some_random_bytes(char* buffer, std::size_t size) {
#ifdef __APPLE__
    size = std::min<std::size_t>(size, 256);
    return getentropy(buffer, size) == 0 ? static_cast<std::ptrdiff_t>(size) : -1;
#else
    return getrandom(buffer, size, 0);
#endif
}

}  // namespace

std::string sha256(std::string_view bytes) {
    return digest(bytes, EVP_sha256(), "SHA-256");
}

std::string md5(std::string_view bytes) {
    return digest(bytes, EVP_md5(), "MD5");
}

std::size_t system_random(char* buffer, std::size_t size) {
    for (std::size_t filled = 0; filled < size;) {
        const std::ptrdiff_t got = some_random_bytes(buffer + filled, size - filled);
        if (got < 0 && errno != EINTR) {
            throw HostError(std::string("the operating system gives no randomness (") +
                            std::strerror(errno) + "); give throws of your own");
        }
        filled += std::max<std::ptrdiff_t>(got, 0);
    }
    return size;
}

}  // namespace coinwise
