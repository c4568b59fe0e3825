// Each slot's bytes: on the disk, or in a replay as the recorded run found them.
#pragma once

#include <tenon/host.hpp>
#include <tenon/storage.h>

#include <filesystem>
#include <functional>
#include <map>
#include <optional>

namespace tenon::storage {

/// Failures throw the cause and the mend.
class Slots {
public:
    Slots(Host host, std::string game) : host_(host), game_(std::move(game)) {}

    /// Empty if the slot is.
    std::string read(const tenon_slot& slot);
    void write(const tenon_slot& slot, std::string bytes);
    void erase(const tenon_slot& slot);
    std::vector<std::string> names(tenon_place place);

    /// A further line for the log that names the slot's file, if it has one.
    [[nodiscard]] std::string whereabouts(const tenon_slot& slot) const;

private:
    using Key = std::pair<tenon_place, std::string>;

    /// What a slot held when it was last read or written. A replay of this run would know that too,
    /// so a recording need not tell it again. Only a replay keeps the bytes.
    struct Known {
        size_t hash = std::hash<std::string>()({});
        std::string bytes;
    };

    [[nodiscard]] bool replaying() const;

    /// From the place's own folder. Throws for a wrong name.
    [[nodiscard]] std::filesystem::path short_path(const tenon_slot& slot) const;

    /// Calls `ask`, or in a replay recalls what it answered or threw. An answer of nothing means
    /// what could be foreseen, and takes no room in a recording.
    std::optional<std::string> from_outside(const std::string& question,
                                            const std::function<std::optional<std::string>()>& ask);

    Host host_;
    std::string game_;
    std::map<Key, Known> known_;
};

} // namespace tenon::storage
