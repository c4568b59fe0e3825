// Drawing a pass on the framebuffer that is bound.
#pragma once

#include "meshes.hpp"
#include "quads.hpp"

namespace tenon::gl {

/// The view of the last meshes in a pass, or null if it has none and so needs no depth.
const tenon_view* last_view(const tenon_pass& pass);

class Painter {
public:
    Painter(const Gl& gl, Resources& resources, size_t texel_limit);

    void begin(std::span<const tenon_pass> passes) { quads_.begin(passes); }

    /// `scissored` is for a surface that is only a part of the framebuffer. Returns the draw calls.
    uint32_t paint(const tenon_pass& pass, const Surface& surface, bool scissored);

    void set_viewport(const PixelRect& area);

private:
    void clip(const tenon_rect& area, const Surface& surface, bool scissored);
    void scissor(const std::optional<PixelRect>& area);
    bool blend(uint32_t mode);

    const Gl* gl_;
    Quads quads_;
    Meshes meshes_;
    PixelRect viewport_{};
    std::optional<PixelRect> scissor_;
    std::optional<uint32_t> blend_;
};

} // namespace tenon::gl
