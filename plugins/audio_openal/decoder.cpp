#include "decoder.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace tenon::openal {
namespace {

constexpr int lowest_rate = 4'000;
constexpr int highest_rate = 192'000;

Error damaged(std::string_view how) {
    return Error(fmt::format("it is damaged ({}). Export it again", how));
}

/// libsndfile 1.2 wraps an MP3's or Ogg's overshoot round, and does not scale a WAV of floats.
int16_t to_16_bits(float sample) {
    constexpr float full = 32768;
    return std::isnan(sample) ? int16_t{0}
                              : static_cast<int16_t>(std::clamp(sample * full, -full, full - 1));
}

/// libsndfile 1.2 plays what there is of a WAV, whatever its header promised.
bool is_a_cut_wav(SNDFILE* sound, uintmax_t file_size) {
    constexpr unsigned unknown = 0x7FFF0000; // And above: it was written to a pipe.
    SF_CHUNK_INFO chunk{"data", 4, 0, nullptr};
    const SF_CHUNK_ITERATOR* found = sf_get_chunk_iterator(sound, &chunk);
    return found != nullptr && sf_get_chunk_size(found, &chunk) == SF_ERR_NO_ERROR &&
           chunk.datalen > file_size && chunk.datalen < unknown;
}

} // namespace

Decoder::Decoder(const fs::path& file) : stream_(open_file(file)) {
    open();
    check_header(file);
    if (std::array<int16_t, 2> first{}; read(first).empty()) {
        throw Error("it holds no sound. Export it again");
    }
    rewind();
}

void Decoder::open() {
    const int file = fileno(stream_.get());
    sound_.reset();
    lseek(file, 0, SEEK_SET);
    info_ = {};
    frames_read_ = 0;
    // It gets a descriptor of its own, since after a failure libsndfile 1.2.0 closes any.
    sound_.reset(sf_open_fd(fcntl(file, F_DUPFD_CLOEXEC, 0), SFM_READ, &info_, SF_TRUE));
    if (!sound_) {
        throw sf_error(nullptr) == SF_ERR_UNRECOGNISED_FORMAT
            ? Error("it is not a WAV, Ogg, FLAC or MP3 file. Export it as one of those")
            : damaged(sf_strerror(nullptr));
    }
}

void Decoder::check_header(const fs::path& file) const {
    if (info_.channels > 2) {
        throw Error(fmt::format("it has {} channels. Export it in mono or stereo", info_.channels));
    }
    if (info_.samplerate < lowest_rate || info_.samplerate > highest_rate) {
        throw Error(fmt::format("its rate is {} Hz. Export it at {} to {} Hz", info_.samplerate,
                                lowest_rate, highest_rate));
    }
    const bool lacks_last_page =
        (info_.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_OGG && info_.frames == SF_COUNT_MAX;
    if (lacks_last_page || is_a_cut_wav(sound_.get(), fs::file_size(file))) {
        throw damaged("cut short");
    }
}

std::span<int16_t> Decoder::read(std::span<int16_t> samples) {
    size_t filled = 0;
    for (std::array<float, 1024> block{}; filled < samples.size();) {
        const auto wanted =
            static_cast<sf_count_t>(std::min(block.size(), samples.size() - filled));
        const sf_count_t count = sf_read_float(sound_.get(), block.data(), wanted);
        if (sf_error(sound_.get()) != SF_ERR_NO_ERROR) {
            throw damaged(sf_strerror(sound_.get()));
        }
        std::transform(block.begin(), block.begin() + count, &samples[filled], to_16_bits);
        filled += static_cast<size_t>(count);
        frames_read_ += count / info_.channels;
        if (count < wanted) {
            break;
        }
    }
    // An MP3's length may be only an estimate.
    const bool length_is_known =
        (info_.format & SF_FORMAT_TYPEMASK) != SF_FORMAT_MPEG && info_.frames != SF_COUNT_MAX;
    if (filled < samples.size() && length_is_known && frames_read_ < info_.frames) {
        throw damaged("part of it is missing");
    }
    return samples.first(filled);
}

std::vector<int16_t> Decoder::read_all(size_t most_mebibytes) {
    const size_t most = (most_mebibytes << 20U) / sizeof(int16_t);
    const auto expect_to_fit = [&](size_t samples) {
        if (samples > most) {
            const size_t seconds = most / static_cast<size_t>(info_.channels * info_.samplerate);
            throw Error(fmt::format("a sound may take {} MiB, which is {} seconds of this one. "
                                    "Shorten it, or play it as music",
                                    most_mebibytes, seconds));
        }
    };
    const size_t promised = info_.frames == SF_COUNT_MAX ? 0
                                                         : static_cast<size_t>(info_.frames) *
                                                               static_cast<size_t>(info_.channels);
    expect_to_fit(promised);

    std::vector<int16_t> samples;
    samples.reserve(promised);
    std::array<int16_t, 4096> block{};
    for (std::span<int16_t> part; !(part = read(block)).empty();) {
        expect_to_fit(samples.size() + part.size());
        samples.insert(samples.end(), part.begin(), part.end());
    }
    return samples;
}

void Decoder::rewind() {
    // Seeking to the start of an Ogg, libsndfile 1.2.0 lands past it.
    const Format before = format();
    open();
    if (format() != before) {
        throw damaged("it changed while it was playing");
    }
}

} // namespace tenon::openal
