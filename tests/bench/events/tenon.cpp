// A round is a whole tick of the real host.

#include "rounds.h"

#include <tenon/game.hpp>

namespace {

struct Hit {
    static constexpr const char* name = "bench.hit/1";
    uint32_t target = 0;
    uint32_t damage = 0;
};

class Events : public tenon::Game {
public:
    void load(tenon::Tick& tick) override {
        rounds_.listeners = tick.host.setting("listeners", 1);
        for (int i = 0; i < rounds_.listeners; ++i) {
            tick.host.bus().subscribe<Hit>(
                [&sum = rounds_.sums[i]](const Hit& hit) { sum += hit.damage; });
        }
    }

    void update(tenon::Tick& tick) override {
        if (!bench_next_round(&rounds_)) {
            tick.host.quit();
        }
        for (uint32_t i = 0; i < BENCH_BATCH; ++i) {
            tick.host.bus().post(Hit{1, i});
        }
    }

private:
    bench_rounds rounds_{};
};

} // namespace

TENON_GAME(Events)
