#include "news.hpp"

namespace tenon::net {
namespace {

constexpr uint32_t text_tail = TENON_FIELD_CHAR;
constexpr uint32_t byte_tail = TENON_FIELD_UINT8;

void define(Host host, const char* name, uint32_t size, std::vector<tenon_event_field> fields,
            const char* tail, uint32_t tail_kind) {
    fields.push_back({tail, tail_kind, size, 0, 0});
    const tenon_event_type type{name, fields.data(), static_cast<uint32_t>(fields.size()), size};
    uint32_t id = 0;
    check(host.abi()->bus->define(host.abi(), &type, &id));
}

/// For a type whose struct is these numbers.
void define(Host host, const char* name, std::initializer_list<const char*> numbers,
            const char* tail, uint32_t tail_kind) {
    std::vector<tenon_event_field> fields;
    uint32_t size = 0;
    for (const char* number : numbers) {
        fields.push_back({number, TENON_FIELD_UINT32, size, 1, 0});
        size += sizeof(uint32_t);
    }
    define(host, name, size, fields, tail, tail_kind);
}

} // namespace

News::News(Host host) : host_(host.abi()) {
    constexpr uint32_t address = sizeof(tenon_net_found);
    define(host, TENON_NET_LISTENING, {"port"}, "address", text_tail);
    define(host, TENON_NET_LISTEN_FAILED, {"port"}, "reason", text_tail);
    define(host, TENON_NET_CONNECTED, {"link", "direction"}, "address", text_tail);
    define(host, TENON_NET_DISCONNECTED, {"link", "cause"}, "reason", text_tail);
    define(host, TENON_NET_MESSAGE, {"link"}, "bytes", byte_tail);
    define(host, TENON_NET_PIECE, {"link", "offset", "total"}, "bytes", byte_tail);
    define(host, TENON_NET_FOUND, address, {{"address", TENON_FIELD_CHAR, 0, address, 0}}, "advert",
           byte_tail);
    define(host, TENON_NET_SEARCH_ENDED, {"found"}, "error", text_tail);
    host.bus().define<NetProgress>();
}

void News::add(const NetProgress& progress) {
    add(type_of<NetProgress>(), {reinterpret_cast<const char*>(&progress), sizeof progress});
}

void News::add(uint32_t type, std::string payload) {
    bytes_ += waiting_.emplace_back(Item{type, std::move(payload)}).size();
}

void News::post() {
    for (; !waiting_.empty(); waiting_.pop_front()) {
        const auto& [type, payload] = waiting_.front();
        const tenon_event event{type, static_cast<uint32_t>(payload.size()), payload.data()};
        const tenon_status status = host_->bus->post(host_, &event);
        if (status.code == TENON_QUEUE_FULL) {
            return;
        }
        check(status);
        bytes_ -= waiting_.front().size();
    }
}

} // namespace tenon::net
