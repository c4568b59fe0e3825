// Where drawing goes and in what manner, with the stack that saves this, and the writer's room.
#pragma once

#include "frame/frame.hpp"

#include <tenon/pen.h>

namespace tenon::canvas {

struct Surface {
    enum class Kind : uint8_t { None, Window, Target, Batch };

    Kind kind = Kind::None;
    uint32_t target = TENON_TARGET_WINDOW;
    Vec2 size{};
    Vec2 density{1, 1}; ///< The pixels in each of its units.
};

class Pen {
public:
    /// Draws in `frame` from now on, with the defaults and nothing pushed.
    void start(Frame& frame, const Surface& surface);

    void push();

    /// Drops a batch that was begun since the push.
    void pop();

    /// Takes the writer's room away, and returns the manner of what is drawn next, to be changed.
    Manner& adjust();
    void transform(const Transform& transform);
    void clip(const Rect& area);
    void overlay();

    /// With the defaults, until the next pop.
    void draw_on(const Surface& surface);
    void clear(tenon_color color);

    void begin_batch();

    /// Valid until the next batch begins.
    Sketch& end_batch();

    /// Gives the writer room for at least `count` records. Throws if there is nothing to draw on.
    void refill(uint32_t format, size_t count);

    /// Room for records, which the caller must fill.
    std::span<tenon_general_sprite> claim_general(size_t count);
    std::span<tenon_compact_sprite> claim_compact(size_t count);

    /// Whether compact records would end a general run that has room for them.
    [[nodiscard]] bool prefers_general(size_t count) const {
        return static_cast<size_t>(writer.general_end - writer.general) >= count;
    }

    /// For runs that the writer does not write: takes its room away, and gives their manner, with
    /// its pass. Throws if there is nothing to draw on.
    Manner place();

    /// Throws inside a batch, which cannot hold `what`.
    Frame& frame_for(const char* what);

    [[nodiscard]] const Manner& manner() const { return state_.manner; }
    [[nodiscard]] const Surface& surface() const { return state_.surface; }

    tenon_canvas writer{};

private:
    struct State {
        Surface surface;
        Manner manner;
        bool overlay = false;
        bool precedes_batch = false;
    };

    Sketch& sketch();
    void restore();
    void require_surface() const;

    Frame* frame_ = nullptr;
    Sketch batch_;
    State state_;
    std::vector<State> stack_;
};

} // namespace tenon::canvas
