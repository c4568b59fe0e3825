#include "support/stage.hpp"

#include <gmock/gmock.h>

#include <thread>

namespace tenon::test {
namespace {

using testing::ElementsAre;

struct Ping {
    static constexpr const char* name = "test.ping/1";
    int32_t sender = 0;
    int32_t number = 0;
};

struct Pong {
    static constexpr const char* name = "test.pong/1";
};

struct Impostor {
    static constexpr const char* name = Ping::name;
};

class OnTheBus : public testing::Test {
protected:
    Script game;
    Stage stage{game};
    Bus bus = stage.now().host.bus();
    Words heard;
};

TEST_F(OnTheBus, EventsArriveAtTheStartOfTheNextTickInOrder) {
    bus.subscribe<Ping>([&](const Ping& ping) { heard.push_back(std::to_string(ping.number)); });
    bus.subscribe<Pong>([&](const Pong&) { heard.emplace_back("pong"); });
    bus.subscribe<KeyDown>([&](const KeyDown& down) { heard.emplace_back(name_of(down.key)); });
    game.handling = [&](Event& event) {
        event.dispatch<Pong>([&](const Pong&) { heard.emplace_back("the game's pong"); });
    };
    game.updating = [&](Tick&) { heard.emplace_back("update"); };

    bus.post(Ping{0, 1});
    stage.send(KeyDown{Key::KeyQ});
    bus.post(Pong{});
    bus.post(Ping{0, 2});
    EXPECT_TRUE(heard.empty());
    stage.tick();
    EXPECT_THAT(heard, ElementsAre("1", "KeyQ", "pong", "the game's pong", "2", "update"));
}

TEST_F(OnTheBus, WhatAHandlerPostsWaitsForTheNextTick) {
    int pings = 0;
    bus.subscribe<Ping>([&](const Ping&) { bus.post(Ping{0, ++pings}); });
    bus.post(Ping{});
    stage.tick(5);
    EXPECT_EQ(pings, 5);
}

TEST_F(OnTheBus, AHandlerMayEndItselfEndAnotherAndAddMore) {
    ListenerId first{};
    ListenerId second{};
    first = bus.subscribe<Pong>([&, word = std::string(100, 'a')](const Pong&) {
        bus.unsubscribe(first);
        bus.unsubscribe(second);
        for (int i = 0; i < 100; ++i) {
            bus.subscribe<Pong>([&](const Pong&) { heard.emplace_back("new"); });
        }
        heard.push_back(word);
    });
    second = bus.subscribe<Pong>([&](const Pong&) { heard.emplace_back("second"); });
    bus.post(Pong{});
    bus.post(Pong{});
    stage.tick();
    EXPECT_EQ(heard, Words{std::string(100, 'a')} + Words(100, "new"));
}

TEST(Bus, ListenersAreReleasedWhenTheyEndOrTheirPluginDoes) {
    const auto token = std::make_shared<int>();
    Script game;
    {
        Stage stage(game);
        const Bus bus = stage.now().host.bus();
        bus.subscribe<Pong>([token](const Pong&) {});
        bus.unsubscribe(bus.subscribe<Pong>([token](const Pong&) {}));
        stage.tick();
        EXPECT_EQ(token.use_count(), 2);
    }
    EXPECT_EQ(token.use_count(), 1);
}

TEST_F(OnTheBus, EachThreadsPostsArriveOnceAndInOrder) {
    constexpr int count = 20'000;
    std::array<int, 4> next{};
    bus.subscribe<Ping>([&](const Ping& ping) { ASSERT_EQ(ping.number, next[ping.sender]++); });
    std::vector<std::jthread> senders;
    senders.reserve(4);
    for (int sender = 0; sender < 4; ++sender) {
        senders.emplace_back([&, sender] {
            for (int number = 0; number < count; ++number) {
                bus.post(Ping{sender, number});
            }
        });
    }
    EXPECT_TRUE(eventually([&] {
        stage.tick();
        return std::ranges::count(next, count) == 4;
    }));
}

TEST_F(OnTheBus, AFloodIsBoundedSaysSoOnceAndLetsInputThrough) {
    int refused = 0;
    bus.subscribe<Ping>([&](const Ping&) {
        for (int i = 0; i < 8; ++i) {
            refused += bus.post(Ping{}) ? 0 : 1;
        }
    });
    bus.post(Ping{});
    testing::internal::CaptureStderr();
    stage.tick(7);
    stage.send(KeyDown{Key::Escape});
    stage.tick();
    EXPECT_THAT(testing::internal::GetCapturedStderr(),
                testing::MatchesRegex("warning: the event queue is full[^\n]*test.ping/1[^\n]*\n"));
    EXPECT_GT(refused, 0);
    EXPECT_TRUE(stage.now().input.pressed(Key::Escape));
}

TEST_F(OnTheBus, TwoLayoutsCannotShareAName) {
    bus.define<Ping>();
    EXPECT_TRUE(fails([&] { bus.define<Impostor>(); }, {"test.ping/1", "new version"}));
}

TEST_F(OnTheBus, AListenersExceptionNamesTheEvent) {
    bus.subscribe<Pong>([](const Pong&) { throw std::runtime_error("no pong today"); });
    bus.post(Pong{});
    EXPECT_TRUE(fails([&] { stage.tick(); }, {"test.pong/1", "no pong today"}));
}

} // namespace
} // namespace tenon::test
