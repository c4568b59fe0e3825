// Each job of the sweep is a small game that does one thing `count` times over.
#pragma once

#include <tenon/game.hpp>

#include <map>
#include <memory>

namespace sweep {

using namespace tenon;

using Jobs = std::map<std::string, std::unique_ptr<Game> (*)()>;

template <class Job> std::unique_ptr<Game> make() {
    return std::make_unique<Job>();
}

inline uint32_t count_of(const Tick& tick) {
    return tick.host.setting<uint32_t>("count");
}

/// So that a job cannot be quick by doing nothing.
inline void expect(bool done, const char* what) {
    if (!done) {
        throw Error(what);
    }
}

Jobs kit_jobs();
Jobs service_jobs();

} // namespace sweep
