// The game. It chooses which scenes are on the stack, from the bottom up:
//
//     the main menu       Backdrop, MainMenu
//     playing             Hosting (unless a guest), Session, View, Player, Hud, GameMenu
//     a dedicated server  Hosting
#pragma once

#include "scenes/common.hpp"

namespace voxels {

class Voxels : public tenon::Game {
public:
    Voxels();

    void load(Tick& tick) override;
    void init(Tick& tick) override;
    void resume(Tick& tick) override { scenes_.resume(tick); }
    void on_event(Event& event) override;
    void update(Tick& tick) override { scenes_.update(tick); }
    void draw(Canvas& canvas) const override { scenes_.draw(canvas); }
    void fields(Fields& keep) override;

    [[nodiscard]] const tenon::Scenes& scenes() const { return scenes_; }

private:
    void end_session(const std::string& reason, tenon::Host host);
    void push_scenes();

    tenon::Scenes scenes_;
    bool dedicated_ = false;
    PlayWanted wanted_; ///< What is on the stack, or will be once it is dark.
    std::string message_;
};

} // namespace voxels
