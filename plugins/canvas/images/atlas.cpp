#include "images/atlas.hpp"

#include <tenon/error.hpp>

#include <algorithm>
#include <utility>

namespace tenon::canvas {

uint32_t Atlas::add(bool linear) {
    if (unused_.empty()) {
        if (entries_.size() == TENON_MAX_REGIONS) {
            throw Error("a game may have 65,519 images and glyphs at once. Free those that it no "
                        "longer needs, or put small ones on a sheet");
        }
        unused_.push_back(static_cast<uint32_t>(entries_.size()));
        entries_.emplace_back();
    }
    const uint32_t region = unused_.back();
    unused_.pop_back();
    entries_[region].holders = 1;
    entries_[region].linear = linear;
    return region;
}

void Atlas::release(uint32_t region) {
    released_.push_back(region);
}

void Atlas::sweep() {
    for (const uint32_t region : released_) {
        if (--entries_[region].holders == 0) {
            empty(region);
            unused_.push_back(region);
        }
    }
    released_.clear();
}

void Atlas::set_pixels(uint32_t region, Bitmap bitmap) {
    empty(region);
    Entry& entry = entries_[region];
    entry.bounds = bitmap.bounds();
    entry.visible = visible_area(bitmap);
    entry.opaque = std::ranges::all_of(bitmap.pixels, [](Pixel pixel) { return pixel.a == 255; });
    if (std::max(bitmap.width, bitmap.height) <= longest_shared) {
        bitmap = with_border(bitmap);
        entry.border = 1;
        entry.place.area = bitmap.bounds();
    } else {
        entry.place = pages_.own_texture(bitmap.width, bitmap.height, 0);
    }
    entry.stale = bitmap.bounds();
    entry.bitmap = std::make_shared<Bitmap>(std::move(bitmap));
}

void Atlas::set_target(uint32_t region, int32_t width, int32_t height) {
    if (const Entry& old = entries_[region];
        old.target && old.bounds.width == width && old.bounds.height == height) {
        return;
    }
    empty(region);
    Entry& entry = entries_[region];
    entry.place = pages_.own_texture(width, height, TENON_TEXTURE_TARGET);
    entry.bounds = entry.visible = entry.place.area;
    entry.target = true;
}

void Atlas::update(uint32_t region, const PixelRect& area, const tenon_color* pixels) {
    Entry& entry = edit(region);
    if (entry.bitmap.use_count() > 1) {
        std::swap(entry.bitmap, entry.spare);
        if (entry.bitmap.use_count() != 1) {
            entry.bitmap = std::make_shared<Bitmap>(*entry.spare);
        } else if (area_of(area) < area_of(entry.bounds)) {
            *entry.bitmap = *entry.spare;
        }
    }
    Bitmap& bitmap = *entry.bitmap;
    const PixelRect inside{area.x + entry.border, area.y + entry.border, area.width, area.height};
    for (int32_t y = 0; y < area.height; ++y) {
        premultiply(pixels + ptrdiff_t{y} * area.width, bitmap.row(inside, y));
    }
    const PixelRect changed = widened(inside, entry.border, bitmap.bounds());
    if (entry.border != 0) {
        renew_border(bitmap, changed);
    }
    entry.stale = united(entry.stale, changed);
    entry.visible = united(entry.visible, area);
    entry.opaque = false;
}

void Atlas::set_linear(uint32_t region, bool linear) {
    edit(region).linear = linear;
}

uint32_t Atlas::target_texture(uint32_t region) const {
    return entries_[region].target ? entries_[region].place.texture : 0;
}

void Atlas::note_drawn_on(uint32_t region) {
    Entry& entry = entries_[region];
    entry.drawing = ++drawings_;
    if (area_of(entry.stale) == 0) {
        entry.bitmap.reset();
    }
}

void Atlas::repack(std::vector<uint32_t> regions) {
    std::erase_if(regions, [&](uint32_t region) {
        return region >= entries_.size() || entries_[region].border == 0;
    });
    pages_.close();
    for (const uint32_t region : regions) {
        const Pages::Place before = entries_[region].place;
        unplace(region);
        displace(pages_.vacate(before));
    }
    place_all(regions);
    pages_.close();
}

void Atlas::flush(Changes& changes) {
    place_all(untold_);
    pages_.tell(changes.textures);
    for (const uint32_t region : untold_) {
        tell(region, changes);
    }
    untold_.clear();
}

void Atlas::ask_for_targets(Changes& changes) const {
    for (uint32_t region = 0; const Entry& entry : entries_) {
        if (entry.drawing != 0) {
            auto bitmap = std::make_shared<Bitmap>(entry.bounds.width, entry.bounds.height);
            changes.downloads.push_back({entry.place.texture, 0, &bitmap->pixels[0].b});
            changes.saves.push_back({region, entry.drawing, std::move(bitmap)});
        }
        ++region;
    }
}

void Atlas::keep_targets(Changes& changes) {
    for (size_t i = 0; auto& [region, drawing, bitmap] : changes.saves) {
        Entry& entry = entries_[region];
        if (changes.downloads[i++].done != 0 && entry.drawing == drawing) {
            entry.bitmap = std::move(bitmap);
        }
    }
}

bool Atlas::resend() {
    pages_.resend();
    bool lost = false;
    for (uint32_t region = 1; region < entries_.size(); ++region) {
        Entry& entry = edit(region);
        if (entry.bitmap) {
            entry.stale = entry.bitmap->bounds();
        } else if (entry.drawing != 0) {
            lost = true;
        }
    }
    return lost;
}

Atlas::Entry& Atlas::edit(uint32_t region) {
    if (!std::exchange(entries_[region].untold, true)) {
        untold_.push_back(region);
    }
    return entries_[region];
}

void Atlas::empty(uint32_t region) {
    Entry& entry = edit(region);
    const Pages::Place place = entry.place;
    Entry emptied;
    emptied.holders = entry.holders;
    emptied.linear = entry.linear;
    emptied.untold = true;
    entry = std::move(emptied);
    displace(pages_.vacate(place));
}

void Atlas::displace(uint32_t page) {
    for (uint32_t region = 1; page != 0 && region < entries_.size(); ++region) {
        if (entries_[region].place.texture == page) {
            unplace(region);
        }
    }
}

void Atlas::unplace(uint32_t region) {
    Entry& entry = edit(region);
    entry.place.texture = 0;
    entry.stale = entry.bitmap->bounds();
}

void Atlas::place_all(const std::vector<uint32_t>& regions) {
    std::vector<Pages::Place*> homeless;
    const auto list_homeless = [&] {
        homeless.clear();
        int64_t pixels = 0;
        for (const uint32_t region : regions) {
            if (Entry& entry = entries_[region]; entry.bitmap && entry.place.texture == 0) {
                homeless.push_back(&entry.place);
                pixels += area_of(entry.place.area);
            }
        }
        return pixels;
    };
    while (list_homeless() != 0) {
        pages_.pack(homeless);
        if (const int64_t pixels = list_homeless(); pixels != 0) {
            displace(pages_.make_room(pixels));
        }
    }
}

void Atlas::tell(uint32_t region, Changes& changes) {
    Entry& entry = entries_[region];
    entry.untold = false;
    const auto& [texture, area] = entry.place;
    changes.regions.push_back({
        .index = region,
        .texture = texture,
        .flags = (entry.linear ? uint32_t{TENON_REGION_LINEAR} : 0) |
                 (entry.opaque ? uint32_t{TENON_REGION_OPAQUE} : 0),
        .area = {area.x + entry.border, area.y + entry.border, entry.bounds.width,
                 entry.bounds.height},
        .visible = widened(entry.visible, entry.linear ? 1 : 0, entry.bounds),
    });
    if (const PixelRect stale = std::exchange(entry.stale, {}); area_of(stale) != 0) {
        changes.upload(entry.place.texture, area, entry.bitmap, stale);
        if (entry.drawing != 0) {
            entry.bitmap.reset();
        }
    }
}

} // namespace tenon::canvas
