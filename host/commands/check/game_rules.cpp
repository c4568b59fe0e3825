#include "commands/check/digest.hpp"
#include "commands/check/rules.hpp"
#include "core/report.hpp"
#include "core/state/writer.hpp"

#include <algorithm>

namespace tenon::host {
namespace {

constexpr int ticks = 120;

size_t digest_of_fields(const Simulation& simulation) {
    std::string archive;
    ArchiveWriter(simulation.handle_names()).store(simulation.game_fields(), archive);
    return std::hash<std::string>()(archive);
}

size_t digest_of_frame(Simulation& simulation) {
    const tenon_packet& packet = simulation.draw(0.5F);
    const size_t digest = digest_of(packet);
    simulation.recycle(packet);
    return digest;
}

/// A digest of each tick's frame and fields.
std::vector<std::pair<size_t, size_t>> play(const Subject& subject) {
    RunningGame game(subject);
    std::vector<std::pair<size_t, size_t>> digests;
    for (int tick = 0; tick < ticks; ++tick) {
        game.tick();
        const size_t frame = digest_of_frame(game.simulation());
        digests.emplace_back(frame, digest_of_fields(game.simulation()));
    }
    game.simulation().shut_down();
    return digests;
}

void skips_unknown_events(const Subject& subject) {
    RunningGame game(subject);
    alignas(8) const std::array<char, 8> nothing{};
    const tenon_event event{0x7FFF0000, 0, nothing.data()};
    bool handled = false;
    game.simulation().game().call(&tenon_game::on_event, "skip an unknown event",
                                  &game.simulation().context(), &event, &handled);
}

void draws_without_changing(const Subject& subject) {
    RunningGame game(subject);
    for (int tick = 0; tick < ticks; ++tick) {
        game.tick();
        const size_t fields = digest_of_fields(game.simulation());
        const size_t frame = digest_of_frame(game.simulation());
        if (digest_of_frame(game.simulation()) != frame ||
            digest_of_fields(game.simulation()) != fields) {
            throw failure("drawing twice after tick {} gives another frame or other fields. Change "
                          "state and draw random numbers in `update`.",
                          tick);
        }
    }
}

void is_repeatable(const Subject& subject) {
    const Library kept_loaded(subject.file);
    const auto first = play(subject);
    const auto second = play(subject);
    if (const auto differs = std::ranges::mismatch(first, second).in1; differs != first.end()) {
        throw failure("two runs differ at tick {}. Take randomness from the host's seed and time "
                      "from ticks, and keep state out of globals.",
                      differs - first.begin());
    }
}

} // namespace

std::span<const Rule> game_rules() {
    static constexpr std::array rules{
        Rule{"plays 120 ticks and shuts down", [](const Subject& subject) { play(subject); }},
        Rule{"skips event types that it does not know", skips_unknown_events},
        Rule{"changes no state when it draws", draws_without_changing},
        Rule{"repeats itself, given the same seed and input", is_repeatable},
    };
    return rules;
}

} // namespace tenon::host
