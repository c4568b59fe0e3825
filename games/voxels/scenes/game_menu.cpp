#include "scenes/game_menu.hpp"

#include "scenes/player.hpp"
#include "scenes/session.hpp"

namespace voxels {

void GameMenu::load(Tick& /*tick*/) {
    tenon::Theme& theme = menu().theme();
    theme = voxels_theme();
    theme.faint = theme.text;
    theme.slide_seconds = 0;
}

void GameMenu::build(tenon::Menu& menu) {
    const tenon::Bus bus = menu.tick().host.bus();
    const Session& session = *scenes().find<Session>();
    const bool spawned = scenes().find<Player>()->spawned();

    std::string company;
    for (const auto& [id, neighbour] : session.replica().neighbours()) {
        company += (company.empty() ? "With " : ", ") + neighbour.name;
    }
    if (const size_t count = session.replica().neighbours().size(); count > 8) {
        company = "With " + std::to_string(count) + " others";
    }
    menu.panel("game", true, [&] {
        menu.label(company.empty() ? "Nobody else is here" : company);

        if (spawned && (menu.button("Resume") || menu.cancelled())) {
            scenes().pop();
        }
        if (menu.button("Spawn")) {
            bus.post(SpawnWanted{});
            scenes().pop();
        }
        if (menu.button("Leave")) {
            bus.post(SessionEnded{});
        }
    });
}

} // namespace voxels
