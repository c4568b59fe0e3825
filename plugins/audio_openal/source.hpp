// OpenAL's buffers and sources. Each is made, used and destroyed under a Device::Use.
#pragma once

#include "decoder.hpp"

#include <AL/al.h>

namespace tenon::openal {

template <auto Make, auto Destroy> class Object {
public:
    Object() { Make(1, &id_); }
    ~Object() { Destroy(1, &id_); }
    Object(const Object&) = delete;
    Object& operator=(const Object&) = delete;

    [[nodiscard]] ALuint id() const { return id_; }

private:
    ALuint id_ = 0;
};

class Buffer : public Object<alGenBuffers, alDeleteBuffers> {
public:
    /// No source may be using it.
    void fill(Format format, std::span<const int16_t> samples) const;
};

class Source : public Object<alGenSources, alDeleteSources> {
public:
    Source();

    [[nodiscard]] int get(ALenum property) const;
    void set(ALenum property, int value) const { alSourcei(id(), property, value); }
    void set_gain(float gain) const { alSourcef(id(), AL_GAIN, gain); }
    void set_pitch(float pitch) const { alSourcef(id(), AL_PITCH, pitch); }
    void set_pan(float pan) const;

    /// Stops at once, and lets go of its buffers.
    void clear() const;
};

} // namespace tenon::openal
