#include "support/stage.hpp"

#include "core/config/toml.hpp"
#include "core/config/validate.hpp"
#include "core/loop/display.hpp"
#include "core/loop/simulation.hpp"

namespace tenon::test {
namespace {

host::Config configure(Game& game, const Words& settings, const fs::path& folder) {
    const Words usual{"game.module=puppet",
                      "game.settings.puppet=" + std::to_string(std::bit_cast<int64_t>(&game)),
                      "backends.window=headless",
                      "backends.renderer=null",
                      "window.width=64",
                      "window.height=64"};
    host::Setting root{.origin = "the test"};
    for (const std::string& assignment : usual + settings) {
        host::assign(root, assignment, "--set " + assignment);
    }
    host::Config config(root, folder);
    host::validate(config, host::Catalog(folder));
    return config;
}

} // namespace

struct Stage::Parts {
    explicit Parts(host::Config config) : engine(std::move(config), 7) {
        simulation.start(host::Library(fixtures_folder / "puppet.so"));
    }

    host::Engine engine;
    host::Journal journal{"", ""};
    host::Display display{engine, {}};
    host::Simulation simulation{engine, display.size(), journal, nullptr};
    uint64_t restarts = 0;
};

Stage::Stage(Game& game, const Words& settings, const fs::path& folder)
    : parts_(std::make_unique<Parts>(
          configure(game, settings, folder.empty() ? empty_folder_.path() : folder))) {}

Stage::~Stage() = default;

void Stage::send_raw(const tenon_event& event) {
    parts_->engine.bus.post_input(event);
}

void Stage::tick(int count) {
    for (; count > 0; --count) {
        parts_->display.pump();
        parts_->simulation.tick();
    }
}

Pixels Stage::frame(float alpha) {
    if (std::exchange(parts_->restarts, display().restarts()) != display().restarts()) {
        simulation().resend();
    }
    host::Picture picture(display().size().pixel_width, display().size().pixel_height);
    const tenon_packet& packet = simulation().draw(alpha);
    display().render(packet, &picture);
    simulation().recycle(packet);
    return {picture.width, picture.height, [&](int x, int y) {
                const uint8_t* pixel = &picture.pixels[4 * (size_t(y) * picture.width + x)];
                return Rgba{pixel[0], pixel[1], pixel[2]};
            }};
}

Tick Stage::now() const {
    return Tick(simulation().context());
}

host::Engine& Stage::engine() const {
    return parts_->engine;
}

host::Display& Stage::display() const {
    return parts_->display;
}

host::Simulation& Stage::simulation() const {
    return parts_->simulation;
}

testing::AssertionResult fails(const std::function<void()>& body, const Words& phrases) {
    try {
        body();
    } catch (const std::exception& error) {
        return Outcome{.out = "", .err = error.what()}.ended(0, phrases);
    }
    return testing::AssertionFailure() << "nothing was thrown";
}

} // namespace tenon::test
