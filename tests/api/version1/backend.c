/* A window, an input source and a renderer from the first headers. The source holds the right
   arrow, and the renderer prints what each packet holds. */

#include <tenon/input.h>
#include <tenon/renderer.h>
#include <tenon/window.h>

#include <stdio.h>

static tenon_status set_size(tenon_instance* self, int32_t width, int32_t height) {
    *(tenon_window_size*)self = (tenon_window_size){width, height, width, height, 1};
    return tenon_ok();
}

static tenon_status open_window(tenon_instance* self, const tenon_window_config* config) {
    printf("opened %s\n", config->title);
    return set_size(self, config->width, config->height);
}

static tenon_status measure(tenon_instance* self, tenon_window_size* size, float* refresh_rate) {
    *size = *(tenon_window_size*)self;
    *refresh_rate = 0;
    return tenon_ok();
}

static tenon_status present(tenon_instance* self) {
    (void)self;
    return tenon_ok();
}

static tenon_status set_title(tenon_instance* self, const char* title) {
    (void)title;
    return present(self);
}

static tenon_status set_flag(tenon_instance* self, bool on) {
    (void)on;
    return present(self);
}

static tenon_status poll_keys(tenon_instance* self, const tenon_event_sink* sink) {
    const tenon_key_event key = {.key = TENON_KEY_ARROW_RIGHT};
    tenon_push_event(sink, TENON_EVENT_KEY_DOWN, &key, sizeof key);
    tenon_push_event(sink, TENON_EVENT_RESIZED, self, sizeof(tenon_window_size));
    return tenon_ok();
}

static tenon_status render(tenon_instance* self, const tenon_packet* packet, tenon_output* output) {
    (void)self;
    for (size_t i = 0; i < packet->region_count; ++i) {
        const tenon_pixel_rect area = packet->regions[i].area;
        printf("region of %dx%d\n", area.width, area.height);
    }
    for (size_t i = 0; i < packet->pass_count; ++i) {
        for (size_t j = 0; j < packet->passes[i].run_count; ++j) {
            const tenon_run* run = &packet->passes[i].runs[j];
            if (run->format == TENON_FORMAT_COMPACT_SPRITE && run->count == 1) {
                const tenon_compact_sprite* sprite = run->records;
                printf("sprite at %.0f, %.0f of %dx%d\n", (double)sprite->x, (double)sprite->y,
                       output->width, output->height);
            }
        }
    }
    return tenon_ok();
}

static const tenon_window window = {.size = sizeof window,
                                    .open = open_window,
                                    .measure = measure,
                                    .present = present,
                                    .set_title = set_title,
                                    .set_size = set_size,
                                    .set_fullscreen = set_flag,
                                    .set_vsync = set_flag};
static const tenon_input input = {
    .size = sizeof input, .capabilities = TENON_INPUT_KEYBOARD, .poll = poll_keys};
static const tenon_renderer renderer = {.size = sizeof renderer, .render = render};
static const tenon_interface interfaces[] = {
    {TENON_WINDOW_ID, &window}, {TENON_INPUT_ID, &input}, {TENON_RENDERER_ID, &renderer}};

TENON_C_PLUGIN(interfaces, .instance_size = sizeof(tenon_window_size));
