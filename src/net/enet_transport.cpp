#include "core/error.hpp"
#include "core/text.hpp"
#include "net/neighbours.hpp"
#include "net/transport.hpp"

#include <arpa/inet.h>
#include <enet/enet.h>

#include <algorithm>
#include <span>
#include <system_error>
#include <unordered_map>

namespace gloam {
namespace {

// With its IP and UDP headers, a datagram must pass a VPN that drops any over 1,200 bytes.
constexpr enet_uint32 largest_datagram = 1150;
constexpr std::size_t largest_from_client = 2048;
constexpr std::size_t largest_from_server = std::size_t{32} << 20U;
constexpr std::size_t channels = 2; // one for each Delivery, so that neither waits for the other

std::string_view text_of(const enet_uint8* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), size};
}

ENetAddress enet_address(const std::string& digits, int port) {
    ENetAddress address{0, static_cast<enet_uint16>(port)};
    if (inet_pton(AF_INET, digits.c_str(), &address.host) != 1) {
        throw Error("{} is not an IPv4 address, such as 0.0.0.0 or 127.0.0.1", in_quotes(digits));
    }
    return address;
}

bool is_private(const ENetAddress& address) {
    const std::uint32_t host = ntohl(address.host);
    return host >> 24U == 10 || host >> 24U == 127 || host >> 20U == 0xac1 ||
           host >> 16U == 0xc0a8 || host >> 16U == 0xa9fe;
}

// A search of the local network comes out of the host as a packet from no peer.
int catch_search(ENetHost* host, ENetEvent* event) {
    const std::string_view datagram = text_of(host->receivedData, host->receivedDataLength);
    if (!datagram.starts_with(search_opening)) return 0;
    if (event != nullptr && datagram.size() >= search_size && is_private(host->receivedAddress)) {
        event->type = ENET_EVENT_TYPE_RECEIVE;
    }
    return 1;
}

class EnetTransport : public Transport {
public:
    EnetTransport(const ENetAddress* own, std::size_t most_links)
        : host_(enet_host_create(own, most_links, channels, 0, 0), enet_host_destroy),
          links_(most_links) {
        if (!host_) {
            throw Error("cannot open UDP port {}: {}", own != nullptr ? own->port : 0,
                        lower_case(std::generic_category().message(errno)));
        }
        host_->mtu = largest_datagram;
        for (ENetPeer& peer : peers()) peer.mtu = largest_datagram;
        host_->maximumPacketSize = own != nullptr ? largest_from_client : largest_from_server;
        host_->maximumWaitingData =
            own != nullptr ? 32 * largest_from_client : 2 * largest_from_server;
        if (own != nullptr) host_->intercept = catch_search;
    }

    void connect(const ENetAddress& to) { enet_host_connect(host_.get(), &to, channels, 0); }

    std::optional<Arrival> poll(std::chrono::milliseconds longest_wait) override {
        // Some events are of no interest. A flood of those must not keep the caller here.
        constexpr int most_passed_over = 256;
        ENetEvent event{};
        for (int i = 0; i < most_passed_over; ++i) {
            const auto wait = static_cast<enet_uint32>(i == 0 ? longest_wait.count() : 0);
            if (!next_event(event, wait)) break;
            if (auto arrival = arrival_of(event)) return arrival;
        }
        return std::nullopt;
    }

    void send(Link link, std::string_view bytes, Delivery delivery) override {
        ENetPeer* const peer = peer_of(link);
        if (peer == nullptr) return;
        // Left to itself, ENet sends a packet that it has to split surely, however it was asked to.
        const bool surely = delivery == Delivery::surely;
        ENetPacket* const packet = enet_packet_create(
            bytes.data(), bytes.size(),
            surely ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNRELIABLE_FRAGMENT);
        // The one limit covers both directions, and is meant only for what arrives.
        const std::size_t limit = std::exchange(host_->maximumPacketSize, largest_from_server);
        if (enet_peer_send(peer, surely ? 0 : 1, packet) != 0) enet_packet_destroy(packet);
        host_->maximumPacketSize = limit;
    }

    void flush() override { enet_host_flush(host_.get()); }

    void close(Link link) override {
        ENetPeer* const peer = peer_of(link);
        if (peer == nullptr) return;
        links_[peer->incomingPeerID] = Link::none;
        peers_by_link_.erase(link);
        enet_peer_disconnect_later(peer, 0);
    }

    [[nodiscard]] bool is_idle() const override {
        return std::ranges::all_of(peers(), [](const ENetPeer& peer) {
            return peer.state == ENET_PEER_STATE_DISCONNECTED;
        });
    }

    [[nodiscard]] int port() const override { return host_->address.port; }
    void advertise(std::string answer) override { advertisement_ = std::move(answer); }

private:
    // Servicing looks at every peer twice, so it isn't done again just to find the socket empty.
    bool next_event(ENetEvent& event, enet_uint32 wait) {
        constexpr enet_uint32 most_read_at_once = 256; // by ENet
        if (enet_host_check_events(host_.get(), &event) > 0) return true;
        if (std::exchange(has_drained_, false) && wait == 0) return false;
        const enet_uint32 before = host_->totalReceivedPackets;
        if (enet_host_service(host_.get(), &event, wait) <= 0) return false;
        has_drained_ = is_crowded() && host_->totalReceivedPackets - before < most_read_at_once;
        return true;
    }

    [[nodiscard]] bool is_crowded() const { return peers_by_link_.size() > crowd_of_links; }
    [[nodiscard]] std::span<ENetPeer> peers() const { return {host_->peers, host_->peerCount}; }

    [[nodiscard]] ENetPeer* peer_of(Link link) const {
        const auto found = peers_by_link_.find(link);
        return found == peers_by_link_.end() ? nullptr : found->second;
    }

    std::optional<Arrival> arrival_of(const ENetEvent& event) {
        if (event.peer == nullptr) {
            ENetBuffer answer{advertisement_.data(), advertisement_.size()};
            enet_socket_send(host_->socket, &host_->receivedAddress, &answer, 1);
            return std::nullopt;
        }
        Link& link = links_[event.peer->incomingPeerID];
        if (event.type == ENET_EVENT_TYPE_CONNECT) {
            constexpr auto timeout =
                static_cast<enet_uint32>(std::chrono::milliseconds(patience).count());
            enet_peer_timeout(event.peer, 0, timeout, timeout);
            // Its throttle would answer jitter by dropping snapshots, which are too small to
            // matter.
            enet_peer_throttle_configure(event.peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                         ENET_PEER_PACKET_THROTTLE_SCALE, 0);
            peers_by_link_.erase(link);
            link = static_cast<Link>(++last_link_);
            peers_by_link_[link] = event.peer;
            return Arrival{Arrival::Kind::connected, link};
        }
        const std::unique_ptr<ENetPacket, decltype(&enet_packet_destroy)> packet(
            event.packet, enet_packet_destroy);
        if (link == Link::none) return std::nullopt;
        if (!packet) {
            peers_by_link_.erase(link);
            return Arrival{Arrival::Kind::disconnected, std::exchange(link, Link::none)};
        }
        return Arrival{Arrival::Kind::packet, link,
                       std::string(text_of(packet->data, packet->dataLength))};
    }

    std::unique_ptr<ENetHost, decltype(&enet_host_destroy)> host_;
    std::vector<Link> links_; // by peer
    std::unordered_map<Link, ENetPeer*> peers_by_link_;
    std::uint32_t last_link_ = 0;
    bool has_drained_ = false;
    std::string advertisement_;
};

} // namespace

std::unique_ptr<Transport> listen_on(const std::string& address, int port, std::size_t most_links) {
    enet_initialize();
    const ENetAddress own = enet_address(address, port);
    return std::make_unique<EnetTransport>(&own, most_links);
}

std::unique_ptr<Transport> connect_to(const std::string& address, int port) {
    enet_initialize();
    auto transport = std::make_unique<EnetTransport>(nullptr, 1);
    transport->connect(enet_address(address, port));
    return transport;
}

} // namespace gloam
