/* The smallest game in C: a sprite that crosses the window, a pixel each tick. */

#include <tenon/game.h>

struct hello {
    int32_t x;
};

static tenon_status update(tenon_instance* self, const tenon_context* context) {
    struct hello* game = self;
    game->x = (game->x + 1) % context->window.width;
    return tenon_ok();
}

static tenon_status draw(const tenon_instance* self, const tenon_context* context) {
    const struct hello* game = self;
    tenon_draw_file(context->canvas, "sprite.png", tenon_sprite_at((float)game->x, 0));
    return tenon_ok();
}

static tenon_status fields(tenon_instance* self, const tenon_fields* keep) {
    struct hello* game = self;
    TENON_KEEP(keep, game, x);
    return tenon_ok();
}

TENON_C_GAME(struct hello, .update = update, .draw = draw, .fields = fields);
