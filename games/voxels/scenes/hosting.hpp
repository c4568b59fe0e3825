// The server, as a scene that draws nothing. A dedicated server has no other.
#pragma once

#include "net/server.hpp"
#include "scenes/common.hpp"

namespace voxels {

class Hosting final : public tenon::Scene {
public:
    enum class Guests : uint8_t { OwnPlayer, Remote, Both };

    explicit Hosting(Guests guests = {}, std::string name = {})
        : guests_(guests), name_(std::move(name)) {}

    void init(Tick& tick) override;
    void on_event(Event& event) override;
    void update(Tick& tick) override;
    void fields(Fields& keep) override;

private:
    Guests guests_;
    std::string name_;
    uint8_t places_ = 0;
    Server server_;
    uint64_t announced_edits_ = 0;
    std::map<Link, std::string> addresses_; ///< For the log.
};

} // namespace voxels
