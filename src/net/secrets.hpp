#pragma once

// A password never crosses the wire. It is stretched into a signing key; a room keeps only that
// key's public half, and a player shows that she knows the password by signing a fresh nonce.
// All the strings here are hexadecimal.

#include <cstdint>
#include <string>
#include <string_view>

namespace gloam {

// For salts, nonces and tokens.
std::string unguessable_text();
std::uint64_t unguessable_seed();

// In a time that tells nothing of how alike they are.
bool is_same_secret(std::string_view a, std::string_view b);

// Both parts are empty for an empty password.
struct Proof {
    std::string key;
    std::string signature;
};

Proof prove(std::string_view password, std::string_view salt, std::string_view nonce);
bool is_sound(const Proof& proof, std::string_view nonce);

} // namespace gloam
