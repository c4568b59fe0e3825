tenon_add_plugin(renderer_null renderer.c)
