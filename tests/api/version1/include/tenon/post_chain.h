/* A post-processing chain, as a packet carries it. docs/post.md says what a renderer gives an
   effect's functions. */
#ifndef TENON_POST_CHAIN_H
#define TENON_POST_CHAIN_H

#include <stddef.h>
#include <stdint.h>

typedef struct tenon_effect_parameter {
    const char* name;
    uint32_t count; /* Of floats: 1 to 4. */
    uint32_t reserved;
} tenon_effect_parameter;

typedef struct tenon_effect_value {
    float numbers[4];
} tenon_effect_value;

typedef struct tenon_effect_pass {
    const char* function; /* In the effect's source, as `vec4 function(vec2 uv)`. */
    float scale;          /* Of its picture, against the frame. The last pass's is 1. */
    int32_t other;        /* The earlier pass that `other(uv)` reads, or -1. */
} tenon_effect_pass;

typedef struct tenon_effect {
    const char* file;   /* For messages. */
    const char* source; /* GLSL 3.30, with no version line. */
    const tenon_effect_pass* passes;
    size_t pass_count;

    /* The first is always "enabled". While it is 0 the effect is skipped. */
    const tenon_effect_parameter* parameters;
    size_t parameter_count;
} tenon_effect;

typedef struct tenon_post_chain {
    uint64_t id; /* Chains with the same id are the same. */
    const tenon_effect* effects;
    size_t effect_count;
} tenon_post_chain;

#endif
