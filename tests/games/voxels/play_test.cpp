// The whole game: in this process, a step at a time, and as real processes over loopback.

#include "core/loop/display.hpp"
#include "core/loop/simulation.hpp"
#include "relay.hpp"
#include "scenes/backdrop.hpp"
#include "scenes/game_menu.hpp"
#include "scenes/main_menu.hpp"
#include "scenes/player.hpp"
#include "scenes/session.hpp"
#include "support/desktop.hpp"
#include "support/stage.hpp"
#include "voxels.hpp"

#include <gmock/gmock.h>

#include <csignal>
#include <numeric>

namespace tenon::test {
namespace {

using namespace voxels;
using testing::HasSubstr;

const Words small_and_local = on_loopback + Words{"game.settings.world_size=2"};

/// A game in this process.
struct Seat {
    explicit Seat(const Words& settings = {})
        : stage(game,
                small_and_local +
                    Words{"window.width=640", "window.height=480", "actions.jump=Space",
                          "actions.run=ShiftLeft", "actions.dig=mouse:left",
                          "actions.build=mouse:right", "actions.previous_block=KeyQ",
                          "actions.next_block=KeyE", "actions.menu=Escape"} +
                    settings,
                sample("voxels")) {}

    void tap(std::initializer_list<Key> keys) {
        for (const Key key : keys) {
            stage.send(KeyDown{key}, KeyUp{key});
            stage.tick(2);
        }
    }

    template <class T> [[nodiscard]] T* find() const { return game.scenes().find<T>(); }
    template <class T> [[nodiscard]] bool shows() const {
        return find<T>() != nullptr && !game.scenes().fading();
    }
    [[nodiscard]] const Replica& replica() const { return find<Session>()->replica(); }

    Voxels game;
    Stage stage;
};

bool run_until(std::initializer_list<Seat*> seats, const std::function<bool()>& happened) {
    return eventually([&] {
        std::ranges::for_each(seats, [](Seat* seat) { seat->stage.tick(); });
        return happened();
    });
}

TEST(Voxels, PassesTheCheck) {
    EXPECT_TRUE(run(tenon_program + Words{"check", sample("voxels")}).succeeded());
}

TEST(Voxels, ItsBackdropIsWhatTheBakerMakesAndTakesOneDrawCall) {
    const Scratch folder;
    const Words baking{"backends.renderer=null", "game.settings.bake=" + (folder / "a").string()};
    EXPECT_TRUE(run_headless(sample("voxels"), as_options(on_loopback + baking)).succeeded());
    const std::string baked = read_file(folder / "a");
    const std::string shipped = read_file(sample("voxels") / "assets/title.mesh");
    ASSERT_EQ(baked.size(), shipped.size());
    // A sine's last bit may differ between processors.
    EXPECT_LT(std::transform_reduce(baked.begin(), baked.end(), shipped.begin(), 0, std::plus(),
                                    std::not_equal_to()),
              2000);

    SceneGame<Backdrop> game;
    const Stage stage(game, {"backends.renderer=gl"}, sample("voxels"));
    EXPECT_EQ(stage.display().render(stage.simulation().draw(1), nullptr), 1U);
}

TEST(Voxels, ItsMenuFollowsTheKeysAndItsBackdropTheMouse) {
    Seat seat({"backends.renderer=gl"});
    seat.stage.tick(2);
    const Pixels first = seat.stage.frame();
    seat.stage.tick(30);
    EXPECT_EQ(seat.stage.frame(), first);
    seat.tap({Key::ArrowDown});
    const Pixels second = seat.stage.frame();
    EXPECT_NE(second, first);
    seat.stage.send(MouseEnter{}, MouseMove{{630, 10}});
    seat.stage.tick(30);
    EXPECT_NE(seat.stage.frame(), second);
}

TEST(Voxels, PlayingAloneOpensNoSocketAndGoesFromSpawnToLeave) {
    const int sockets = count_sockets(getpid());
    Seat seat;
    seat.tap({Key::Enter, Key::Enter});
    ASSERT_TRUE(run_until({&seat}, [&] { return seat.shows<GameMenu>(); }));
    seat.stage.send(KeyDown{Key::Enter}, KeyUp{Key::Enter});
    seat.stage.tick();
    EXPECT_EQ(seat.stage.engine().requests.take().release_cursor, false);
    seat.stage.tick();
    EXPECT_EQ(seat.stage.engine().requests.take().cursor, Cursor::Captured);
    ASSERT_TRUE(seat.find<Player>()->spawned());

    seat.stage.send(MouseMove{{}, {0, 2000}, true});
    seat.stage.tick(20);
    const Cell underfoot = seat.find<Player>()->target()->cell;
    seat.stage.send(MouseDown{MouseButton::Left}, MouseUp{MouseButton::Left});
    seat.stage.tick(60);
    EXPECT_EQ(seat.replica().world().at(underfoot), Block::Air);
    EXPECT_NEAR(seat.find<Player>()->pose(1).feet.y, underfoot.y, 0.01);
    EXPECT_EQ(count_sockets(getpid()), sockets);

    seat.tap({Key::Escape});
    ASSERT_TRUE(seat.shows<GameMenu>());
    seat.tap({Key::ArrowUp, Key::Enter});
    EXPECT_TRUE(run_until({&seat}, [&] { return seat.shows<MainMenu>(); }));
    EXPECT_EQ(seat.game.scenes().size(), 2U);
}

TEST(Voxels, AHostIsFoundByBrowsingAndSeesItsGuestComeMoveAndGo) {
    const LoopbackSocket reserved;
    const Words discovery{"net.discovery_port=" + std::to_string(reserved.port())};
    Seat host(discovery);
    Seat guest(discovery + Words{"game.settings.name=Zoë"});
    bool found = false;
    guest.stage.now().host.bus().subscribe<NetFound>([&](const NetFound&) { found = true; });
    host.tap({Key::ArrowDown, Key::Enter, Key::Enter});
    ASSERT_TRUE(run_until({&host}, [&] { return host.shows<GameMenu>(); }));

    guest.tap({Key::ArrowDown, Key::ArrowDown, Key::Enter});
    ASSERT_TRUE(run_until({&host, &guest}, [&] { return found; }));
    guest.tap({Key::Enter});
    ASSERT_TRUE(run_until({&host, &guest}, [&] { return guest.shows<GameMenu>(); }));
    EXPECT_TRUE(guest.replica().world() == host.replica().world());
    guest.tap({Key::Enter});
    const auto& seen = host.replica().neighbours();
    ASSERT_TRUE(run_until({&host, &guest}, [&] {
        const Point feet = guest.find<Player>()->pose(1).feet;
        return !seen.empty() && glm::distance(seen.begin()->second.trail.pose().feet, feet) < 0.01F;
    }));
    EXPECT_EQ(seen.begin()->second.name, "Zoë");

    guest.tap({Key::Escape, Key::ArrowUp, Key::Enter});
    EXPECT_TRUE(
        run_until({&host, &guest}, [&] { return seen.empty() && guest.shows<MainMenu>(); }));
}

TEST(Voxels, EscapeGivesUpOnAServerThatDoesNotAnswer) {
    const LoopbackSocket deaf;
    Seat seat({"game.settings.join=127.0.0.1:" + std::to_string(deaf.port()), "net.timeout=600"});
    ASSERT_TRUE(run_until({&seat}, [&] { return seat.game.scenes().waiting(); }));
    seat.tap({Key::Escape});
    EXPECT_TRUE(run_until({&seat}, [&] { return seat.shows<MainMenu>(); }));
}

/// A `tenon run` that traces to standard output.
struct Peer : Process {
    Peer(const fs::path& game, const Words& options, const Words& variables = {})
        : Process(tenon_program + Words{"run", game, "--trace", "-"} +
                      as_options(small_and_local + Words{"net.timeout=6"}) + options,
                  variables) {}

    /// The count of edits and the checksum of its own copy of the world, as it last told them.
    [[nodiscard]] std::string world() const {
        const std::string trace = out();
        const size_t start = trace.rfind(R"("edits": )", trace.rfind('\n'));
        return start == std::string::npos ? ""
                                          : trace.substr(start, trace.find('}', start) - start);
    }
};

struct Dedicated : Peer {
    explicit Dedicated(const Words& options = {})
        : Peer(sample("voxels") / "server.toml",
               as_options({"net.discovery_port=" + std::to_string(discovery_port())}) + options) {
        EXPECT_TRUE(says("listening on"));
        const std::string log = err();
        port = std::stoi(log.substr(log.find("127.0.0.1:") + 10));
    }

    static uint16_t discovery_port() {
        static const LoopbackSocket reserved;
        return reserved.port();
    }

    uint16_t port;
};

/// A player at a window, behind a relay.
struct Client {
    Client(const std::string& window, const Dedicated& server, float loss, const Words& more = {})
        : relay(server.port, loss, std::hash<std::string>()(window)),
          game(sample("voxels"),
               Words{"--window", window} + more +
                   as_options({"backends.renderer=null", R"(backends.input=["pilot"])",
                               "game.settings.name=" + window,
                               "game.settings.join=127.0.0.1:" + std::to_string(relay.port())}),
               {"PILOT=" + (folder / "go").string()}) {}

    [[nodiscard]] testing::AssertionResult plays() const {
        const testing::AssertionResult arrived = game.says("voxels.world_arrived");
        folder.write("go", "");
        return arrived ? game.says("voxels.edit_wanted", 8) : arrived;
    }

    void rest() const { fs::remove(folder / "go"); }

    Scratch folder;
    Relay relay;
    Peer game;
};

class VoxelsOverLoopback : public testing::TestWithParam<int> {};

TEST_P(VoxelsOverLoopback, EveryWindowEndsWithTheServersWorldWhoeverComesAndGoes) {
    const float loss = static_cast<float>(GetParam()) / 100;
    Dedicated server; // Before there is a display.
    const Desktop desktop;
    const Client sdl("sdl", server, loss);
    const Client glfw("glfw", server, loss);
    const Client doomed("headless", server, loss);
    ASSERT_TRUE(sdl.plays() && glfw.plays() && doomed.plays()) << server.err();
    doomed.game.signal(SIGKILL);

    ASSERT_TRUE(server.says("voxels.world_changed", 10));
    const Client late("sfml", server, loss);
    ASSERT_TRUE(late.plays());
    EXPECT_TRUE(server.says("disconnected: The connection timed out"));
    const std::array clients{&sdl, &glfw, &late};
    EXPECT_TRUE(sdl.game.says(R"(player_joined/1", "player": "sfml")"));
    EXPECT_TRUE(sdl.game.says(R"(player_left/1", "player": "headless")"));

    std::ranges::for_each(clients, &Client::rest);
    EXPECT_TRUE(eventually([&] {
        return std::ranges::all_of(clients, [world = server.world()](const Client* client) {
            return client->game.world() == world;
        });
    })) << server.world();
    EXPECT_THAT(server.world(), HasSubstr("checksum"));
    EXPECT_THAT(read_file("/proc/" + std::to_string(server.id()) + "/maps"),
                testing::Not(testing::ContainsRegex("lib(E?GL|OpenGL|X11)")));

    // One server says goodbye, and the other just vanishes.
    server.signal(loss > 0 ? SIGKILL : SIGTERM);
    for (const Client* client : clients) {
        EXPECT_TRUE(client->game.says(loss > 0 ? "back to the menu: The connection timed out"
                                               : "back to the menu: The server has closed."));
        EXPECT_TRUE(client->game.says("tenon.fade_finished", 2));
        EXPECT_EQ(client->relay.dropped() > 0, loss > 0);
    }
}

INSTANTIATE_TEST_SUITE_P(PercentLost, VoxelsOverLoopback, testing::Values(0, 10));

TEST(Voxels, ANetworkedGameReplaysWithNoServer) {
    const Scratch folder;
    const std::string recording = folder / "game.jsonl";
    Dedicated server;
    Client client("headless", server, 0, {"--record", recording});
    ASSERT_TRUE(client.plays());
    ASSERT_TRUE(client.game.says("voxels.block_changed"));
    const Outcome played = client.game.stop();
    EXPECT_TRUE(server.says("disconnected: The game was closed."));
    EXPECT_TRUE(server.stop().succeeded());

    const Outcome replayed = run_headless(
        sample("voxels"), Words{"--replay", recording, "--trace", "-"} +
                              as_options(on_loopback + Words{"backends.renderer=null"}));
    EXPECT_TRUE(replayed.succeeded());
    EXPECT_TRUE(replayed.out == played.out);
}

TEST(Voxels, AServerAndItsClientBothOutliveAReload) {
    const Scratch folder;
    const auto install = [&] {
        fs::copy_file(plugins_folder / "voxels.so", folder / "new");
        fs::rename(folder / "new", folder / "voxels.so");
    };
    install();
    const Words watching{"--watch", "--set", "game.module=" + (folder / "voxels.so").string(),
                         "--set", "game.build=true"};
    const Dedicated server(watching);
    const Client client("headless", server, 0, watching);
    ASSERT_TRUE(client.plays());
    install();
    ASSERT_TRUE(server.says("game_reloaded") && client.game.says("game_reloaded"));

    const std::string before = server.world();
    EXPECT_TRUE(eventually([&] { return server.world() != before; }));
    client.rest();
    EXPECT_TRUE(eventually([&] { return client.game.world() == server.world(); }));
    EXPECT_THAT(server.err(), testing::Not(HasSubstr("disconnected")));
}

TEST(Voxels, ADedicatedServerSaysWhyItCannotStart) {
    const LoopbackSocket taken;
    const auto serve = [](const std::string& setting) {
        return Peer(sample("voxels") / "server.toml", {"--set", setting}).wait();
    };
    EXPECT_TRUE(serve("net.port=" + std::to_string(taken.port())).ended(1, {"in use", "net.port"}));
    EXPECT_TRUE(serve("game.settings.world_size=99").ended(2, {"world_size", "1 to 32"}));
}

} // namespace
} // namespace tenon::test
