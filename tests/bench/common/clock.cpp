#include "common/clock.hpp"

#include "common/stage.h"

#include <GL/glx.h>
#include <fmt/format.h>

#include <algorithm>
#include <fstream>

namespace bench {
namespace {

constexpr int compared_frame = 3;
constexpr int warm_up_frames = 5;
constexpr size_t least_frames = 7;
constexpr std::chrono::milliseconds enough_time{300};

/// What the X server shows, which is what a player would see: blue, green, red and a spare byte.
void save_screen(const char* file) {
    Display* display = glXGetCurrentDisplay();
    XImage* image = XGetImage(display, DefaultRootWindow(display), 0, 0, BENCH_WIDTH, BENCH_HEIGHT,
                              AllPlanes, ZPixmap);
    std::ofstream(file, std::ios::binary)
        .write(image->data, std::streamsize{4} * BENCH_WIDTH * BENCH_HEIGHT);
    XDestroyImage(image);
}

} // namespace

bool FrameClock::next_frame() {
    glFinish();
    if (frames_ > warm_up_frames) {
        times_.emplace_back(Clock::now() - frame_start_);
        total_ += times_.back();
    } else if (const char* file = std::getenv("BENCH_PIXELS");
               frames_ == compared_frame && file != nullptr) {
        save_screen(file);
    }
    if (times_.size() == most_frames || (times_.size() >= least_frames && total_ > enough_time)) {
        std::ranges::sort(times_);
        fmt::print("{}\n", times_[times_.size() / 2].count());
        return false;
    }
    ++frames_;
    frame_start_ = Clock::now();
    return true;
}

} // namespace bench
