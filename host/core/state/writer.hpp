// Storing named fields.
#pragma once

#include "core/state/archive.hpp"

#include <array>
#include <map>
#include <string>
#include <vector>

namespace tenon::host {

class ArchiveWriter {
public:
    explicit ArchiveWriter(HandleNames handles = {}) : handles_(std::move(handles)) {}

    /// Notes what the fields hold before any play. Restoring then passes over each field that
    /// still held the same.
    void note_defaults(const Describe& describe);

    /// Replaces `archive`, whose memory it uses again. Throws past a limit.
    void store(const Describe& describe, std::string& archive);

private:
    void walk(const Describe& describe, uint32_t kind, std::string& bytes);
    void visit(const char* name, uint32_t kind, void* values, uint32_t count);
    bool begin(const char* name, uint32_t kind);
    void end();

    /// Null if it does not fit.
    char* add_node(const char* name, uint32_t kind, size_t size);
    uint32_t index_of(const char* name);

    HandleNames handles_;
    std::string defaults_;
    size_t names_of_defaults_ = 0;

    std::map<std::string, uint32_t, std::less<>> indices_;
    std::vector<const std::string*> names_;
    std::array<uint32_t, 256> guesses_{}; ///< An index for each hash of a name's address.

    // During a walk.
    std::string* bytes_ = nullptr;
    size_t used_ = 0;
    std::vector<size_t> open_; ///< Where the content of each open node starts.
    bool with_defaults_ = false;
    const char* trouble_ = nullptr;
};

} // namespace tenon::host
