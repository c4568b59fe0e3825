// Which shared libraries a player's machine may lack.

#include "commands/pack/parts.hpp"
#include "core/report.hpp"
#include "os/elf.hpp"

namespace tenon::host::pack {
namespace {

/// These belong with the player's kernel, graphics driver or display server, and no copy would do.
bool must_be_the_players(std::string_view name) {
    constexpr std::array beginnings{// glibc
                                    "ld-linux", "libanl.", "libc.", "libdl.", "libm.", "libmvec.",
                                    "libpthread.", "libresolv.", "librt.", "libutil.",
                                    // Graphics
                                    "libEGL", "libGL.", "libGLES", "libGLX", "libGLdispatch.",
                                    "libOpenGL.", "libdrm", "libgbm.", "libglapi.", "libvulkan.",
                                    // The display
                                    "libX11", "libXau.", "libXcursor.", "libXdmcp.", "libXext.",
                                    "libXfixes.", "libXi.", "libXinerama.", "libXrandr.",
                                    "libXrender.", "libXxf86vm.", "libxcb", "libwayland-client.",
                                    "libwayland-server."};
    return std::ranges::any_of(beginnings,
                               [&](const char* start) { return name.starts_with(start); });
}

void add_needs(const fs::path& binary, const os::LibraryFiles& located, os::LibraryFiles& chosen) {
    for (const std::string& name : os::needed_libraries(binary)) {
        if (must_be_the_players(name) || chosen.contains(name)) {
            continue;
        }
        if (name.find('/') != std::string::npos) {
            throw failure("{} links {} by its path, which will not be on the player's machine. "
                          "Give that library a soname, or link it with -l.",
                          binary.string(), name);
        }
        const auto file = located.find(name);
        if (file == located.end()) {
            throw failure("{} needs {}, which is missing. Install it.", binary.string(), name);
        }
        chosen.insert(*file);
        add_needs(file->second, located, chosen);
    }
}

} // namespace

os::LibraryFiles choose_libraries(const std::set<fs::path>& binaries) {
    os::LibraryFiles chosen;
    for (const fs::path& binary : binaries) {
        if (!os::needed_libraries(binary).empty()) { // ldd would fail.
            add_needs(binary, os::locate_libraries(binary), chosen);
        }
    }
    return chosen;
}

} // namespace tenon::host::pack
