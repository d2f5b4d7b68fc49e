#include "net/messages.hpp"

#include "core/decode.hpp"
#include "core/encode.hpp"

namespace gloam {

std::string packet_of(Packet kind, std::string_view body) {
    return std::string(1, static_cast<char>(kind)).append(body);
}

std::string packet_of(const Message& message) {
    return packet_of(Packet::message, to_json(encode(message)));
}

Message read_message(std::string_view body) {
    const Tree tree = parse_json(body);
    const Reading in(tree, "a message");
    // Another version's challenge may hold anything else.
    if (const Tree* const version = tree.find("version")) {
        const auto number = static_cast<int>(Reading(*version, "a message").whole_number({0, 1e9}));
        if (number != protocol_version) return Challenge{number};
    }
    Message message;
    decode(in, message);
    return message;
}

} // namespace gloam
