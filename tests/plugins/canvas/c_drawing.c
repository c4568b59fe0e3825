/* Draws red in the middle of each of six cells of 16x16, each time with other calls. */

#include <tenon/game.h>

static const tenon_color red = {255, 0, 0, 255};

struct drawing {
    tenon_image dot, target;
    tenon_batch batch;
    tenon_mesh mesh;
};

static tenon_status load(tenon_instance* self, const tenon_context* context) {
    struct drawing* game = self;
    tenon_canvas* canvas = context->canvas;
    tenon_make_image(canvas, "dot", 1, 1, NULL, &game->dot);
    tenon_update_image(canvas, game->dot, tenon_image_bounds(canvas, game->dot), &red);

    tenon_make_target(canvas, "target", 16, 16, &game->target);
    tenon_push(canvas);
    tenon_draw_on(canvas, game->target);
    tenon_draw_circle(canvas, (tenon_vec2){8, 8}, 4, red, 0);
    tenon_pop(canvas);

    tenon_begin_batch(canvas);
    tenon_draw_polygon(canvas, (tenon_vec2[]){{8, 0}, {16, 16}, {0, 16}}, 3, red);
    tenon_end_batch(canvas, "batch", &game->batch);

    const tenon_vertex corners[] = {{.position = {-1, -1, 0}, .color = red},
                                    {.position = {1, -1, 0}, .color = red},
                                    {.position = {0, 1, 0}, .color = red}};
    return tenon_make_mesh(canvas, "mesh", (tenon_mesh_data){corners, 3, NULL, 0}, &game->mesh);
}

static tenon_status draw(const tenon_instance* self, const tenon_context* context) {
    const struct drawing* game = self;
    tenon_canvas* canvas = context->canvas;
    tenon_set_effect(canvas, "tint", "blue", (float[]){0.2F}, 1);
    tenon_draw(canvas, game->dot, tenon_sprite_at(8, 8));
    tenon_draw(canvas, game->target, tenon_sprite_at(16, 0));
    tenon_draw_batch(canvas, game->batch, 32, 0);

    tenon_text_style style = tenon_text_sized(12);
    style.color = red;
    tenon_draw_text(canvas, "\xE2\x96\x88", 56 - tenon_measure_text(canvas, "M", style).x / 2, 0,
                    style);

    tenon_push(canvas);
    tenon_apply(canvas, tenon_camera_transform((tenon_camera){{100, 100}, {72, 8}, 2, 1}));
    tenon_set_blend(canvas, TENON_BLEND_ADD);
    tenon_draw_rect(canvas, (tenon_rect){98, 98, 4, 4}, red, (tenon_rect_style){0});
    tenon_pop(canvas);

    tenon_mesh_style unlit = tenon_mesh_plain();
    unlit.flags = TENON_MESH_UNLIT;
    tenon_clip(canvas, (tenon_rect){80, 0, 16, 16});
    tenon_set_view(canvas, tenon_looking((tenon_vec3){0, 0, 2}, (tenon_vec3){0, 0, 0}),
                   tenon_daylight());
    tenon_draw_mesh(canvas, game->mesh, (tenon_vec3){0, 0, 0}, unlit);
    return tenon_ok();
}

TENON_C_GAME(struct drawing, .load = load, .draw = draw);
