// Bytes that the renderer keeps. It gets a buffer when that is first drawn.
#pragma once

#include <tenon/packet.h>

#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace tenon::canvas {

struct Buffer {
    uint32_t id;
    std::string bytes;
    uint32_t holder = 0; ///< The number of the last renderer that was given it.
};

/// It must outlive its buffers.
class Buffers {
public:
    std::shared_ptr<Buffer> make(std::string bytes) {
        return {new Buffer{++last_id_, std::move(bytes)}, [this](Buffer* buffer) {
                    if (buffer->holder == renderer_) {
                        freed_.push_back(buffer->id);
                    }
                    delete buffer;
                }};
    }

    /// Adds those that have ended, and those of `drawn` that the renderer lacks.
    void tell(const std::vector<std::shared_ptr<Buffer>>& drawn, std::vector<tenon_buffer>& news) {
        for (const uint32_t id : freed_) {
            news.push_back({id, 0, nullptr, 0});
        }
        freed_.clear();
        for (const std::shared_ptr<Buffer>& buffer : drawn) {
            if (std::exchange(buffer->holder, renderer_) != renderer_) {
                news.push_back({buffer->id, 0, buffer->bytes.data(), buffer->bytes.size()});
            }
        }
    }

    void resend() { ++renderer_; }

private:
    uint32_t last_id_ = 0;
    uint32_t renderer_ = 1;
    std::vector<uint32_t> freed_;
};

} // namespace tenon::canvas
