// Stands before the C++ library's own `throw`, to note where it happens: by the time that a plugin
// has caught an exception and returned it as a status, the stack is gone.

#include "os/trace.hpp"

#include <dlfcn.h>
#include <link.h>

#include <cstdlib>

using Thrower = void(void* exception, void* type, void (*destroy)(void*));

// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming): the ABI's name.
extern "C" [[gnu::visibility("default")]] void __cxa_throw(void* exception, void* type,
                                                           void (*destroy)(void*)) {
    void* const caller = __builtin_return_address(0);
    dl_find_object found{};
    if (_dl_find_object(caller, &found) == 0 && *found.dlfo_link_map->l_name != '\0') {
        tenon::os::last_throw().take(caller);
    }
    static auto* const next = reinterpret_cast<Thrower*>(dlsym(RTLD_NEXT, "__cxa_throw"));
    next(exception, type, destroy);
    std::abort();
}
