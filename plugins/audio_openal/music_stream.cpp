#include "music_stream.hpp"

#include <algorithm>

namespace tenon::openal {

void MusicStream::feed(const Source& source, bool loop) {
    constexpr size_t frames_a_buffer = 4096;
    // A source that runs dry has played all its buffers, and must not repeat them.
    if (source.get(AL_SOURCE_STATE) == AL_STOPPED) {
        source.clear();
    }
    for (int played = source.get(AL_BUFFERS_PROCESSED); played > 0; --played) {
        ALuint buffer = 0;
        alSourceUnqueueBuffers(source.id(), 1, &buffer);
    }

    std::array<int16_t, 2 * frames_a_buffer> block{};
    const Format format = decoder_.format();
    const std::span room(block.data(), frames_a_buffer * static_cast<size_t>(format.channels));
    while (!ended_ && static_cast<size_t>(source.get(AL_BUFFERS_QUEUED)) < buffers_.size()) {
        ended_ = true; // Unless the block is whole.
        const auto samples = loading("music", file_, [&] { return decode(room, loop); });
        ended_ = samples.size() < room.size();
        if (!samples.empty()) {
            const Buffer& buffer = buffers_[next_++ % buffers_.size()];
            buffer.fill(format, samples);
            const ALuint id = buffer.id();
            alSourceQueueBuffers(source.id(), 1, &id);
        }
    }
}

/// A loop's end and its start meet inside a block, so there is no gap.
std::span<const int16_t> MusicStream::decode(std::span<int16_t> block, bool loop) {
    size_t filled = decoder_.read(block).size();
    while (loop && filled < block.size()) {
        decoder_.rewind();
        const std::span<const int16_t> lap = decoder_.read(block.subspan(filled));
        if (lap.empty()) {
            break;
        }
        // Rewinding is slow, so a very short file is copied.
        for (filled += lap.size(); filled + lap.size() <= block.size(); filled += lap.size()) {
            std::ranges::copy(lap, &block[filled]);
        }
    }
    return block.first(filled);
}

} // namespace tenon::openal
