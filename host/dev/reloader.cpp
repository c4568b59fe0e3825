#include "dev/reloader.hpp"

#include "core/report.hpp"
#include "core/state/reader.hpp"
#include "dev/reconfigure.hpp"
#include "os/crash.hpp"
#include "os/trace.hpp"

namespace tenon::host {
namespace {

std::string with_trace(const std::exception& error) {
    return error.what() + os::describe_trace(os::last_throw().lines());
}

/// Drops the game's posts after its first `count`, and those whose type has changed its size.
void keep_sound_posts(Bus& bus, size_t count) {
    size_t seen = 0;
    bus.discard([&](const EventQueue::Entry& entry) {
        const EventType& type = *bus.types().find(entry.type);
        return entry.origin == Origin::Game &&
               (seen++ >= count || (!type.has_tail && entry.size != type.size));
    });
}

} // namespace

Reloader::Reloader(Plan& plan, Run& run, Lookout& lookout, Checkpoint checkpoint)
    : Director(run.simulation()), plan_(&plan), run_(&run), lookout_(&lookout),
      checkpoint_(std::move(checkpoint)) {}

Reloader::~Reloader() {
    os::withdraw_bequest();
}

void Reloader::begin(std::shared_ptr<const Build> build) {
    checkpoint_.take(plan_->engine, simulation());
    plan_->engine.halted = true;
    if (!try_build(std::move(build), [] {})) {
        inform("It will start with the next good build.");
    }
}

void Reloader::halt(const std::string& reason) {
    simulation().replace_game(nullptr);
    os::withdraw_bequest();
    Engine& engine = plan_->engine;
    engine.halted = true;
    engine.requests.edit([](WindowRequest& request) { request.cursor = Cursor::Visible; });
    complain(TheGame, reason + "\nIt will go on with the next good build.");
}

bool Reloader::survive(const std::function<void()>& body) {
    try {
        os::last_throw().clear();
        body();
        return true;
    } catch (const Error& error) {
        halt(with_trace(error));
        return false;
    }
}

void Reloader::between_frames() {
    lookout_->note_progress();
    if (simulation().has_game()) {
        checkpoint_.window = run_->display().settings();
    }
    size_ = run_->display().size();
    if (lookout_->take_config_change()) {
        try {
            complaints_[TheSettings].clear();
            reconfigure(*plan_, *run_, *this, *lookout_);
        } catch (const Error& error) {
            complain(TheSettings, error.what());
        }
    }
}

void Reloader::tick() {
    if (!simulation().has_game()) {
        return;
    }
    survive([&] {
        simulation().tick();
        const auto a_second = static_cast<uint64_t>(plan_->engine.config.tick_rate);
        if (simulation().ticks() >= checkpoint_.tick + a_second ||
            Clock::now() - checkpoint_time_ > std::chrono::seconds(1)) {
            take_checkpoint();
        }
    });
}

const tenon_packet& Reloader::draw(float alpha) {
    Lookout::Findings findings = lookout_->take();
    if (findings.built) {
        complaints_[TheBuild].clear();
    }
    for (const std::string& failure : findings.failures) {
        complain(TheBuild, failure);
    }
    reload_files(findings.files);

    const tenon_packet* packet = nullptr;
    const auto draw_frame = [&] { packet = &simulation().draw(alpha); };
    if (findings.build && try_build(std::move(findings.build), draw_frame)) {
        plan_->engine.bus.announce(wrap(GameReloaded{}));
        inform("reloaded {}", build_->library().name());
    } else {
        show_complaints();
        survive(std::cref(draw_frame));
    }
    return packet != nullptr ? *packet : simulation().draw(alpha);
}

void Reloader::recycle(const tenon_packet& packet) {
    // Only a renderer can tell whether an edited shader compiles, so its verdict comes this late.
    if (packet.trial != nullptr) {
        const std::string_view room(packet.reply->trial_error, sizeof packet.reply->trial_error);
        if (const std::string error(room.substr(0, room.find('\0'))); !error.empty()) {
            complain(AFile, error);
        }
    }
    Director::recycle(packet);
}

void Reloader::before_last_frame() {
    os::withdraw_bequest();
    if (!simulation().has_game()) {
        throw failure("the run has ended with its game stopped.");
    }
    complaints_ = {};
}

bool Reloader::try_build(std::shared_ptr<const Build> build, const std::function<void()>& prove) {
    Engine& engine = plan_->engine;
    checkpoint_.build = build->stamp();
    if (!simulation().has_game() || !survive([&] { take_checkpoint(); })) {
        checkpoint_.bequeath();
    }
    if (engine.halted) {
        checkpoint_.rewind(engine, simulation(), plan_->replay != nullptr);
        engine.bus.post_input(wrap(size_));
    }

    const size_t posts = engine.bus.waiting().count(Origin::Game);
    engine.bus.types().open_to_revision();
    auto writer = std::make_unique<ArchiveWriter>(simulation().handle_names());
    std::unique_ptr<Instance> old = simulation().replace_game(nullptr);
    const auto complaints = complaints_;
    try {
        os::last_throw().clear();
        simulation().replace_game(std::make_unique<Instance>(build->library(), "game", engine));
        hand_state_over(*writer);
        complaints_[TheGame] = complaints_[TheBuild] = "";
        show_complaints();
        prove();
    } catch (const Error& error) {
        simulation().replace_game(std::move(old));
        engine.bus.types().undo_revision();
        keep_sound_posts(engine.bus, posts);
        complaints_ = complaints;
        complain(TheBuild, with_trace(error));
        return false;
    }
    keep_sound_posts(engine.bus, SIZE_MAX);
    writer_ = std::move(writer);
    build_ = std::move(build);
    checkpoint_time_ = Clock::now();
    engine.halted = false;
    return true;
}

void Reloader::hand_state_over(ArchiveWriter& writer) {
    simulation().step(&tenon_game::load, "load");
    const Describe fields = simulation().game_fields();
    writer.note_defaults(fields);
    const Restoration restored =
        checkpoint_.game.empty() ? Restoration{}
                                 : restore(checkpoint_.game, fields, simulation().handle_names());
    if (!restored.misfits.empty()) {
        warn("these fields have changed their shape, and start anew: {}",
             fmt::join(restored.misfits, ", "));
    }
    if (restored.had_fields) {
        simulation().step(&tenon_game::resume, "resume");
    } else {
        simulation().step(&tenon_game::init, "initialise");
    }
}

void Reloader::take_checkpoint() {
    writer_->store(simulation().game_fields(), spare_archive_);
    checkpoint_.game.swap(spare_archive_);
    checkpoint_.take(plan_->engine, simulation());
    checkpoint_.bequeath();
    checkpoint_time_ = Clock::now();
}

void Reloader::reload_files(const os::Watcher::Files& files) {
    Engine& engine = plan_->engine;
    if (!files.empty()) {
        complaints_[AFile].clear();
    }
    for (const std::filesystem::path& file : files) {
        try {
            engine.services.file_changed(file);
        } catch (const Error& error) {
            complain(AFile, error.what());
        }
        // The game may have stopped for the want of it.
        if (engine.halted && *file.lexically_relative(engine.config.folder).begin() == "assets") {
            lookout_->reload();
        }
    }
}

void Reloader::complain(Topic topic, const std::string& reason) {
    log(TENON_LOG_ERROR, reason);
    complaints_[topic] = reason;
    const tenon_event event =
        wrap(ReloadFailed{std::string_view(reason).substr(0, TENON_MAX_PAYLOAD)});
    if (plan_->engine.halted) {
        run_->journal().trace_aside(checkpoint_.tick, event);
    } else {
        plan_->engine.bus.announce(event);
    }
}

void Reloader::show_complaints() {
    std::string text;
    for (const std::string& complaint : complaints_) {
        text += complaint.empty() ? "" : complaint + "\n";
    }
    if (text != shown_) {
        shown_ = text;
        simulation().set_notice(TENON_NOTICE_ERROR, text);
    }
}

} // namespace tenon::host
