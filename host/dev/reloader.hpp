// Swapping builds of the game under a run, and keeping the run through the game's failures.
#pragma once

#include "core/run.hpp"
#include "core/state/writer.hpp"
#include "dev/checkpoint.hpp"
#include "dev/lookout.hpp"

namespace tenon::host {

class Reloader : public Director {
public:
    Reloader(Plan& plan, Run& run, Lookout& lookout, Checkpoint checkpoint);
    ~Reloader() override;

    /// Starts the game. If it fails, the run waits for another build. [game thread]
    void begin(std::shared_ptr<const Build> build);

    /// Leaves the run without a game until the next good build. [game thread]
    void halt(const std::string& reason);

    void between_frames() override;
    void tick() override;
    const tenon_packet& draw(float alpha) override;
    void recycle(const tenon_packet& packet) override;
    void before_last_frame() override;

private:
    /// What a failure is about. It stays on screen until a change of the same kind succeeds.
    enum Topic : uint8_t { TheGame, TheBuild, TheSettings, AFile, TopicCount };

    /// Calls `prove` once the build has the state. False if anything fails: the old one then stays.
    bool try_build(std::shared_ptr<const Build> build, const std::function<void()>& prove);
    void hand_state_over(ArchiveWriter& writer);
    void take_checkpoint();
    void reload_files(const os::Watcher::Files& files);
    void complain(Topic topic, const std::string& reason);
    void show_complaints();

    /// Halts if `body` fails.
    bool survive(const std::function<void()>& body);

    Plan* plan_;
    Run* run_;
    Lookout* lookout_;
    Checkpoint checkpoint_;
    Clock::time_point checkpoint_time_;
    std::shared_ptr<const Build> build_;
    std::unique_ptr<ArchiveWriter> writer_; ///< It knows the running build's defaults.
    std::string spare_archive_;
    Resized size_; ///< The window's, for the game thread.
    std::array<std::string, TopicCount> complaints_;
    std::string shown_;
};

} // namespace tenon::host
