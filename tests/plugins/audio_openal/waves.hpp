// Making sound files, and measuring what comes out of the mix.
#pragma once

#include "support/scratch.hpp"

#include <sndfile.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>
#include <span>
#include <vector>

namespace tenon::test {

inline constexpr int mix_rate = 48'000;

using Wave = std::vector<float>;

struct Stereo {
    Wave left;
    Wave right;
};

inline Stereo split(std::span<const float> interleaved) {
    Stereo both;
    for (size_t i = 0; i + 1 < interleaved.size(); i += 2) {
        both.left.push_back(interleaved[i]);
        both.right.push_back(interleaved[i + 1]);
    }
    return both;
}

/// A sine in each channel. One of 0 Hz is silence.
struct Tone {
    std::vector<double> hertz{440};
    double seconds = 1;
    int rate = mix_rate;
    double amplitude = 0.5;
    int format = 0; ///< By default, the usual one for the file's extension.

    void write(const fs::path& file) const {
        const int usual = file.extension() == ".ogg"    ? SF_FORMAT_OGG | SF_FORMAT_VORBIS
                          : file.extension() == ".flac" ? SF_FORMAT_FLAC | SF_FORMAT_PCM_16
                          : file.extension() == ".mp3"  ? SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III
                                                        : SF_FORMAT_WAV | SF_FORMAT_PCM_16;
        fs::create_directories(file.parent_path());
        SF_INFO info{0, rate, int(hertz.size()), format != 0 ? format : usual, 0, 0};
        SNDFILE* sound = sf_open(file.c_str(), SFM_WRITE, &info);
        if (sound == nullptr) {
            throw std::runtime_error(sf_strerror(nullptr));
        }
        // Whole hertz repeat each second.
        const sf_count_t frames = std::lround(seconds * rate);
        Wave second;
        for (int frame = 0; frame < std::min<sf_count_t>(rate, frames); ++frame) {
            for (const double frequency : hertz) {
                second.push_back(
                    float(amplitude * std::sin(2 * std::numbers::pi * frequency * frame / rate)));
            }
        }
        for (sf_count_t left = frames; left > 0; left -= rate) {
            sf_writef_float(sound, second.data(), std::min<sf_count_t>(left, rate));
        }
        sf_close(sound);
    }
};

/// That of a sine with the same power.
inline double amplitude_of(const Wave& wave) {
    double sum = 0;
    for (const float sample : wave) {
        sum += sample * sample;
    }
    return std::sqrt(2 * sum / double(wave.size()));
}

/// From the first rise through zero to the last.
inline double hertz_of(const Wave& wave) {
    std::vector<double> rises;
    for (size_t i = 1; i < wave.size(); ++i) {
        if (wave[i - 1] < 0 && wave[i] >= 0) {
            rises.push_back(double(i) - wave[i] / (wave[i] - wave[i - 1]));
        }
    }
    return rises.size() < 2 ? 0
                            : mix_rate * double(rises.size() - 1) / (rises.back() - rises.front());
}

/// The furthest that any sample lies from where the two before it put a sine of this frequency. A
/// gap, a click or one lost sample shows here.
inline double worst_break(const Wave& wave, double hertz) {
    const double twice_cosine = 2 * std::cos(2 * std::numbers::pi * hertz / mix_rate);
    double worst = 0;
    for (size_t i = 2; i < wave.size(); ++i) {
        worst = std::max(worst, std::abs(wave[i] - (twice_cosine * wave[i - 1] - wave[i - 2])));
    }
    return worst;
}

} // namespace tenon::test
