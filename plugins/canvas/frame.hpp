// One frame's packet, and the memory behind it, which is kept from frame to frame.
#pragma once

#include "bitmap.hpp"

#include <tenon/canvas.h>

#include <memory>

namespace tenon::canvas {

/// What a renderer must learn before it draws.
struct Changes {
    std::vector<tenon_texture> textures;
    std::vector<tenon_upload> uploads;
    std::vector<tenon_region> regions;
    std::vector<std::shared_ptr<const Bitmap>> bitmaps; ///< What the uploads point into.
};

class Frame {
public:
    /// Of records: 16 million compact sprites, or 5 million general ones.
    static constexpr size_t max_bytes = size_t{256} << 20U;

    void begin(float width, float height);

    /// Forgets what has been drawn, and leaves the writer no room.
    void clear(tenon_canvas& writer, tenon_color color);

    /// Gives the writer room for a record of `format`, or for a general one. False if it is full.
    bool refill(tenon_canvas& writer, uint32_t format);

    /// Takes the writer's room away.
    const tenon_packet& finish(tenon_canvas& writer);

    [[nodiscard]] Changes& changes() { return changes_; }
    [[nodiscard]] const tenon_packet& packet() const { return packet_; }

private:
    /// Records are laid out in these. A general one takes three.
    using Unit = tenon_compact_sprite;

    struct Run {
        uint32_t format;
        size_t first; ///< In units.
        size_t count;
    };

    void collect(tenon_canvas& writer);
    void reserve(size_t units);

    std::unique_ptr<Unit[]> units_; // NOLINT(modernize-avoid-c-arrays): a vector would zero them.
    size_t capacity_ = 0;
    size_t used_ = 0;
    std::vector<Run> runs_;
    size_t general_grant_ = 0;

    Changes changes_;
    std::vector<tenon_run> packet_runs_;
    tenon_pass pass_{};
    tenon_packet packet_{};
};

} // namespace tenon::canvas
