/* The scene as a Tenon game in C: one ordinary call a sprite, by handle. */

#include "scene.h"

#include <tenon/game.h>

struct sprites {
    const bench_scene* scene;
    tenon_image images[BENCH_MAX_IMAGES];
};

static tenon_status load(tenon_instance* self, const tenon_context* context) {
    struct sprites* game = self;
    game->scene = bench_open();
    tenon_status status = tenon_ok();
    for (int32_t i = 0; i < game->scene->image_count && status.code == TENON_OK; ++i) {
        status = tenon_load_image(context->canvas, game->scene->images[i].file, &game->images[i]);
    }
    return status;
}

static tenon_status update(tenon_instance* self, const tenon_context* context) {
    (void)self;
    if (!bench_next_frame()) {
        context->host->quit(context->host);
    }
    return tenon_ok();
}

static tenon_status draw(const tenon_instance* self, const tenon_context* context) {
    const struct sprites* game = self;
    const bench_scene* scene = game->scene;
    tenon_canvas* canvas = context->canvas;
    if (scene->backdrop.file != NULL) {
        tenon_draw_file(canvas, scene->backdrop.file, tenon_sprite_at(0, 0));
    }
    const bench_sprite* end = scene->sprites + scene->count;
    if (scene->rotated) {
        for (const bench_sprite* s = scene->sprites; s != end; ++s) {
            tenon_sprite sprite = tenon_sprite_at(s->x, s->y);
            sprite.origin_x = sprite.origin_y = 0.5F;
            sprite.rotation = s->angle;
            sprite.tint = (tenon_color){s->r, s->g, s->b, s->a};
            tenon_draw(canvas, game->images[s->image], sprite);
        }
    } else {
        for (const bench_sprite* s = scene->sprites; s != end; ++s) {
            tenon_sprite sprite = tenon_sprite_at(s->x, s->y);
            sprite.tint = (tenon_color){s->r, s->g, s->b, s->a};
            tenon_draw(canvas, game->images[s->image], sprite);
        }
    }
    return tenon_ok();
}

TENON_C_GAME(struct sprites, .load = load, .update = update, .draw = draw);
