#include "source.hpp"

#include <AL/alext.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace tenon::openal {

void Buffer::fill(Format format, std::span<const int16_t> samples) const {
    alBufferData(id(), format.channels == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16, samples.data(),
                 static_cast<ALsizei>(samples.size_bytes()), format.rate);
}

Source::Source() {
    set(AL_SOURCE_RELATIVE, AL_TRUE);
    alSourcef(id(), AL_ROLLOFF_FACTOR, 0);
}

int Source::get(ALenum property) const {
    ALint value = 0;
    alGetSourcei(id(), property, &value);
    return value;
}

void Source::set_pan(float pan) const {
    // OpenAL Soft 1.19 has a mono sound wholly in one speaker at 60 degrees, and a stereo channel
    // at 30. A stereo sound's far channel moves over to join the near one.
    constexpr float mono = std::numbers::pi_v<float> / 3;
    constexpr float stereo = -std::numbers::pi_v<float> / 6;
    alSource3f(id(), AL_POSITION, std::sin(pan * mono), 0, -std::cos(pan * mono));
    const std::array angles{stereo * std::max(2 * pan - 1, -1.0F),
                            stereo * std::min(2 * pan + 1, 1.0F)};
    alSourcefv(id(), AL_STEREO_ANGLES, angles.data());
}

void Source::clear() const {
    alSourceRewind(id());
    set(AL_BUFFER, 0);
}

} // namespace tenon::openal
