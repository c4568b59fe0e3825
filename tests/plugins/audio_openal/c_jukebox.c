/* A game in C that has music, and plays a sound on every tick. It logs its last voice. */

#include <tenon/audio.h>
#include <tenon/game.h>

#include <stdio.h>

struct jukebox {
    tenon_voice voice;
};

static tenon_status load(tenon_instance* self, const tenon_context* context) {
    (void)self;
    return tenon_play_music(context->host, "music.wav", NULL);
}

static tenon_status update(tenon_instance* self, const tenon_context* context) {
    struct jukebox* game = self;
    return tenon_play(context->host, "a sound with a long name.wav", NULL, &game->voice);
}

static tenon_status end(tenon_instance* self, const tenon_context* context) {
    const struct jukebox* game = self;
    char line[32];
    snprintf(line, sizeof line, "voice %d", (int)game->voice);
    context->host->log(context->host, TENON_LOG_INFO, line);
    return tenon_ok();
}

TENON_C_GAME(struct jukebox, .load = load, .update = update, .shutdown = end);
