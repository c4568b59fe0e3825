#include <tenon/kit/fade.hpp>

#include <algorithm>

namespace tenon {

void Fade::start(const FadeStyle& style) {
    style_ = style;
    phase_ = darkening() ? phase_ : Phase::Starting;
}

void Fade::update(Tick& tick, bool ready) {
    const float step = tick.dt / std::max(style_.seconds, tick.dt) * 1.0001F;
    previous_level_ = level_;
    switch (phase_) {
    case Phase::None: break;
    case Phase::Starting:
        tick.host.bus().post(FadeBegan{});
        phase_ = Phase::Out;
        [[fallthrough]];
    case Phase::Out:
        level_ = std::min(level_ + step, 1.0F);
        // One tick later, so that the frame which a long load leaves on screen is wholly dark.
        if (previous_level_ == 1) {
            tick.host.bus().post(FadeDark{});
            phase_ = Phase::Reached;
        }
        break;
    case Phase::Reached: phase_ = Phase::Waiting; break;
    case Phase::Waiting: phase_ = ready ? Phase::In : Phase::Waiting; break;
    case Phase::In:
        level_ = std::max(level_ - step, 0.0F);
        if (level_ == 0) {
            tick.host.bus().post(FadeFinished{});
            phase_ = Phase::None;
        }
    }
}

void Fade::draw(Canvas& canvas) const {
    if (const float level = canvas.between(previous_level_, level_); level > 0) {
        const auto scope = canvas.scope();
        canvas.overlay();
        canvas.rect(Rect::at({}, canvas.size()), style_.color.faded(level));
    }
}

void Fade::fields(Fields& keep) {
    keep("phase", phase_);
    keep("seconds", style_.seconds);
    keep("color", style_.color);
    keep("level", level_);
    keep("previous_level", previous_level_);
}

} // namespace tenon
