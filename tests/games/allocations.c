/* For LD_PRELOAD: counts the allocations that Tenon's own code makes, directly or through the C++
   library, and prints the count at exit. What a driver or a window library does is left out. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): glibc's switch. */

#include <dlfcn.h>
#include <execinfo.h>
#include <link.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

/* NOLINTBEGIN(bugprone-reserved-identifier, readability-*): glibc's names. */
void* __libc_malloc(size_t size);
void* __libc_calloc(size_t count, size_t size);
void* __libc_realloc(void* memory, size_t size);
void* malloc(size_t size);
void* calloc(size_t count, size_t size);
void* realloc(void* memory, size_t size);
/* NOLINTEND(bugprone-reserved-identifier, readability-*) */

static unsigned long total;
static __thread bool counting __attribute__((tls_model("initial-exec")));

static bool is_plumbing(const char* file) {
    return strstr(file, "/allocations.so") || strstr(file, "/libstdc++") || strstr(file, "/libfmt");
}

static void note(void) {
    if (counting) {
        return;
    }
    counting = true;
    void* frames[8];
    const int depth = backtrace(frames, 8);
    for (int i = 0; i < depth; ++i) {
        struct dl_find_object found;
        const char* file = _dl_find_object(frames[i], &found) ? "?" : found.dlfo_link_map->l_name;
        if (!is_plumbing(file)) {
            /* The program itself has no name. */
            __atomic_fetch_add(&total, !*file || strstr(file, "/lib/tenon/"), __ATOMIC_RELAXED);
            break;
        }
    }
    counting = false;
}

void* malloc(size_t size) {
    note();
    return __libc_malloc(size);
}

void* calloc(size_t count, size_t size) {
    note();
    return __libc_calloc(count, size);
}

void* realloc(void* memory, size_t size) {
    note();
    return __libc_realloc(memory, size);
}

__attribute__((destructor)) static void report(void) {
    printf("%lu\n", total);
}
