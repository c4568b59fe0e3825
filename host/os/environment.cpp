#include "os/environment.hpp"

#include <dlfcn.h>
#include <langinfo.h>
#include <unistd.h>

#include <clocale>
#include <csignal>
#include <cstdlib>
#include <cwctype>
#include <sstream>

namespace tenon::os {

std::filesystem::path program_path() {
    return std::filesystem::read_symlink(this_program);
}

int process_id() {
    return getpid();
}

bool is_running(int process) {
    return kill(process, 0) == 0 || errno == EPERM;
}

std::vector<std::filesystem::path> path_list(const char* variable) {
    const char* value = std::getenv(variable);
    std::istringstream list(value != nullptr ? value : "");
    std::vector<std::filesystem::path> folders;
    for (std::string folder; std::getline(list, folder, ':');) {
        if (!folder.empty()) {
            folders.emplace_back(folder);
        }
    }
    return folders;
}

void use_utf8_locale() {
    std::setlocale(LC_CTYPE, "");
    if (std::string_view(nl_langinfo(CODESET)) != "UTF-8") {
        std::setlocale(LC_CTYPE, "C.UTF-8");
    }
}

char32_t to_upper(char32_t letter) {
    // Not the user's locale: a Turkish one would label the I key differently in a replay.
    static const locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    return unicode != nullptr ? towupper_l(letter, unicode) : std::towupper(letter);
}

std::string loader_error() {
    const char* reason = dlerror();
    return reason != nullptr ? reason : "the loader gave no reason";
}

void forget_display() {
    for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"}) {
        unsetenv(variable);
    }
}

std::string describe_process_state() {
    std::string state = std::setlocale(LC_ALL, nullptr);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGALRM}) {
        struct sigaction action {};
        sigaction(signal, nullptr, &action);
        state += " " + std::to_string(reinterpret_cast<uintptr_t>(action.sa_handler));
    }
    return state;
}

} // namespace tenon::os
