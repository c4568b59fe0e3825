/* A game from the first headers, whose inline code and tables must work for ever. Each press of
   "fire" goes round the bus and through a saved game, and moves the first sprite. */

#include <tenon/game.h>
#include <tenon/storage.h>

#include <stdio.h>

#define SHOT "test.shot/1"

#define TRY(call) \
    do { \
        const tenon_status status = (call); \
        if (status.code != TENON_OK) { \
            return status; \
        } \
    } while (0)

struct game {
    int32_t shots;
    tenon_image square;
    tenon_batch batch;
    tenon_mesh triangle;
    tenon_font font;
};

static const tenon_color red = {255, 0, 0, 255};
static const tenon_color green = {0, 255, 0, 255};
static const tenon_color blue = {0, 0, 255, 255};
static const tenon_color white = {255, 255, 255, 255};

static tenon_status fields(tenon_instance* self, const tenon_fields* keep) {
    struct game* game = self;
    TENON_KEEP(keep, game, shots);
    return tenon_ok();
}

static tenon_status load(tenon_instance* self, const tenon_context* context) {
    struct game* game = self;
    tenon_canvas* canvas = context->canvas;
    const tenon_color pixels[] = {white, white, white, white};
    TRY(tenon_make_image(canvas, "square", 2, 2, pixels, &game->square));

    tenon_begin_batch(canvas);
    tenon_draw_rect(canvas, (tenon_rect){0, 0, 8, 8}, blue, (tenon_rect_style){0, 0, 0});
    TRY(tenon_end_batch(canvas, "batch", &game->batch));

    const tenon_vertex corners[] = {{.position = {-9, -9, 0}, .color = green},
                                    {.position = {9, -9, 0}, .color = green},
                                    {.position = {0, 9, 0}, .color = green}};
    TRY(tenon_make_mesh(canvas, "triangle", (tenon_mesh_data){corners, 3, NULL, 0},
                        &game->triangle));

    TRY(tenon_load_font(canvas, "monospace", &game->font));

    const tenon_event_type shot = {.name = SHOT};
    uint32_t id = 0;
    return context->host->bus->define(context->host, &shot, &id);
}

static tenon_status update(tenon_instance* self, const tenon_context* context) {
    (void)self;
    const tenon_event shot = {tenon_event_id(tenon_chars_of(SHOT)), 0, NULL};
    if (context->input->keys[TENON_KEY_X] & TENON_RELEASED) {
        printf("released X in tick %d\n", (int)context->tick);
    }
    return tenon_action_is(context, "fire", TENON_PRESSED)
               ? context->host->bus->post(context->host, &shot)
               : tenon_ok();
}

static tenon_status count_through_a_save(struct game* game, const tenon_host* host) {
    tenon_setting_value step = {.type = TENON_SETTING_INTEGER};
    TRY(host->setting(host, "step", &step));
    tenon_peer peer;
    TRY(host->require(host, "storage", TENON_STORAGE_ID, &peer));
    const tenon_storage* storage = peer.table;
    const tenon_slot slot = {"shots", TENON_PLACE_SAVES, 1};
    struct game later = {.shots = game->shots + (int32_t)step.integer};
    TRY(storage->save(peer.instance, &slot, &(tenon_state){fields, &later}));
    bool found = false;
    uint32_t version = 0;
    return storage->load(peer.instance, &slot, &(tenon_state){fields, game}, &found, &version);
}

static tenon_status on_event(tenon_instance* self, const tenon_context* context,
                             const tenon_event* event, bool* handled) {
    if (event->type == TENON_EVENT_MOUSE_DOWN) {
        const tenon_mouse_button_event* click = event->payload;
        printf("clicked at %.0f, %.0f\n", (double)click->x, (double)click->y);
    }
    *handled = tenon_event_is(event, SHOT);
    return *handled ? count_through_a_save(self, context->host) : tenon_ok();
}

/* One thing in each cell of a row, 10 wide, and text below them. */
static tenon_status draw(const tenon_instance* self, const tenon_context* context) {
    const struct game* game = self;
    tenon_canvas* canvas = context->canvas;
    tenon_sprite sprite = tenon_sprite_at((float)game->shots, 4);
    sprite.tint = red;
    tenon_draw(canvas, game->square, sprite);

    sprite = tenon_sprite_at(20, 0);
    sprite.scale_x = sprite.scale_y = 5;
    sprite.rotation = 1.5707964F;
    tenon_draw(canvas, game->square, sprite);

    tenon_draw_circle(canvas, (tenon_vec2){25, 5}, 4, green, 0);
    tenon_draw_line(canvas, (tenon_vec2){31, 5}, (tenon_vec2){39, 5}, red, 4, false);
    tenon_draw_polygon(canvas, (tenon_vec2[]){{40, 0}, {50, 0}, {50, 10}, {40, 9}}, 4, white);
    tenon_draw_batch(canvas, game->batch, 51, 1);

    tenon_push(canvas);
    tenon_translate(canvas, 60, 0);
    tenon_clip(canvas, (tenon_rect){0, 0, 10, 10});
    tenon_set_view(canvas, tenon_looking((tenon_vec3){0, 0, 1}, (tenon_vec3){0, 0, 0}),
                   tenon_daylight());
    tenon_mesh_style style = tenon_mesh_plain();
    style.flags = TENON_MESH_UNLIT;
    tenon_draw_mesh(canvas, game->triangle, (tenon_vec3){0, 0, 0}, style);
    tenon_pop(canvas);

    tenon_text_style large = tenon_text_sized(20);
    large.font = game->font;
    tenon_draw_text(canvas, "\xE2\x96\x88", 0, 20, large); /* A full block. */
    return tenon_ok();
}

static tenon_status shut_down(tenon_instance* self, const tenon_context* context) {
    const struct game* game = self;
    tenon_canvas* canvas = context->canvas;
    tenon_free_image(canvas, game->square);
    tenon_free_batch(canvas, game->batch);
    tenon_free_mesh(canvas, game->triangle);
    tenon_free_font(canvas, game->font);
    printf("a freed image is %d wide\n", tenon_image_bounds(canvas, game->square).width);
    return tenon_ok();
}

TENON_C_GAME(struct game, .load = load, .on_event = on_event, .update = update, .draw = draw,
             .fields = fields, .shutdown = shut_down);
