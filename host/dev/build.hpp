// One build of the game's module, safe from the linker, which overwrites the file in place.
#pragma once

#include "core/config/config.hpp"
#include "core/plugins/library.hpp"

namespace tenon::host {

/// Runs `game.build`, if it is set, and waits for it. Throws its errors.
void build_game(const Config& config);

/// Tells one build from the next. Empty if there is no such file.
std::string stamp_of(const std::filesystem::path& module);

/// Removes the copies that a killed or crashed process has left beside `module`.
void remove_stale_copies(const std::filesystem::path& module);

class Build {
public:
    /// Copies the module, tries the copy in a child process, and loads it. Throws the cause and the
    /// mend. [any thread]
    explicit Build(const std::filesystem::path& module);

    [[nodiscard]] const Library& library() const { return library_; }
    [[nodiscard]] const std::string& stamp() const { return stamp_; }

private:
    /// Beside the original, so that $ORIGIN holds. It stays for debuggers and stack traces.
    class Copy {
    public:
        explicit Copy(const std::filesystem::path& module);
        ~Copy();
        Copy(const Copy&) = delete;
        Copy& operator=(const Copy&) = delete;

        std::filesystem::path file;
    };

    std::string stamp_;
    Copy copy_;
    Library library_;
};

/// The command by which the program runs `probe`.
inline constexpr const char* probe_command = "probe";

/// Loads and unloads a library, which may crash or hang this process. Other faults are left for the
/// parent to find.
void probe(const std::filesystem::path& file);

} // namespace tenon::host
