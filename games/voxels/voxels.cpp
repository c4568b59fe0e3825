#include "voxels.hpp"

#include "picture/bake.hpp"
#include "scenes/backdrop.hpp"
#include "scenes/game_menu.hpp"
#include "scenes/hosting.hpp"
#include "scenes/hud.hpp"
#include "scenes/main_menu.hpp"
#include "scenes/player.hpp"
#include "scenes/session.hpp"
#include "scenes/view.hpp"

#include <tenon/net.hpp>

namespace voxels {
namespace {

std::string name_or_default(const Name& name) {
    return name.text().empty() ? "Player" : name.text();
}

} // namespace

Voxels::Voxels()
    : scenes_(
          tenon::Scenes::of<Backdrop, MainMenu, Hosting, Session, View, Player, Hud, GameMenu>()) {}

void Voxels::load(Tick& tick) {
    const tenon::Net net(tick.host); // It defines the network's events, for a replay too.
    if (const auto file = tick.host.setting<std::string>("bake"); !file.empty()) {
        tick.meshes.save(bake_title().make(tick.meshes, "title.mesh"), file);
        tick.host.quit();
    }
}

void Voxels::init(Tick& tick) {
    dedicated_ = tick.host.setting("dedicated", false);
    wanted_.player = Name(tick.host.setting<std::string>("name", "Player"));
    wanted_.address = Sentence(tick.host.setting<std::string>("join"));
    if (dedicated_) {
        scenes_.push<Hosting>(Hosting::Guests::Remote, name_or_default(wanted_.player));
    } else {
        push_scenes();
    }
    scenes_.init(tick);
    if (!dedicated_ && !wanted_.address.text().empty()) {
        tick.host.bus().post(PlayWanted{Mode::Join, wanted_.player, wanted_.address});
    }
}

void Voxels::on_event(Event& event) {
    const tenon::Host host = event.tick().host;
    event.dispatch<tenon::KeyDown>([&](const tenon::KeyDown& press) {
        if (press.key == tenon::Key::Escape && scenes_.waiting()) { // No scene has input then.
            host.bus().post(SessionEnded{});
        }
    });
    scenes_.on_event(event);

    event.dispatch<PlayWanted>([&](const PlayWanted& wanted) {
        wanted_ = wanted;
        scenes_.fade();
    });
    event.dispatch<SessionEnded>(
        [&](const SessionEnded& end) { end_session(end.reason.text(), host); });
    event.dispatch<tenon::FadeDark>([&](tenon::FadeDark) {
        scenes_.clear();
        push_scenes();
    });
}

void Voxels::end_session(const std::string& reason, tenon::Host host) {
    if (dedicated_) {
        throw tenon::Error(reason);
    }
    if (std::exchange(wanted_.mode, Mode::Menu) != Mode::Menu) {
        host.log("back to the menu" + (reason.empty() ? "" : ": " + reason));
        message_ = reason;
        scenes_.fade();
    }
}

void Voxels::push_scenes() {
    const std::string name = name_or_default(wanted_.player);
    const Mode mode = wanted_.mode;
    if (mode == Mode::Menu) {
        scenes_.push<Backdrop>();
        scenes_.push<MainMenu>(name, wanted_.address.text(), std::exchange(message_, {}));
        return;
    }
    if (mode != Mode::Join) {
        using enum Hosting::Guests;
        scenes_.push<Hosting>(mode == Mode::Host ? Both : OwnPlayer, name);
    }
    scenes_.push<Session>(name, wanted_.address.text());
    scenes_.push<View>();
    scenes_.push<Player>();
    scenes_.push<Hud>();
    scenes_.push<GameMenu>();
}

void Voxels::fields(Fields& keep) {
    keep("scenes", scenes_);
    keep("dedicated", dedicated_);
    keep("wanted", wanted_);
    keep("message", message_);
}

} // namespace voxels
