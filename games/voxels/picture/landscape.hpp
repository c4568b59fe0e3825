// A mesh for each chunk, made again when an edit has touched it.
#pragma once

#include "picture/surface.hpp"

#include <tenon/canvas.hpp>

#include <set>

namespace voxels {

class Landscape {
public:
    /// Every chunk of `world` is stale.
    void reset(const World& world);

    /// Marks the chunks whose look depends on a cell: its own, and any that it borders.
    void touch(const World& world, Cell cell);

    /// Meshes up to `most` stale chunks, and says how many.
    size_t refresh(const World& world, tenon::Meshes meshes, size_t most = SIZE_MAX);

    /// From 0 to 1.
    [[nodiscard]] float progress() const;

    /// The nearest chunks first, so that what they hide is not painted.
    void draw(tenon::Canvas& canvas, const World& world, Point eye) const;
    void free(tenon::Meshes meshes);

private:
    std::vector<tenon::Mesh> meshes_;
    std::set<size_t> stale_;
};

} // namespace voxels
