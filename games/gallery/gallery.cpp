// A page for each graphics feature. The arrow keys turn them.

#include "pages.hpp"

#include <tenon/game.hpp>

#include <algorithm>

namespace gallery {
namespace {

struct Page {
    std::string_view name;
    void (*draw)(Canvas&, Moment);
};

constexpr std::array pages{
    Page{"shapes", draw_shapes},
    Page{"text", draw_text},
    Page{"images", draw_images},
    Page{"world", draw_world},
    Page{"meshes", draw_meshes},
    Page{"bloom", draw_bloom},
    Page{"lens_flare", draw_lens_flare},
    Page{"bokeh", draw_bokeh},
    Page{"depth_of_field", draw_depth_of_field},
    Page{"ripple", draw_ripple},
};

class Gallery : public Game {
public:
    void load(Tick& tick) override {
        make_images(tick);
        make_world(tick);
        make_meshes(tick);
    }

    void init(Tick& tick) override {
        const auto name = tick.host.setting<std::string>("page", "shapes");
        page_ = static_cast<size_t>(std::ranges::find(pages, name, &Page::name) - pages.begin());
        if (page_ == pages.size()) {
            throw Error("there is no page named \"" + name + "\". Try \"shapes\".",
                        TENON_BAD_SETTING);
        }
    }

    void update(Tick& tick) override {
        page_ += tick.input.pressed(Key::ArrowRight) ? 1U : 0;
        page_ += tick.input.pressed(Key::ArrowLeft) ? pages.size() - 1 : 0;
        page_ %= pages.size();
        moment_ = {moment_.seconds + tick.dt, tick.input.pointer()};
    }

    void draw(Canvas& canvas) const override {
        canvas.clear(night);
        {
            const auto scope = canvas.scope();
            pages[page_].draw(canvas, moment_);
        }
        canvas.overlay();
        const Rect bar{canvas.size().x / 2 - 110, canvas.size().y - 42, 220, 30};
        canvas.rect(bar, slate, {.radius = 15});
        canvas.text("←", bar.centre() - Vec2{90, 0}, {.color = amber, .origin = centre});
        canvas.text(pages[page_].name, bar.centre(), {.color = chalk, .origin = centre});
        canvas.text("→", bar.centre() + Vec2{90, 0}, {.color = amber, .origin = centre});
    }

    void fields(Fields& keep) override {
        keep("page", page_);
        keep("seconds", moment_.seconds);
        page_ %= pages.size(); // A new build may have fewer.
    }

private:
    size_t page_ = 0;
    Moment moment_{};
};

} // namespace
} // namespace gallery

TENON_GAME(gallery::Gallery)
