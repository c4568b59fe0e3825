// Sound and music through OpenAL Soft and libsndfile.

#include "service.hpp"

#include <tenon/audio.hpp>
#include <tenon/service.hpp>

namespace tenon::openal {
namespace {

template <class T> struct AsAudio {
    static constexpr const char* id = TENON_AUDIO_ID;

    template <auto Member, class... Values>
    static tenon_status call(tenon_instance* self, Values... values) {
        return enter<T>(self, [&](T& audio) { (audio.*Member)(values...); });
    }

    static tenon_status load(tenon_instance* self, tenon_chars name) {
        return call<&T::load>(self, view_of(name));
    }

    static tenon_status play(tenon_instance* self, tenon_chars name, const tenon_playback* how,
                             tenon_voice* voice) {
        return enter<T>(self, [&](T& audio) {
            const tenon_voice started =
                audio.play(view_of(name), how != nullptr ? *how : SoundPlayback().abi());
            if (voice != nullptr) {
                *voice = started;
            }
        });
    }

    static tenon_status adjust(tenon_instance* self, tenon_voice voice, const tenon_playback* how) {
        return call<&T::adjust>(self, voice, how != nullptr ? *how : SoundPlayback().abi());
    }

    static tenon_status play_music(tenon_instance* self, tenon_chars name,
                                   const tenon_playback* how) {
        return call<&T::play_music>(self, view_of(name),
                                    how != nullptr ? *how : MusicPlayback().abi());
    }

    static constexpr tenon_audio table{
        .size = sizeof(tenon_audio),
        .reserved = 0,
        .load = load,
        .play = play,
        .adjust = adjust,
        .stop = call<&T::stop>,
        .play_music = play_music,
        .stop_group = call<&T::stop_group>,
        .set_volume = call<&T::set_volume>,
        .set_paused = call<&T::set_paused>,
    };
};

} // namespace
} // namespace tenon::openal

TENON_PLUGIN(tenon::openal::Service, tenon::openal::AsAudio, tenon::AsService)
