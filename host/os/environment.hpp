// Where the program is, and the surroundings it runs in.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace tenon::os {

std::filesystem::path program_path();

/// The folder that has the program's bin, lib and share.
inline std::filesystem::path prefix() {
    return program_path().parent_path().parent_path();
}

/// Runs this very program, even after its file has been replaced.
inline constexpr const char* this_program = "/proc/self/exe";

int process_id();
bool is_running(int process);

/// The folders in a variable such as TENON_PLUGIN_PATH.
std::vector<std::filesystem::path> path_list(const char* variable);

/// Chooses a UTF-8 LC_CTYPE, once, before any thread starts. X11 composes dead keys only under
/// one, and GLFW would otherwise change the locale itself.
void use_utf8_locale();

char32_t to_upper(char32_t letter);

/// Why the dynamic loader last failed.
std::string loader_error();

/// Makes this process look as if it had no desktop.
void forget_display();

/// Differs if the handlers of the signals that the host owns, or the locale, have changed.
std::string describe_process_state();

} // namespace tenon::os
