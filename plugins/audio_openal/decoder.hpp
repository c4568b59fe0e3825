// The samples of a sound file.
#pragma once

#include "support/asset_file.hpp"

#include <sndfile.h>

#include <span>
#include <vector>

namespace tenon::openal {

struct Format {
    int channels = 0; ///< 1 or 2, interleaved.
    int rate = 0;     ///< Frames a second.

    bool operator==(const Format&) const = default;
};

/// Failures are thrown as a cause and a mend, for `loading` to put the file before.
class Decoder {
public:
    /// Checks the file's header, and that it has a first sample.
    explicit Decoder(const fs::path& file);

    [[nodiscard]] Format format() const { return {info_.channels, info_.samplerate}; }

    /// Fills `samples` with whole frames, and gives the part filled: less than all at the end.
    std::span<int16_t> read(std::span<int16_t> samples);

    /// The whole file, unless it would take more than this much memory.
    std::vector<int16_t> read_all(size_t most_mebibytes);

    void rewind();

private:
    void open();
    void check_header(const fs::path& file) const;

    Stream stream_;
    SF_INFO info_{};
    std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> sound_{nullptr, sf_close};
    sf_count_t frames_read_ = 0;
};

} // namespace tenon::openal
