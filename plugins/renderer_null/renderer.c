/* A renderer that draws nothing and needs no graphics driver: for servers and logic tests. */

#include <tenon/renderer.h>

static tenon_status render(tenon_instance* self, const tenon_packet* packet, tenon_output* output) {
    (void)self;
    (void)packet;
    output->draw_calls = 0;
    return tenon_ok();
}

static const tenon_renderer renderer = {.size = sizeof(tenon_renderer), .render = render};
static const tenon_interface interfaces[] = {{TENON_RENDERER_ID, &renderer}};

TENON_C_PLUGIN(interfaces, .instance_size = 0);
