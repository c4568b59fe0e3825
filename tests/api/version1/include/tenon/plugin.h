/* The one symbol that a plugin exports. A game module is a plugin too. */
#ifndef TENON_PLUGIN_H
#define TENON_PLUGIN_H

#include <tenon/host.h>

#define TENON_PLUGIN_SYMBOL "tenon_plugin_entry"

/* tenon_add_plugin() defines these two. */
#ifndef TENON_PLUGIN_ID
#define TENON_PLUGIN_ID "unnamed"
#endif
#ifndef TENON_PLUGIN_VERSION
#define TENON_PLUGIN_VERSION "0"
#endif

/* An interface that a plugin offers. Its table starts with its own size, as a uint32_t, and only
   ever grows at its end. An entry may be null only where its comment says "optional". */
typedef struct tenon_interface {
    const char* id; /* A name and a version, such as "tenon.window/1". */
    const void* table;
} tenon_interface;

/* Everything here, and all that it points to, is constant while the library is loaded. */
typedef struct tenon_plugin {
    uint32_t size;
    uint16_t abi_major; /* TENON_ABI_MAJOR */
    uint16_t abi_minor; /* TENON_ABI_MINOR */
    const char* id;
    const char* version;

    const tenon_interface* interfaces;
    size_t interface_count;
    const tenon_setting* settings;
    size_t setting_count;

    /* The host allocates this many zeroed bytes for each instance, aligned to 64, and passes them
       to every function as `self`. They do not move. */
    size_t instance_size;

    /* Optional. Sets an instance up. `host` is valid until `destroy` returns. After a failure
       `destroy` is not called. [the thread of the plugin's interfaces] */
    tenon_status (*create)(tenon_instance* self, const tenon_host* host);

    /* Optional. Ends every thread, callback and hook of the instance: the library may be unloaded
       next. [the thread of `create`] */
    void (*destroy)(tenon_instance* self);
} tenon_plugin;

/* Exports a plugin in C. It takes an array of tenon_interface, then further members of its
   tenon_plugin: `TENON_C_PLUGIN(interfaces, .instance_size = sizeof(struct mine));` */
#define TENON_C_PLUGIN(interface_array, ...) \
    TENON_PLUGIN_ENTRY = {.size = sizeof(tenon_plugin), \
                          .abi_major = TENON_ABI_MAJOR, \
                          .abi_minor = TENON_ABI_MINOR, \
                          .id = TENON_PLUGIN_ID, \
                          .version = TENON_PLUGIN_VERSION, \
                          .interfaces = (interface_array), \
                          .interface_count = sizeof(interface_array) / sizeof(tenon_interface), \
                          __VA_ARGS__}

/* Starts the definition of the exported symbol. */
#ifdef __cplusplus
#define TENON_PLUGIN_ENTRY \
    extern "C" __attribute__((visibility("default"))) const tenon_plugin tenon_plugin_entry
#else
#define TENON_PLUGIN_ENTRY \
    __attribute__((visibility("default"))) const tenon_plugin tenon_plugin_entry
#endif

#endif
