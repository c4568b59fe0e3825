// Fading to a colour and back. `Scenes::fade` starts one, and these bus events tell how it goes.
#pragma once

#include <tenon/tick.hpp>

namespace tenon {

struct FadeBegan {
    static constexpr const char* name = "tenon.fade_began/1";
};

/// The scenes change at the end of this tick, and it stays dark until all of them are ready.
struct FadeDark {
    static constexpr const char* name = "tenon.fade_dark/1";
};

struct FadeFinished {
    static constexpr const char* name = "tenon.fade_finished/1";
};

struct FadeStyle {
    float seconds = 0.3F; ///< Each way.
    Color color{0, 0, 0};
};

class Fade {
public:
    /// From wherever a running one has got to.
    void start(const FadeStyle& style);

    /// `ready` lets it leave the dark.
    void update(Tick& tick, bool ready);
    void draw(Canvas& canvas) const;
    void fields(Fields& keep);

    [[nodiscard]] bool running() const { return phase_ != Phase::None; }

    /// Whether the picture still shows on the way down, so that scenes must not change yet.
    [[nodiscard]] bool darkening() const { return running() && phase_ < Phase::Waiting; }

    [[nodiscard]] bool dark() const { return phase_ == Phase::Waiting; }

    /// Until the picture starts to come back.
    [[nodiscard]] bool hides() const { return running() && phase_ != Phase::In; }

private:
    enum class Phase : uint8_t { None, Starting, Out, Reached, Waiting, In };

    Phase phase_ = Phase::None;
    FadeStyle style_;
    float level_ = 0;
    float previous_level_ = 0;
};

} // namespace tenon
