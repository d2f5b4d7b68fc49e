#include "net/secrets.hpp"

#include "core/error.hpp"

#include <sodium.h>

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace gloam {
namespace {

template <std::size_t N> using Bytes = std::array<unsigned char, N>;
using Salt = Bytes<crypto_pwhash_SALTBYTES>;

void start_sodium() {
    if (sodium_init() < 0) throw Error("libsodium could not start");
}

std::string to_hex(std::span<const unsigned char> bytes) {
    std::string hex(2 * bytes.size() + 1, '\0');
    sodium_bin2hex(hex.data(), hex.size(), bytes.data(), bytes.size());
    hex.pop_back();
    return hex;
}

template <class Array> std::optional<Array> from_hex(std::string_view hex) {
    Array bytes{};
    if (hex.size() != 2 * bytes.size()) return std::nullopt;
    const int failed = sodium_hex2bin(bytes.data(), bytes.size(), hex.data(), hex.size(), nullptr,
                                      nullptr, nullptr);
    return failed == 0 ? std::optional(bytes) : std::nullopt;
}

} // namespace

std::string unguessable_text() {
    start_sodium();
    Salt bytes{};
    randombytes_buf(bytes.data(), bytes.size());
    return to_hex(bytes);
}

std::uint64_t unguessable_seed() {
    start_sodium();
    std::uint64_t seed = 0;
    randombytes_buf(&seed, sizeof seed);
    return seed;
}

bool is_same_secret(std::string_view a, std::string_view b) {
    return a.size() == b.size() && (a.empty() || sodium_memcmp(a.data(), b.data(), a.size()) == 0);
}

Proof prove(std::string_view password, std::string_view salt, std::string_view nonce) {
    constexpr unsigned passes = 3;
    constexpr std::size_t memory = std::size_t{16} << 20U;
    if (password.empty()) return {};
    start_sodium();
    const auto salt_bytes = from_hex<Salt>(salt);
    Bytes<crypto_sign_SEEDBYTES> seed{};
    if (!salt_bytes ||
        crypto_pwhash(seed.data(), seed.size(), password.data(), password.size(),
                      salt_bytes->data(), passes, memory, crypto_pwhash_ALG_ARGON2ID13) != 0) {
        throw Error("the password could not be prepared for this server");
    }
    Bytes<crypto_sign_PUBLICKEYBYTES> key{};
    Bytes<crypto_sign_SECRETKEYBYTES> secret{};
    Bytes<crypto_sign_BYTES> signature{};
    const std::vector<unsigned char> message(nonce.begin(), nonce.end());
    crypto_sign_seed_keypair(key.data(), secret.data(), seed.data());
    crypto_sign_detached(signature.data(), nullptr, message.data(), message.size(), secret.data());
    return {to_hex(key), to_hex(signature)};
}

bool is_sound(const Proof& proof, std::string_view nonce) {
    const auto key = from_hex<Bytes<crypto_sign_PUBLICKEYBYTES>>(proof.key);
    const auto signature = from_hex<Bytes<crypto_sign_BYTES>>(proof.signature);
    const std::vector<unsigned char> message(nonce.begin(), nonce.end());
    return key && signature &&
           crypto_sign_verify_detached(signature->data(), message.data(), message.size(),
                                       key->data()) == 0;
}

} // namespace gloam
