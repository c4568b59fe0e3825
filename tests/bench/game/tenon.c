/* The world as a Tenon game in C. */

#include "world.h"

#include <tenon/game.h>

struct world_game {
    const bench_world* world;
    tenon_image tiles, spark, sheets[BENCH_SHEETS];
};

static tenon_status load(tenon_instance* self, const tenon_context* context) {
    struct world_game* game = self;
    const bench_world* world = game->world = bench_open_world();
    tenon_status status = tenon_load_image(context->canvas, world->tiles.file, &game->tiles);
    for (int i = 0; i < BENCH_SHEETS && status.code == TENON_OK; ++i) {
        status = tenon_load_image(context->canvas, world->sheets[i].file, &game->sheets[i]);
    }
    return status.code == TENON_OK
               ? tenon_load_image(context->canvas, world->spark.file, &game->spark)
               : status;
}

static tenon_status update(tenon_instance* self, const tenon_context* context) {
    (void)self;
    if (!bench_next_world()) {
        context->host->quit(context->host);
    }
    return tenon_ok();
}

static void draw_sprites(const struct world_game* game, tenon_canvas* canvas) {
    const bench_world* world = game->world;
    for (int row = world->scroll_y / BENCH_TILE; row * BENCH_TILE < world->scroll_y + BENCH_HEIGHT;
         ++row) {
        for (int column = world->scroll_x / BENCH_TILE;
             column * BENCH_TILE < world->scroll_x + BENCH_WIDTH; ++column) {
            tenon_sprite tile = tenon_sprite_at((float)(column * BENCH_TILE - world->scroll_x),
                                                (float)(row * BENCH_TILE - world->scroll_y));
            tile.source =
                (tenon_pixel_rect){world->map[row][column] * BENCH_TILE, 0, BENCH_TILE, BENCH_TILE};
            tenon_draw(canvas, game->tiles, tile);
        }
    }
    for (const bench_actor* actor = world->actors; actor != world->actors + BENCH_ACTORS; ++actor) {
        const int32_t side = world->sheets[actor->sheet].height;
        tenon_sprite sprite = tenon_sprite_at(actor->x, actor->y);
        sprite.origin_x = sprite.origin_y = 0.5F;
        sprite.scale_x = sprite.scale_y = actor->scale;
        sprite.rotation = actor->angle;
        sprite.source = (tenon_pixel_rect){actor->cell * side, 0, side, side};
        tenon_draw(canvas, game->sheets[actor->sheet], sprite);
    }
    tenon_set_blend(canvas, TENON_BLEND_ADD);
    for (const bench_spark* spark = world->sparks; spark != world->sparks + BENCH_SPARKS; ++spark) {
        tenon_sprite sprite = tenon_sprite_at(spark->x, spark->y);
        sprite.tint = (tenon_color){spark->r, spark->g, spark->b, spark->a};
        tenon_draw(canvas, game->spark, sprite);
    }
    tenon_set_blend(canvas, TENON_BLEND_ALPHA);
}

static void draw_marks(const bench_world* world, tenon_canvas* canvas) {
    const tenon_rect_style plain = {0, 0, 0};
    for (const bench_bar* bar = world->bars; bar != world->bars + BENCH_BARS; ++bar) {
        tenon_rect area = {bar->x, bar->y, BENCH_BAR_WIDTH, BENCH_BAR_HEIGHT};
        tenon_draw_rect(canvas, area, (tenon_color){0, 0, 0, 255}, plain);
        area.width = bar->filled;
        tenon_draw_rect(canvas, area, (tenon_color){0, 255, 0, 255}, plain);
    }
    for (const bench_beam* beam = world->beams; beam != world->beams + BENCH_BEAMS; ++beam) {
        const tenon_vec2 end = {beam->to_x, beam->to_y};
        tenon_draw_line(canvas, (tenon_vec2){beam->x, beam->y}, end,
                        (tenon_color){255, 255, 0, 255}, 2, false);
        tenon_draw_circle(canvas, end, beam->radius, (tenon_color){255, 0, 0, 128}, 0);
    }
    for (const bench_label* label = world->labels; label != world->labels + BENCH_LABELS; ++label) {
        tenon_draw_text(canvas, label->text, label->x, label->y,
                        tenon_text_sized(BENCH_LABEL_SIZE));
    }
}

static tenon_status draw(const tenon_instance* self, const tenon_context* context) {
    const struct world_game* game = self;
    draw_sprites(game, context->canvas);
    draw_marks(game->world, context->canvas);
    return tenon_ok();
}

TENON_C_GAME(struct world_game, .load = load, .update = update, .draw = draw);
