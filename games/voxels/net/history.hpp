// Each chunk's edits, from which a newcomer learns what changed while the world was on its way.
#pragma once

#include "net/protocol.hpp"

#include <algorithm>

namespace voxels {

class History {
public:
    explicit History(size_t chunks = 0) : chunks_(chunks) {}

    /// How many edits there have been.
    [[nodiscard]] uint64_t count() const { return count_; }

    /// It replaces any earlier edit of the cell, so a history never outgrows its chunk.
    void add(size_t chunk, const Edit& edit) {
        std::erase_if(chunks_[chunk], [&](const Entry& old) { return old.edit.cell == edit.cell; });
        chunks_[chunk].push_back({count_++, edit});
    }

    /// What brings the world up to date, from how it was after `count` edits.
    [[nodiscard]] std::vector<Edit> since(uint64_t count) const {
        std::vector<Edit> edits;
        for (const std::vector<Entry>& chunk : chunks_) {
            auto entry = std::ranges::lower_bound(chunk, count, {}, &Entry::number);
            for (; entry != chunk.end(); ++entry) {
                edits.push_back(entry->edit);
            }
        }
        return edits;
    }

    void fields(Fields& keep) {
        keep("count", count_);
        keep("chunks", chunks_);
    }

private:
    struct Entry {
        uint64_t number = 0;
        Edit edit;

        void fields(Fields& keep) {
            keep("number", number);
            keep("edit", edit);
        }
    };

    uint64_t count_ = 0;
    std::vector<std::vector<Entry>> chunks_;
};

} // namespace voxels
