// The client. It turns the server's messages into the game's events, and the game's into messages.
#pragma once

#include "net/letter.hpp"
#include "net/replica.hpp"
#include "scenes/common.hpp"

namespace voxels {

class Session final : public tenon::Scene {
public:
    /// With no address, it joins the server in this process.
    explicit Session(std::string name = {}, std::string address = {})
        : name_(std::move(name)), address_(std::move(address)) {}

    void init(Tick& tick) override;
    void on_event(Event& event) override;
    void update(Tick& tick) override { replica_.update(tick.dt); }
    [[nodiscard]] bool ready() const override { return replica_.welcomed(); }
    void draw_waiting(Canvas& canvas) const override;
    void fields(Fields& keep) override;

    [[nodiscard]] const Replica& replica() const { return replica_; }

private:
    void hear_server(Event& event, tenon::Host host);
    void announce(const ToClient& message, tenon::Bus bus) const;
    void send(tenon::Host host, const ToServer& message) const;
    void leave(tenon::Host host, std::string_view reason);

    std::string name_;
    std::string address_;
    Link link_{}; ///< None once it has ended.
    bool connected_ = false;
    float received_ = 0; ///< Of the world, from 0 to 1.
    uint32_t moves_ = 0;
    Replica replica_;
};

} // namespace voxels
