#include "core/state/fields.hpp"
#include "core/state/reader.hpp"
#include "core/state/writer.hpp"
#include "support/stage.hpp"

#include <tenon/kit/scenes.hpp>
#include <tenon/kit/timer.hpp>

#include <rapidcheck.h>

#include <set>

namespace tenon::test {
namespace {

struct Field : Scene {};

struct Thing : Object {
    int inits = 0;
    int updates = 0;
    std::function<void(Objects&)> act = [](Objects&) {};

    void init(Tick& /*tick*/) override { ++inits; }
    void update(Tick& /*tick*/) override {
        ++updates;
        act(objects());
    }
    void fields(Fields& keep) override { keep("updates", updates); }
};

struct Special final : Thing {};

struct Hasty : Object {
    float size = random().between(1, 2);
};

struct Stray : Object {
    struct Cave : Scene {};
    void init(Tick& /*tick*/) override { scene<Cave>().objects().spawn<Thing>(); }
};

struct Renamed : Thing {
    static constexpr const char* stable_name = "Thing";
};

class WithObjects : public testing::Test {
protected:
    SceneGame<Field, Thing, Special, Hasty, Stray> game;
    Stage stage{game};
    Objects& objects = game.scenes.find<Field>()->objects();
};

TEST_F(WithObjects, OneSpawnedInAnUpdateStartsInThatTickAndUpdatesInTheNext) {
    Handle<Thing> child;
    objects.spawn<Thing>().act = [&](Objects& all) {
        child = child == Handle<Thing>{} ? handle_of(all.spawn<Special>()) : child;
    };
    stage.tick(2);
    EXPECT_EQ(std::pair(objects.get(child)->inits, objects.get(child)->updates), std::pair(1, 0));
    stage.tick();
    EXPECT_EQ(std::pair(objects.get(child)->inits, objects.get(child)->updates), std::pair(1, 1));
    EXPECT_EQ(objects.count<Thing>(), 2U);
    EXPECT_EQ(objects.count<Special>(), 1U);
}

TEST_F(WithObjects, HandlesKnowTheDeadWhateverIsSpawnedAndDestroyedDuringUpdates) {
    std::vector<Handle<Thing>> handles;
    std::set<uint64_t> living;
    const std::function<void(Objects&)> meddle = [&](Objects& all) {
        const Handle<Thing> victim = handles[*rc::gen::inRange<size_t>(0, handles.size())];
        if (*rc::gen::arbitrary<bool>() && living.size() < 20) {
            auto& thing = all.spawn<Thing>();
            thing.act = meddle;
            living.insert(handles.emplace_back(handle_of(thing)).id);
        } else if (Thing* thing = all.get(victim)) {
            thing->destroy();
            living.erase(victim.id);
        }
    };
    EXPECT_TRUE(rc::check([&] {
        auto& first = objects.spawn<Thing>();
        first.act = meddle;
        living.insert(handles.emplace_back(handle_of(first)).id);
        stage.tick(3);
        RC_ASSERT(objects.count() == living.size());
        for (const Handle<Thing> handle : handles) {
            RC_ASSERT((objects.get(handle) != nullptr) == living.contains(handle.id));
        }
    }));
}

TEST_F(WithObjects, ACopyTakesTheStateAndNotThePlaceInTheScene) {
    auto& first = objects.spawn<Thing>();
    first.updates = 7;
    auto& second = objects.spawn<Thing>(first);
    const Handle<Thing> handle = handle_of(first);
    first = Thing();
    EXPECT_EQ(std::pair(first.updates, second.updates), std::pair(0, 7));
    EXPECT_EQ(objects.get(handle), &first);
    EXPECT_EQ(objects.get(handle_of(second)), &second);
}

TEST_F(WithObjects, AskingForASceneTooEarlyOrForTheWrongOneIsNamed) {
    EXPECT_TRUE(fails([&] { objects.spawn<Hasty>(); }, {"while it is constructed", "`init`"}));
    objects.spawn<Stray>();
    EXPECT_TRUE(fails([&] { stage.tick(); }, {"Stray is not in a scene", "Cave"}));
}

TEST_F(WithObjects, ATypeThatIsNotListedIsNamed) {
    EXPECT_TRUE(fails([&] { objects.spawn<Renamed>(); }, {"Thing is not among", "SceneGame<"}));
    EXPECT_TRUE(fails([] { Scenes::of<Thing, Renamed>(); }, {"two", "stable_name"}));
}

TEST_F(WithObjects, ARenamedTypeKeepsItsStateAndARemovedOneIsDropped) {
    const Handle<> kept = objects.spawn<Thing>().handle();
    const Handle<> dropped = objects.spawn<Special>().handle();
    stage.tick(4);
    std::string archive;
    host::ArchiveWriter().store(host::fields_of(game), archive);

    SceneGame<Field, Renamed> next;
    host::restore(archive, host::fields_of(next));
    Objects& restored = next.scenes.find<Field>()->objects();
    EXPECT_EQ(restored.get(Handle<Renamed>{kept.id})->updates, 3);
    EXPECT_EQ(restored.get(dropped), nullptr);
    EXPECT_NE(restored.spawn<Renamed>().handle(), dropped);
}

TEST(Timer, RunsOutOnTheExactTickAtAnyRate) {
    EXPECT_TRUE(rc::check([] {
        const int rate = *rc::gen::inRange(1, 1001);
        const int seconds = *rc::gen::inRange(1, 10);
        Timer once = Timer::after(float(seconds));
        Timer often = Timer::every(0.25F);
        int times = 0;
        for (int tick = 1; tick <= rate * seconds + 1; ++tick) {
            RC_ASSERT(once.advance(1.0F / float(rate)) == int(tick == rate * seconds));
            times += tick <= rate * seconds ? often.advance(1.0F / float(rate)) : 0;
        }
        RC_ASSERT(times == 4 * seconds);
        RC_ASSERT(!once.running());
    }));
}

} // namespace
} // namespace tenon::test
