// Records and their runs, as they are drawn. The memory is kept from one use to the next.
#pragma once

#include "frame/buffers.hpp"
#include "frame/plane.hpp"

#include <tenon/canvas.h>

#include <span>

namespace tenon::canvas {

/// What the records of a run have in common.
struct Manner {
    static constexpr uint32_t no_view = UINT32_MAX;

    Transform transform;
    Bounds clip = Bounds::everything();
    uint32_t blend = TENON_BLEND_ALPHA;
    uint32_t view = no_view;
    uint32_t pass = 0;
    float z = 0;

    bool operator==(const Manner&) const = default;
};

struct Run {
    Manner manner;
    uint32_t format = 0;
    uint32_t region = 0; ///< As in a packet's run.
    size_t start = 0;    ///< In bytes, in the buffer if there is one and else in the sketch.
    size_t count = 0;
    const Buffer* buffer = nullptr;
};

class Sketch {
public:
    /// Gives the writer room for at least `count` compact or general records, as `format` asks.
    /// Throws if that is over the limit. The writer must have no room.
    void grant(tenon_canvas& writer, const Manner& manner, uint32_t format, size_t count);

    /// Takes the writer's room back, and counts what it wrote.
    void collect(tenon_canvas& writer);

    /// While the writer has no room.
    void add(const Manner& manner, const tenon_mesh_record& record);
    void add(const Run& retained) { runs_.push_back(retained); }

    template <class Condition> void erase_if(Condition&& condition) {
        std::erase_if(runs_, condition);
        const auto last = std::find_if(runs_.rbegin(), runs_.rend(),
                                       [](const Run& run) { return run.buffer == nullptr; });
        used_ = last != runs_.rend() ? last->start + bytes_of(*last).size() : 0;
    }

    void clear();
    [[nodiscard]] bool empty() const { return runs_.empty(); }

    /// Those that its records show, each once and in the order of first use.
    [[nodiscard]] std::vector<uint32_t> regions() const;

    /// Ends the sketch: sorts its runs by pass and z, and joins short ones into one draw call.
    std::span<const Run> arrange();

    [[nodiscard]] std::string_view bytes_of(const Run& run) const;

private:
    template <class Record> Record* at(size_t start) {
        return reinterpret_cast<Record*>(memory_.get() + start);
    }

    void reserve(size_t bytes);
    void continue_run(const Manner& manner, uint32_t format);
    void widen_last_run();
    void rank();
    [[nodiscard]] const Run& run_of(uint64_t rank) const {
        return runs_[static_cast<uint32_t>(rank)];
    }
    Run join(std::span<const Run* const> group);

    std::unique_ptr<char[]> memory_; // NOLINT(modernize-avoid-c-arrays): a vector would zero it.
    size_t capacity_ = 0;
    size_t used_ = 0;
    std::vector<Run> runs_;

    std::vector<uint64_t> ranks_; ///< A run's z in the high half, and its index in the low.
    std::vector<const Run*> group_;
    std::vector<Run> arranged_;
};

} // namespace tenon::canvas
