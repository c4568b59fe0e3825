// A game module that passes each call to an object in the test's own process. See Stage.

#include <tenon/game.hpp>

namespace {

using namespace tenon;

class Puppet : public Game {
public:
    explicit Puppet(Host host) : game_(std::bit_cast<Game*>(host.setting<int64_t>("puppet"))) {}

    void load(Tick& tick) override { game_->load(tick); }
    void init(Tick& tick) override { game_->init(tick); }
    void resume(Tick& tick) override { game_->resume(tick); }
    void on_event(Event& event) override { game_->on_event(event); }
    void update(Tick& tick) override { game_->update(tick); }
    void draw(Canvas& canvas) const override { game_->draw(canvas); }
    void fields(Fields& keep) override { game_->fields(keep); }
    void shutdown(Tick& tick) override { game_->shutdown(tick); }

private:
    Game* game_;
};

} // namespace

TENON_GAME(Puppet)
