// Signatures are verified where CMake found blst.
#include "base/system.hpp"

#ifdef COINWISE_BLST
#include <blst.h>
#endif

namespace coinwise {

#ifdef COINWISE_BLST

std::optional<bool> is_bls_signature(std::string_view signature, std::string_view message,
                                     std::string_view key) {
    constexpr std::string_view scheme = "BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_";
    const auto bytes = [](std::string_view text) {
        return reinterpret_cast<const std::uint8_t*>(text.data());
    };
    blst_p1_affine signed_point;
    blst_p2_affine key_point;
    // The last call also checks that both points lie in their groups.
    return signature.size() == 48 && key.size() == 96 &&
           blst_p1_uncompress(&signed_point, bytes(signature)) == BLST_SUCCESS &&
           blst_p2_uncompress(&key_point, bytes(key)) == BLST_SUCCESS &&
           blst_core_verify_pk_in_g2(&key_point, &signed_point, true, bytes(message),
                                     message.size(), bytes(scheme), scheme.size()) == BLST_SUCCESS;
}

#else

std::optional<bool> is_bls_signature(std::string_view /*signature*/, std::string_view /*message*/,
                                     std::string_view /*key*/) {
    return std::nullopt;
}

#endif

}  // namespace coinwise
