#include "commands/check/digest.hpp"

#include <boost/container_hash/hash.hpp>

#include <span>
#include <string_view>

namespace tenon::host {
namespace {

void add_bytes(size_t& digest, const void* data, size_t size) {
    boost::hash_combine(digest,
                        std::hash<std::string_view>()({static_cast<const char*>(data), size}));
}

} // namespace

size_t digest_of(const tenon_packet& packet) {
    size_t digest = 0;
    for (const tenon_pass& pass : std::span(packet.passes, packet.pass_count)) {
        if (pass.target >= TENON_FIRST_TEXTURE) {
            continue;
        }
        add_bytes(digest, &pass.clear, sizeof(pass.clear));
        for (const tenon_run& run : std::span(pass.runs, pass.run_count)) {
            add_bytes(digest, &run, offsetof(tenon_run, records));
            add_bytes(digest, run.records, run.count * tenon_record_size(run.format));
            if (run.view != nullptr) {
                add_bytes(digest, run.view, sizeof *run.view);
            }
        }
    }
    return digest;
}

} // namespace tenon::host
