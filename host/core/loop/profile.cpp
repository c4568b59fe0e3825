#include "core/loop/profile.hpp"

#include "core/report.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace tenon::host {
namespace {

constexpr uint64_t most_profile_bytes = uint64_t{1} << 30U;

constexpr const char* profile_opening =
    R"([{"ph":"M","pid":1,"tid":1,"name":"thread_name","args":{"name":"main"}})";

double microseconds(Clock::duration time) {
    return std::chrono::duration<double, std::micro>(time).count();
}

uint64_t mark(const tenon_profiler* /*profiler*/) {
    return static_cast<uint64_t>(Clock::now().time_since_epoch().count());
}

// NOLINTNEXTLINE(bugprone-exception-escape): JSON is told to replace bad bytes, and not to throw.
void record(const tenon_profiler* profiler, const char* name, uint64_t start) noexcept {
    static_cast<Profile*>(profiler->context)->add(name, Clock::time_point(Clock::duration(start)));
}

} // namespace

Profile::Profile(std::string path)
    : profiler_{sizeof(tenon_profiler), 0, this, mark, record}, file_(std::move(path)),
      unwritten_(profile_opening) {}

void Profile::flush() {
    const std::scoped_lock lock(mutex_);
    file_.write(unwritten_);
    file_.flush();
    unwritten_.clear();
}

void Profile::finish() {
    flush();
    file_.write("]\n");
    file_.flush();
}

void Profile::add(const char* name, Clock::time_point start) {
    const Clock::time_point end = Clock::now();
    const std::scoped_lock lock(mutex_);
    if (file_.size() + unwritten_.size() > most_profile_bytes) {
        if (!std::exchange(full_, true)) {
            warn("the profile has reached 1 GiB, and ends here. Use fewer zones or a shorter run");
        }
        return;
    }
    auto thread = std::ranges::find(threads_, std::this_thread::get_id());
    if (thread == threads_.end()) {
        thread = threads_.insert(thread, std::this_thread::get_id());
    }
    fmt::format_to(std::back_inserter(unwritten_),
                   ",\n"
                   R"({{"ph":"X","pid":1,"tid":{},"ts":{:.3f},"dur":{:.3f},"name":{}}})",
                   thread - threads_.begin() + 1, microseconds(start - origin_),
                   microseconds(end - start),
                   nlohmann::json(name != nullptr ? name : "")
                       .dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

} // namespace tenon::host
