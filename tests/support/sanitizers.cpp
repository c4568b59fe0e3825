// Linked into `tenon` and the tests when they are built with the sanitizers.

#include <dlfcn.h>
#include <link.h>

#include <string>
#include <vector>

#pragma GCC visibility push(default)
// NOLINTBEGIN(bugprone-reserved-identifier, readability-*): the sanitizers' and glibc's names.
extern "C" {

/// Some tests preload a library of their own. LLVM 16 now and then mistakes a loaded library's
/// thread-local block for an old glibc's, and its leak check then crashes.
const char* __asan_default_options() {
    return "verify_asan_link_order=0:intercept_tls_get_addr=0";
}

/// SDL 2.26 reads past the text that it makes when a key that is not ASCII is released.
const char* __asan_default_suppressions() {
    return "interceptor_via_lib:libSDL2-2.0.so";
}

const char* __ubsan_default_options() {
    return "print_stacktrace=1";
}

const char* __lsan_default_options() {
    return "print_suppressions=0";
}

/// SDL 2.26 never shuts D-Bus down.
const char* __lsan_default_suppressions() {
    return "leak:libdbus-1.so";
}

/// Keeps the system's libraries loaded. What their globals hold would otherwise count as leaked,
/// from code that no longer has a name. Plugins unload as usual.
int dlclose(void* library) noexcept {
    using Names = std::vector<std::string>;
    Names names;
    dl_iterate_phdr(
        [](dl_phdr_info* each, size_t /*size*/, void* all) {
            static_cast<Names*>(all)->emplace_back(each->dlpi_name);
            return 0;
        },
        &names);
    for (const std::string& name : names) {
        if (name.starts_with("/lib/") || name.starts_with("/usr/lib/")) {
            dlopen(name.c_str(), RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE);
        }
    }
    return reinterpret_cast<int (*)(void*)>(dlsym(RTLD_NEXT, "dlclose"))(library);
}
}
// NOLINTEND(bugprone-reserved-identifier, readability-*)
#pragma GCC visibility pop
