/* Steering the post-processing chain that the setting post.chain names. */
#ifndef TENON_POST_H
#define TENON_POST_H

#include <tenon/canvas.h>

typedef struct tenon_post_calls {
    uint32_t size;
    uint32_t reserved;

    /* For this frame, in `draw`: gives a parameter its 1 to 4 numbers. Every effect has "enabled".
       The chain may be edited while the game runs, so a wrong name or count is only a warning. */
    void (*set)(tenon_instance* self, tenon_chars effect, tenon_chars parameter,
                const float* numbers, size_t count);
} tenon_post_calls;

static inline void tenon_set_effect(tenon_canvas* canvas, const char* effect, const char* parameter,
                                    const float* numbers, size_t count) {
    canvas->post->set(canvas->instance, tenon_chars_of(effect), tenon_chars_of(parameter), numbers,
                      count);
}

#endif
