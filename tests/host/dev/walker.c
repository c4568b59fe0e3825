/* A game of which the tests compile many versions, by defining the macros below. */

#include <tenon/game.h>

#include <stdio.h>
#include <stdlib.h>

#ifndef STEP
#define STEP 1
#endif
#ifndef LIVES
#define LIVES 3
#endif
#ifndef ON_LOAD
#define ON_LOAD (void)0
#endif
#ifndef ON_UPDATE
#define ON_UPDATE (void)0
#endif
#ifndef ON_DRAW
#define ON_DRAW (void)0
#endif

struct print {
    int32_t x;
};

struct walker {
#ifdef SHUFFLED
    double added[5];
    int64_t x;
#endif
    struct print prints[4];
    int print_count;
    tenon_image image;
    int32_t lives;
#ifndef SHUFFLED
    int32_t x;
#endif
    uint32_t echo; /* An event type. Each tick posts one for the next. */
};

int descend(const volatile int* depth);
int descend(const volatile int* depth) { /* NOLINT(misc-no-recursion) */
    const volatile int deeper = *depth + 1;
    return deeper < 0 ? 0 : descend(&deeper) + deeper;
}

#ifdef ON_OPEN
__attribute__((constructor)) static void on_open(void) {
    ON_OPEN;
}
#endif

static tenon_status load(tenon_instance* self, const tenon_context* context) {
    static const tenon_event_type echo = {"walker.echo/1", NULL, 0, sizeof(((struct walker*)0)->x)};
    struct walker* game = self;
    game->lives = LIVES;
    ON_LOAD;
    return context->host->bus->define(context->host, &echo, &game->echo);
}

static tenon_status init(tenon_instance* self, const tenon_context* context) {
    puts("init");
    fflush(stdout);
    return tenon_load_image(context->canvas, "sprite.png", &((struct walker*)self)->image);
}

static tenon_status resume(tenon_instance* self, const tenon_context* context) {
    const struct walker* game = self;
    printf("resumed with %d lives, %d ahead\n", game->lives, (int)(game->x - (int)context->tick));
    fflush(stdout);
    return tenon_ok();
}

static tenon_status update(tenon_instance* self, const tenon_context* context) {
    struct walker* game = self;
    const tenon_host* host = context->host;
    game->x += STEP;
    ON_UPDATE;
    if (host->controls->action(host, "down").state & TENON_PRESSED) {
        game->prints[game->print_count % 4].x = (int32_t)game->x;
        game->print_count += game->print_count < 4;
    }
    return host->bus->post(host, &(tenon_event){game->echo, sizeof game->x, &game->x});
}

static tenon_status draw(const tenon_instance* self, const tenon_context* context) {
    const struct walker* game = self;
    ON_DRAW;
    tenon_draw(context->canvas, game->image, tenon_sprite_at((float)(game->x % 200), 0));
    for (int i = 0; i < game->print_count; ++i) {
        tenon_draw(context->canvas, game->image,
                   tenon_sprite_at((float)(game->prints[i].x % 200), 60));
    }
    return tenon_ok();
}

static void print_fields(void* state, const tenon_fields* keep) {
    TENON_KEEP(keep, (struct print*)state, x);
}

static tenon_status fields(tenon_instance* self, const tenon_fields* keep) {
    struct walker* game = self;
#ifdef SHUFFLED
    TENON_KEEP_ARRAY(keep, game, added);
    TENON_KEEP(keep, game, x);
#endif
    TENON_KEEP(keep, game, lives);
    TENON_KEEP(keep, game, image);
    TENON_KEEP_LIST(keep, game, prints, print_count, print_fields);
#ifndef SHUFFLED
    TENON_KEEP(keep, game, x);
#endif
    return tenon_ok();
}

TENON_C_GAME(struct walker, .load = load, .init = init, .resume = resume, .update = update,
             .draw = draw, .fields = fields);
