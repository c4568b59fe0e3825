/* Sound and music. A game finds it with `require`, under the kind "audio".

   Audio is write-only: what a call returns follows from the earlier calls and from the files, never
   from the clock or the device. */
#ifndef TENON_AUDIO_H
#define TENON_AUDIO_H

#include <tenon/host.h>

#define TENON_AUDIO_ID "tenon.audio/1"

/* One playing of a sound. They count from 1. Calls ignore 0, and a voice that has ended. */
typedef uint64_t tenon_voice;

typedef uint8_t tenon_audio_group;
enum { TENON_AUDIO_EFFECTS = 0, TENON_AUDIO_MUSIC = 1 };

/* Start from `tenon_playback_plain`. Values are kept within their ranges. It is a failure if one is
   not a number, or if the pitch is not above 0. */
typedef struct tenon_playback {
    float volume; /* From 0 to 1, as a factor of the amplitude. */
    float pitch;  /* From 1/8 to 8, as a factor of the speed. */
    float pan;    /* From -1, left, to 1, right. */
    float fade;   /* The seconds that it takes to rise from silence, up to 600. */
    bool loop;
    uint8_t reserved[3];
} tenon_playback;

/* Once, as it is. */
static inline tenon_playback tenon_playback_plain(void) {
    const tenon_playback playback = {1, 1, 0, 0, false, {0, 0, 0}};
    return playback;
}

/* A name is the path of a WAV, Ogg, FLAC or MP3 file: from the game's assets folder, or absolute.
   It is valid during the call. [game thread] */
typedef struct tenon_audio {
    uint32_t size;
    uint32_t reserved;

    /* Reads a whole sound into memory, unless that name has been read. */
    tenon_status (*load)(tenon_instance* self, tenon_chars name);

    /* Loads a sound and starts it, among the effects. A null `how` plays it once, as it is.
       `voice` may be null. */
    tenon_status (*play)(tenon_instance* self, tenon_chars name, const tenon_playback* how,
                         tenon_voice* voice);

    /* Gives a voice a new volume, pitch and pan. */
    tenon_status (*adjust)(tenon_instance* self, tenon_voice voice, const tenon_playback* how);

    /* Fades a voice out over `seconds`, and ends it. */
    tenon_status (*stop)(tenon_instance* self, tenon_voice voice, float seconds);

    /* Streams a file in place of the present music, which fades out as it fades in. A null `how`
       loops it, as it is. If that name is the present music it is adjusted, and not started again,
       even if it has reached its end. */
    tenon_status (*play_music)(tenon_instance* self, tenon_chars name, const tenon_playback* how);

    /* Ends each of a group's voices, as `stop` does. */
    tenon_status (*stop_group)(tenon_instance* self, tenon_audio_group group, float seconds);

    /* From 0 to 1. It scales the volume of the group's voices, later ones too. */
    tenon_status (*set_volume)(tenon_instance* self, tenon_audio_group group, float volume);

    /* Holds the voices that a group has now, or lets them go on. Later ones play, as a pause menu's
       sounds should. */
    tenon_status (*set_paused)(tenon_instance* self, tenon_audio_group group, bool paused);
} tenon_audio;

/* C++ has <tenon/audio.hpp> instead. */
#ifndef __cplusplus

/* Finds the audio service and calls its `play`: `tenon_play(host, "shot.wav", NULL, NULL)`. */
static inline tenon_status tenon_play(const tenon_host* host, const char* name,
                                      const tenon_playback* how, tenon_voice* voice) {
    tenon_peer peer = {NULL, NULL};
    const tenon_status found = host->require(host, "audio", TENON_AUDIO_ID, &peer);
    const tenon_audio* audio = peer.table;
    return audio ? audio->play(peer.instance, tenon_chars_of(name), how, voice) : found;
}

/* The same for `play_music`. */
static inline tenon_status tenon_play_music(const tenon_host* host, const char* name,
                                            const tenon_playback* how) {
    tenon_peer peer = {NULL, NULL};
    const tenon_status found = host->require(host, "audio", TENON_AUDIO_ID, &peer);
    const tenon_audio* audio = peer.table;
    return audio ? audio->play_music(peer.instance, tenon_chars_of(name), how) : found;
}

#endif
#endif
