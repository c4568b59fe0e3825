// Static batches. Their records stay on the GPU, and a frame names the stretches that it can see.
#pragma once

#include "frame/pen.hpp"
#include "images/atlas.hpp"
#include "registry.hpp"

namespace tenon::canvas {

class Batches {
public:
    Batches(Atlas& atlas, Buffers& buffers) : atlas_(&atlas), buffers_(&buffers) {}

    /// Throws unless a batch has this name, since none comes from a file.
    uint32_t load(std::string_view name);
    tenon_batch make(std::string_view name, Sketch& sketch);
    void free(uint32_t id);
    [[nodiscard]] const char* name_of(uint32_t id) { return registry_.name_of(id); }

    void draw(Pen& pen, tenon_batch batch, Vec2 position);

private:
    struct Part {
        Run run;
        std::shared_ptr<Buffer> buffer;

        /// Around each few records, and around each few of those. What is drawn in a row mostly
        /// lies together, so these cull well and keep the order.
        std::vector<Bounds> groups;
        std::vector<Bounds> sections;
    };

    struct Recording {
        std::vector<Part> parts;
        std::vector<uint32_t>
            regions; ///< Held, so that its glyphs and images outlive their owners.
    };

    Part survey(const Run& run, std::string_view bytes, std::set<uint32_t>& regions);
    void release(const Recording& recording);
    static void draw_part(Sketch& sketch, const Part& part, const Manner& manner);

    Atlas* atlas_;
    Buffers* buffers_;
    Registry<Recording> registry_{"batch"};
};

} // namespace tenon::canvas
