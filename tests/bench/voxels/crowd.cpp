// Scripted clients, each with its own link and its own copy of the world. Once all have joined they
// walk in circles and edit 15 times a second, for `ticks`. It prints its figures as JSON.

#include "net/replica.hpp"

#include <tenon/game.hpp>
#include <tenon/kit/random.hpp>
#include <tenon/net.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

namespace {

using namespace voxels;
using Clock = std::chrono::steady_clock;

class Crowd : public tenon::Game {
public:
    explicit Crowd(tenon::Host host) : net_(host), ticks_left_(host.setting("ticks", 0)) {
        for (int left = host.setting("clients", 1); left > 0; --left) {
            clients_[net_.connect(host.setting<std::string>("address"))];
        }
    }

    void on_event(tenon::Event& event) override {
        event.dispatch<tenon::NetConnected>([&](const auto& it) { send(it.link, Hello{"Bot"}); });
        event.dispatch<tenon::NetPiece>([&](const tenon::NetPiece& piece) {
            clients_[piece.link].take(piece);
            world_bytes_ = piece.total;
            piece.is_last() ? send(piece.link, Ready{}) : void();
        });
        event.dispatch<tenon::NetMessage>([&](const tenon::NetMessage& arrival) {
            const auto message = tenon::decode<ToClient>(arrival.bytes);
            clients_[arrival.link].take(message); // It throws if the worlds differ.
            if (const auto* checkpoint = std::get_if<Checkpoint>(&message)) {
                edits_ = checkpoint->edits;
            } else if (std::holds_alternative<Welcome>(message)) {
                joining_ = Clock::now() - start_;
            }
        });
        event.dispatch<tenon::NetDisconnected>(
            [](const tenon::NetDisconnected& end) { throw tenon::Error(std::string(end.reason)); });
    }

    void update(tenon::Tick& tick) override {
        if (!std::ranges::all_of(clients_, [](auto& client) { return client.second.welcomed(); })) {
            return;
        }
        for (auto time = static_cast<uint32_t>(tick.number); auto& [link, replica] : clients_) {
            act(link, replica.world(), time += 37);
        }
        if (ticks_left_-- == 0) {
            fmt::print(R"({{"join": {}, "bytes": {}, "edits": {}}})", joining_.count(),
                       world_bytes_, edits_);
            tick.host.quit();
        }
    }

private:
    void send(tenon::Link link, const ToServer& message) const {
        const bool moves = std::holds_alternative<Move>(message);
        net_.send(link, tenon::encode(message),
                  moves ? tenon::Delivery::Unreliable : tenon::Delivery::Reliable);
    }

    void act(tenon::Link link, const World& world, uint32_t time) {
        const Pose heading{.yaw = static_cast<float>(time) / 200};
        const Cell place(Point(world.size()) * (0.5F + 0.25F * heading.gaze()));
        const Cell ground{place.x, world.ground_at(place.x, place.z), place.z};
        if (time % 3 == 0) {
            send(link, Move{time / 3, {ground}});
        }
        if (time % 4 == 0) {
            const Cell cell =
                ground + Cell(random_.below(5), random_.below(5), random_.below(5)) - 3;
            const Block block = world.at(cell) == Block::Air ? Block::Brick : Block::Air;
            world.contains(cell) ? send(link, Edit{cell, block}) : void();
        }
    }

    tenon::Net net_;
    int ticks_left_;
    std::map<tenon::Link, Replica> clients_;
    tenon::Random random_{7};
    Clock::time_point start_ = Clock::now();
    std::chrono::duration<double, std::milli> joining_{};
    uint32_t world_bytes_ = 0;
    uint64_t edits_ = 0;
};

} // namespace

TENON_GAME(Crowd)
