#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace gloam {

// Writes numbers in as few bits as their size needs: 1 for 0, 4 for 1 or 2, and 16 for 1000.
class BitWriter {
public:
    void bits(std::uint32_t value, unsigned count);
    void flag(bool value) { bits(value ? 1 : 0, 1); }
    void number(std::uint32_t value);

    // All that was written, padded to a whole byte.
    [[nodiscard]] std::string finish() &&;

private:
    void write_waiting(unsigned bytes);

    std::string bytes_;
    std::uint64_t waiting_ = 0;
    unsigned waiting_count_ = 0;
};

// Reading past the end, or a number past its limit, is an Error.
class BitReader {
public:
    explicit BitReader(std::string_view bytes) : bytes_(bytes) {}

    std::uint32_t bits(unsigned count);
    bool flag() { return bits(1) != 0; }
    std::uint32_t number(std::size_t most = UINT32_MAX);

    // Whether only padding is left.
    [[nodiscard]] bool is_at_end() const { return bytes_.empty(); }

private:
    std::string_view bytes_;
    std::uint64_t waiting_ = 0;
    unsigned waiting_count_ = 0;
};

} // namespace gloam
