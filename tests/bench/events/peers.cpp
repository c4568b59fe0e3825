// events_peers signals2|sdl LISTENERS

#include "rounds.h"

#include <SDL.h>
#include <boost/signals2/signal.hpp>

#include <functional>
#include <string>
#include <vector>

namespace {

struct Hit {
    uint32_t target;
    uint32_t damage;
};

void run_signals2(bench_rounds& rounds) {
    boost::signals2::signal<void(const Hit&)> signal;
    for (int i = 0; i < rounds.listeners; ++i) {
        signal.connect([&sum = rounds.sums[i]](const Hit& hit) { sum += hit.damage; });
    }
    std::vector<Hit> queue;
    while (bench_next_round(&rounds)) {
        for (uint32_t i = 0; i < BENCH_BATCH; ++i) {
            queue.push_back({1, i});
        }
        for (const Hit& hit : queue) {
            signal(hit);
        }
        queue.clear();
    }
}

void run_sdl(bench_rounds& rounds) {
    SDL_Init(SDL_INIT_EVENTS);
    std::vector<std::function<void(const Hit&)>> listeners;
    listeners.reserve(BENCH_MAX_LISTENERS);
    for (int i = 0; i < rounds.listeners; ++i) {
        listeners.emplace_back([&sum = rounds.sums[i]](const Hit& hit) { sum += hit.damage; });
    }
    const Uint32 hit_type = SDL_RegisterEvents(1);
    while (bench_next_round(&rounds)) {
        SDL_Event event{};
        for (Sint32 i = 0; i < BENCH_BATCH; ++i) {
            event.user = {hit_type, 0, 1, i, nullptr, nullptr};
            SDL_PushEvent(&event);
        }
        while (SDL_PollEvent(&event) != 0) {
            for (const auto& listener : listeners) {
                listener({event.user.windowID, static_cast<uint32_t>(event.user.code)});
            }
        }
    }
    SDL_Quit();
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 3) {
        return 2;
    }
    bench_rounds rounds{};
    rounds.listeners = std::stoi(argv[2]);
    (std::string(argv[1]) == "sdl" ? run_sdl : run_signals2)(rounds);
}
