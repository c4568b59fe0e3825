#include "frame/batches.hpp"

#include "frame/rewrite.hpp"

namespace tenon::canvas {
namespace {

/// Of the records in a group, and the groups in a section.
constexpr size_t fan_out = 32;

/// Further than a shape's soft edge reaches.
constexpr float soft_edge = 4;

} // namespace

uint32_t Batches::load(std::string_view name) {
    if (const auto* entry = registry_.find(name)) {
        return entry->id;
    }
    throw Error(fmt::format("there is no batch named \"{}\". Record it first.", name));
}

tenon_batch Batches::make(std::string_view name, Sketch& sketch) {
    Recording recording;
    std::set<uint32_t> regions;
    for (const Run& run : sketch.arrange()) {
        recording.parts.push_back(survey(run, sketch.bytes_of(run), regions));
    }
    for (const uint32_t region : regions) {
        atlas_->hold(region);
        recording.regions.push_back(region);
    }
    if (const auto* replaced = registry_.find(name)) {
        release(replaced->resource);
    }
    sketch = {};
    return {registry_.put(name, std::move(recording)).id};
}

void Batches::free(uint32_t id) {
    if (const auto* entry = registry_.find(id)) {
        release(entry->resource);
        registry_.erase(id);
    }
}

void Batches::draw(Pen& pen, tenon_batch batch, Vec2 position) {
    Frame& frame = pen.frame_for("another batch");
    const Manner outer = pen.place();
    const auto* entry = registry_.find(batch.id);
    if (entry == nullptr) {
        return;
    }
    const Transform to_pass = outer.transform.after({.origin = position});
    for (const Part& part : entry->resource.parts) {
        const Manner& inner = part.run.manner;
        Manner manner = outer;
        manner.transform = to_pass.after(inner.transform);
        manner.blend = inner.blend != TENON_BLEND_ALPHA ? inner.blend : outer.blend;
        if (inner.clip != Bounds::everything()) {
            manner.clip = outer.clip.within(inner.clip.after(to_pass));
        }
        draw_part(frame.sketch, part, manner);
        frame.buffers.push_back(part.buffer);
    }
}

Batches::Part Batches::survey(const Run& run, std::string_view bytes, std::set<uint32_t>& regions) {
    Part part{run, buffers_->make(std::string(bytes)), {}, {}};
    part.groups.resize((run.count + fan_out - 1) / fan_out);
    part.sections.resize((part.groups.size() + fan_out - 1) / fan_out);
    std::set<uint32_t> shown;
    for (size_t i = 0; i < run.count; ++i) {
        const tenon_general_sprite record = general_at(bytes.data(), run.format, i);
        const PixelRect image = atlas_->bounds(subject_of(record));
        if (area_of(image) != 0) {
            shown.insert(subject_of(record));
        }
        const Bounds bounds = bounds_of(record, image);
        part.groups[i / fan_out].add(bounds);
        part.sections[i / fan_out / fan_out].add(bounds);
    }
    part.run.buffer = part.buffer.get();
    part.run.region = shown.size() == 1 ? *shown.begin() : 0;
    regions.merge(shown);
    return part;
}

void Batches::release(const Recording& recording) {
    for (const uint32_t region : recording.regions) {
        atlas_->release(region);
    }
}

void Batches::draw_part(Sketch& sketch, const Part& part, const Manner& manner) {
    const Bounds seen = manner.clip.widened(soft_edge).after(inverse(manner.transform));
    Run run = part.run;
    run.manner = manner;
    size_t first = 0;
    size_t end = 0; // The stretch so far, in groups.
    const auto add_stretch = [&] {
        run.start = first * fan_out * tenon_record_size(run.format);
        run.count = std::min(end * fan_out, part.run.count) - first * fan_out;
        sketch.add(run);
    };
    for (size_t section = 0; section < part.sections.size(); ++section) {
        const size_t last = std::min((section + 1) * fan_out, part.groups.size());
        for (size_t group = section * fan_out; group < last && part.sections[section].meets(seen);
             ++group) {
            if (!part.groups[group].meets(seen)) {
                continue;
            }
            // A small gap is cheaper to draw than to skip.
            if (end == 0 || group > end + 2) {
                add_stretch();
                first = group;
            }
            end = group + 1;
        }
    }
    add_stretch();
}

} // namespace tenon::canvas
