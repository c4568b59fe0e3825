/* Saves and sounds through the C ABI. */

#include <tenon/audio.h>
#include <tenon/game.h>
#include <tenon/storage.h>

#include <string.h>

struct item {
    float place[2];
    int32_t owner;
    char label[8];
};

struct job {
    uint32_t count;
    struct item items[1000000];
};

static struct job the_job; /* Only what is used of it takes memory. */

static void item_fields(void* state, const tenon_fields* keep) {
    struct item* item = state;
    TENON_KEEP_ARRAY(keep, item, place);
    TENON_KEEP(keep, item, owner);
    TENON_KEEP_ARRAY(keep, item, label);
}

static tenon_status job_fields(void* state, const tenon_fields* keep) {
    struct job* job = state;
    TENON_KEEP_LIST(keep, job, items, count, item_fields);
    return tenon_ok();
}

static tenon_status save_and_load(const tenon_host* host, struct job* job) {
    const tenon_slot slot = {.name = "slot"};
    const tenon_state state = {job_fields, job};
    tenon_peer peer = {NULL, NULL};
    tenon_status status = host->require(host, "storage", TENON_STORAGE_ID, &peer);
    const tenon_storage* storage = peer.table;
    status = storage ? storage->save(peer.instance, &slot, &state) : status;
    bool found = false;
    uint32_t version = 0;
    return storage && status.code == TENON_OK
               ? storage->load(peer.instance, &slot, &state, &found, &version)
               : status;
}

static tenon_status update(tenon_instance* self, const tenon_context* context) {
    (void)self;
    struct job* job = &the_job;
    const tenon_host* host = context->host;
    tenon_setting_value count = {.type = TENON_SETTING_INTEGER};
    tenon_setting_value name = {.type = TENON_SETTING_TEXT};
    if (host->setting(host, "count", &count).code != TENON_OK ||
        host->setting(host, "job", &name).code != TENON_OK) {
        return tenon_fail("set game.settings.job and game.settings.count.");
    }
    job->count = (uint32_t)count.integer;
    if (strcmp(name.text, "save-and-load-in-c") == 0) {
        return save_and_load(host, job);
    }
    tenon_status status = tenon_ok();
    for (uint32_t i = 0; i < job->count && status.code == TENON_OK; ++i) {
        status = tenon_play(host, "n0", NULL, NULL);
    }
    return status;
}

TENON_C_GAME(char, .update = update);
