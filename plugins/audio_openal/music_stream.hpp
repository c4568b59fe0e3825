// A file that is decoded as it plays, through a ring of small buffers.
#pragma once

#include "source.hpp"

#include <array>

namespace tenon::openal {

class MusicStream {
public:
    MusicStream(fs::path file, Decoder decoder)
        : file_(std::move(file)), decoder_(std::move(decoder)) {}

    /// Queues more on `source` in place of what it has played. If the file turns out to be damaged
    /// this throws, and the stream has ended.
    void feed(const Source& source, bool loop);

    /// All of it has been queued.
    [[nodiscard]] bool ended() const { return ended_; }

private:
    std::span<const int16_t> decode(std::span<int16_t> block, bool loop);

    fs::path file_;
    Decoder decoder_;
    std::array<Buffer, 16> buffers_; ///< Together, 1.4 seconds at 48 kHz.
    size_t next_ = 0;
    bool ended_ = false;
};

} // namespace tenon::openal
