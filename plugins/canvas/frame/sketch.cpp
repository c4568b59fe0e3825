#include "frame/sketch.hpp"

#include "frame/rewrite.hpp"

#include <tenon/error.hpp>

#include <boost/sort/pdqsort/pdqsort.hpp>

#include <bit>
#include <cstring>

namespace tenon::canvas {
namespace {

using Compact = tenon_compact_sprite;
using General = tenon_general_sprite;

constexpr size_t max_record_bytes = size_t{256} << 20U;
constexpr size_t least_record_bytes = 16384;
constexpr size_t least_general_grant = 64;

/// Rewriting fewer records than this costs less than a draw call of their own.
constexpr size_t short_run = 128;

/// Runs that are joined at once, while they are in the cache.
constexpr size_t longest_group = 2048;

/// Bits that sort as the numbers do.
uint32_t in_order(float number) {
    const auto bits = std::bit_cast<uint32_t>(number + 0.0F); // The sum is never -0.
    return number < 0 ? ~bits : bits | 0x80000000U;
}

bool is_general(uint32_t format) {
    return format == TENON_FORMAT_GENERAL_SPRITE || format == TENON_FORMAT_MIXED;
}

bool can_join(const Run& a, const Run& b) {
    const auto is_short = [](const Run& run) {
        return run.count < short_run && run.buffer == nullptr && run.format != TENON_FORMAT_MESH;
    };
    const Manner& first = a.manner;
    const Manner& second = b.manner;
    return is_short(a) && is_short(b) && first.pass == second.pass && first.blend == second.blend &&
           first.clip == second.clip &&
           (first.transform == second.transform ||
            (first.transform.keeps_shapes() && second.transform.keeps_shapes()));
}

} // namespace

// A general record can say anything, so the writer fills its room for those before it asks again.
// That room doubles while the formats keep alternating, and a mixed scene ends up in one run.
void Sketch::grant(tenon_canvas& writer, const Manner& manner, uint32_t format, size_t count) {
    if (used_ + count * tenon_record_size(format) > max_record_bytes) {
        throw Error("the frame has over 256 MiB of sprites, which is 5 to 16 million. Look for a "
                    "loop that does not end, and leave out what is off screen.");
    }
    if (format == TENON_FORMAT_COMPACT_SPRITE) {
        continue_run(manner, format);
        reserve(used_ + count * sizeof(Compact));
        writer.compact = at<Compact>(used_);
        writer.compact_end = at<Compact>(capacity_);
        return;
    }
    if (!runs_.empty() && runs_.back().manner == manner) {
        widen_last_run();
    }
    continue_run(manner, TENON_FORMAT_GENERAL_SPRITE);
    const size_t room = (max_record_bytes - std::min(used_, max_record_bytes)) / sizeof(General);
    const size_t granted =
        std::max(count, std::min(std::max(least_general_grant, runs_.back().count), room));
    reserve(used_ + granted * sizeof(General));
    writer.general = at<General>(used_);
    writer.general_end = writer.general + granted;
}

void Sketch::collect(tenon_canvas& writer) {
    const void* end = writer.compact != nullptr ? static_cast<void*>(writer.compact)
                                                : static_cast<void*>(writer.general);
    if (end != nullptr) {
        Run& run = runs_.back();
        used_ = static_cast<size_t>(static_cast<const char*>(end) - memory_.get());
        run.count = writer.compact != nullptr ? (used_ - run.start) / sizeof(Compact)
                                              : (used_ - run.start) / sizeof(General);
        run.format = writer.has_shapes != 0 ? uint32_t{TENON_FORMAT_MIXED} : run.format;
    }
    writer.compact = writer.compact_end = nullptr;
    writer.general = writer.general_end = nullptr;
    writer.has_shapes = 0;
}

void Sketch::add(const Manner& manner, const tenon_mesh_record& record) {
    if (used_ + sizeof record > max_record_bytes) {
        throw Error("the frame has over 3 million meshes. Look for a loop that does not end.");
    }
    continue_run(manner, TENON_FORMAT_MESH);
    reserve(used_ + sizeof record);
    *at<tenon_mesh_record>(std::exchange(used_, used_ + sizeof record)) = record;
    ++runs_.back().count;
}

void Sketch::clear() {
    runs_.clear();
    used_ = 0;
}

std::vector<uint32_t> Sketch::regions() const {
    std::vector<uint32_t> found;
    std::vector<bool> seen(TENON_MAX_REGIONS);
    for (const Run& run : runs_) {
        for (size_t i = 0; i < run.count; ++i) {
            const char* records = bytes_of(run).data();
            const uint32_t region =
                run.format == TENON_FORMAT_MESH
                    ? reinterpret_cast<const tenon_mesh_record*>(records)[i].region
                    : subject_of(general_at(records, run.format, i));
            if (region < seen.size() && !seen[region]) {
                seen[region] = true;
                found.push_back(region);
            }
        }
    }
    return found;
}

std::span<const Run> Sketch::arrange() {
    rank();
    arranged_.clear();
    for (size_t i = 0; i < ranks_.size();) {
        group_.assign(1, &run_of(ranks_[i++]));
        while (i < ranks_.size() && group_.size() < longest_group &&
               can_join(*group_.back(), run_of(ranks_[i]))) {
            group_.push_back(&run_of(ranks_[i++]));
            // Sorting has scattered both the runs and their records.
            const Run& coming = run_of(ranks_[std::min(i + 16, ranks_.size() - 1)]);
            __builtin_prefetch(&coming);
            __builtin_prefetch(&coming.buffer);
            __builtin_prefetch(at<char>(group_.back()->start));
        }
        arranged_.push_back(group_.size() == 1 ? *group_[0] : join(group_));
    }
    return arranged_;
}

void Sketch::rank() {
    ranks_.clear();
    for (uint32_t index = 0; const Run& run : runs_) {
        if (run.count != 0 && !run.manner.clip.empty()) {
            ranks_.push_back(uint64_t{in_order(run.manner.z)} << 32U | index);
        }
        ++index;
    }
    // Passes come in order, but for the overlay.
    const auto pass_of = [&](uint64_t rank) { return run_of(rank).manner.pass; };
    if (!std::ranges::is_sorted(ranks_, {}, pass_of)) {
        std::ranges::sort(ranks_, {}, pass_of);
    }
    for (auto first = ranks_.begin(); first != ranks_.end();) {
        const auto end =
            std::ranges::upper_bound(first, ranks_.end(), pass_of(*first), {}, pass_of);
        boost::sort::pdqsort_branchless(std::exchange(first, end), end);
    }
}

std::string_view Sketch::bytes_of(const Run& run) const {
    return {(run.buffer != nullptr ? run.buffer->bytes.data() : memory_.get()) + run.start,
            run.count * tenon_record_size(run.format)};
}

void Sketch::reserve(size_t bytes) {
    if (bytes > capacity_) {
        const size_t capacity = std::max(least_record_bytes, std::bit_ceil(bytes));
        auto larger = std::make_unique_for_overwrite<char[]>(capacity); // NOLINT(*-c-arrays)
        std::copy_n(memory_.get(), used_, larger.get());
        memory_ = std::move(larger);
        capacity_ = capacity;
    }
}

void Sketch::continue_run(const Manner& manner, uint32_t format) {
    const Run* last = runs_.empty() ? nullptr : &runs_.back();
    if (last == nullptr || last->buffer != nullptr || last->manner != manner ||
        (is_general(format) ? !is_general(last->format) : last->format != format)) {
        runs_.push_back({.manner = manner, .format = format, .start = used_});
    }
}

/// Turns a short compact run into general records, as part of the general run before it if it can.
void Sketch::widen_last_run() {
    const Run last = runs_.back();
    if (last.format != TENON_FORMAT_COMPACT_SPRITE || last.count >= short_run ||
        last.buffer != nullptr) {
        return;
    }
    std::array<Compact, short_run> sprites; // NOLINT(*-member-init)
    std::memcpy(sprites.data(), at<char>(last.start), last.count * sizeof(Compact));
    runs_.pop_back();
    used_ = last.start;
    continue_run(last.manner, TENON_FORMAT_GENERAL_SPRITE);
    reserve(used_ + last.count * sizeof(General));
    std::transform(sprites.begin(), sprites.begin() + last.count, at<General>(used_), general_of);
    used_ += last.count * sizeof(General);
    runs_.back().count += last.count;
}

Run Sketch::join(std::span<const Run* const> group) {
    Run joined{.manner = group[0]->manner, .format = TENON_FORMAT_COMPACT_SPRITE, .start = used_};
    bool baked = false;
    for (const Run* run : group) {
        baked = baked || run->manner.transform != joined.manner.transform;
        joined.format = std::max(joined.format, run->format);
        joined.count += run->count;
    }
    if (baked) {
        joined.manner.transform = {};
        joined.format = std::max<uint32_t>(joined.format, TENON_FORMAT_GENERAL_SPRITE);
    }

    const size_t record_size = tenon_record_size(joined.format);
    reserve(used_ + joined.count * record_size);
    for (const Run* run : group) {
        if (is_general(run->format) == is_general(joined.format)) {
            std::memcpy(at<char>(used_), at<char>(run->start), run->count * record_size);
        } else {
            const Compact* sprites = at<Compact>(run->start);
            std::transform(sprites, sprites + run->count, at<General>(used_), general_of);
        }
        if (baked) {
            bake({at<General>(used_), run->count}, run->manner.transform);
        }
        used_ += run->count * record_size;
    }
    return joined;
}

} // namespace tenon::canvas
