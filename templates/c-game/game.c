/* Run `tenon run --watch` here, then edit and save: the game goes on with the new code. */

#include <tenon/game.h>

struct flight {
    float x, y;
    float speed;
};

/* Runs for each build, before the state is restored: the place for defaults. */
static tenon_status load(tenon_instance* self, const tenon_context* context) {
    (void)context;
    *(struct flight*)self = (struct flight){.x = 432, .y = 234, .speed = 300};
    return tenon_ok();
}

static tenon_status update(tenon_instance* self, const tenon_context* context) {
    struct flight* game = self;
    game->x += tenon_action_axis(context, "left", "right") * game->speed * context->dt;
    game->y += tenon_action_axis(context, "up", "down") * game->speed * context->dt;
    return tenon_ok();
}

static tenon_status draw(const tenon_instance* self, const tenon_context* context) {
    const struct flight* game = self;
    tenon_draw_file(context->canvas, "ship.png", tenon_sprite_at(game->x, game->y));
    return tenon_ok();
}

/* What is named here outlives a reload. */
static tenon_status fields(tenon_instance* self, const tenon_fields* keep) {
    struct flight* game = self;
    TENON_KEEP(keep, game, x);
    TENON_KEEP(keep, game, y);
    TENON_KEEP(keep, game, speed);
    return tenon_ok();
}

TENON_C_GAME(struct flight, .load = load, .update = update, .draw = draw, .fields = fields);
