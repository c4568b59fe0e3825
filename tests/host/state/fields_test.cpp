// Named fields, from one version of a type into another.

#include "core/state/fields.hpp"
#include "core/state/reader.hpp"
#include "core/state/writer.hpp"
#include "support/stage.hpp"

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>
#include <rapidcheck.h>

#include <bitset>
#include <deque>
#include <list>
#include <queue>
#include <unordered_map>
#include <variant>

namespace tenon::test {
namespace {

using host::fields_of;

/// As a reload stores it, with its type's defaults.
template <class T> std::string stored(T& value) {
    T fresh{};
    host::ArchiveWriter writer;
    writer.note_defaults(fields_of(fresh));
    std::string archive;
    writer.store(fields_of(value), archive);
    return archive;
}

template <class New, class Old> New reloaded(Old old) {
    New fresh{};
    host::restore(stored(old), fields_of(fresh));
    return fresh;
}

enum class Mood : uint8_t { Calm, Angry };

template <int Health> struct Monster {
    std::string name;
    int health = Health;
    Mood mood = Mood::Calm;

    void fields(Fields& keep) {
        keep("name", name);
        keep("health", health);
        keep("mood", mood);
    }
    bool operator==(const Monster&) const = default;
};

using Orc = Monster<10>;

TEST(Fields, EveryKindOfValueComesBack) {
    using Everything =
        std::tuple<bool, char, int64_t, uint64_t, double, std::u32string, std::vector<bool>,
                   std::deque<int>, std::list<std::string>, std::set<std::string>,
                   std::multimap<int, std::vector<int>>, std::array<std::string, 2>,
                   std::vector<std::vector<std::pair<int, std::string>>>>;
    EXPECT_TRUE(rc::check(
        [](const Everything& value) { RC_ASSERT(bool(reloaded<Everything>(value) == value)); }));

    std::tuple rest{glm::ivec3(1, 2, 3),
                    glm::mat3x2(1, 2, 3, 4, 5, 6),
                    glm::quat(1, 2, 3, 4),
                    Vec2{7, 8},
                    std::bitset<70>(5) << 64,
                    std::optional(Orc{"a", 1, Mood::Angry}),
                    std::variant<int, Orc>(Orc{"b"}),
                    std::queue<int>({4, 5})};
    EXPECT_TRUE(reloaded<decltype(rest)>(rest) == rest);
    EXPECT_EQ(reloaded<std::unique_ptr<Orc>>(std::make_unique<Orc>(Orc{"c"}))->name, "c");
}

TEST(Fields, AHashTableKeepsItsOrder) {
    EXPECT_TRUE(rc::check([](const std::unordered_map<int, int>& table) {
        RC_ASSERT(std::ranges::equal(reloaded<std::unordered_map<int, int>>(table), table));
    }));
}

TEST(Fields, ADamagedCountOfBucketsIsIgnored) {
    struct Holder {
        std::unordered_map<int, int> table;
        void fields(Fields& keep) { keep("table", table); }
    };
    const auto bytes_of = [](size_t count) {
        return std::string(reinterpret_cast<const char*>(&count), sizeof count);
    };
    Holder holder{{{1, 2}}};
    holder.table.rehash(5000);
    std::string archive = stored(holder);
    archive.replace(archive.find(bytes_of(holder.table.bucket_count())), sizeof(size_t),
                    bytes_of(999999));
    Holder fresh;
    host::restore(archive, fields_of(fresh));
    EXPECT_EQ(fresh.table, holder.table);
    EXPECT_LT(fresh.table.bucket_count(), 100U);
}

struct Before {
    int score = 0;
    float gone = 0;
    float speed = 1;
    float gravity = 1;
    double distance = 0;
    std::string shape;
    std::vector<Monster<10>> monsters{Orc{"first"}};

    void fields(Fields& keep) {
        keep("score", score);
        keep("gone", gone);
        keep("speed", speed);
        keep("gravity", gravity);
        keep("distance", distance);
        keep("shape", shape);
        keep("monsters", monsters);
    }
};

struct After {
    std::vector<Monster<20>> monsters{{"newer"}};
    Orc shape{"default"};
    uint8_t distance = 0;
    int added = 5;
    float gravity = 2;
    float speed = 2;
    float score = 0;

    void fields(Fields& keep) {
        keep("monsters", monsters);
        keep("shape", shape);
        keep("distance", distance);
        keep("added", added);
        keep("gravity", gravity);
        keep("speed", speed);
        keep("score", score);
    }
};

TEST(Fields, MayBeAddedRemovedReorderedAndRetyped) {
    Before before{.score = 12, .gone = 3, .distance = 1e9, .shape = "round"};
    After after;
    const host::Restoration result = host::restore(stored(before), fields_of(after));
    EXPECT_EQ(after.score, 12);
    EXPECT_EQ(after.added, 5);
    EXPECT_EQ(after.distance, 255);
    EXPECT_EQ(after.shape.name, "default");
    EXPECT_EQ(result.misfits, std::set<std::string>{"shape"});
}

TEST(Fields, AnEditedDefaultShowsWhereThePlayHasNotChangedIt) {
    Before before;
    before.speed = 7;
    EXPECT_EQ(reloaded<After>(before).speed, 7);
    EXPECT_EQ(reloaded<After>(before).gravity, 2);
    EXPECT_EQ(reloaded<After>(before).monsters.at(0).name, "newer");

    before.monsters.push_back({"hurt", 4});
    EXPECT_EQ(reloaded<After>(before).monsters,
              (std::vector<Monster<20>>{{"first", 20}, {"hurt", 4}}));
    before.monsters.clear();
    EXPECT_TRUE(reloaded<After>(before).monsters.empty());
}

TEST(Fields, ADamagedArchiveIsRefusedOrReadWithinItsBounds) {
    Before before{.score = 12, .shape = "round", .monsters = {{"a", 1}, {"b", 2}}};
    const std::string whole = stored(before);
    EXPECT_TRUE(rc::check([&] {
        std::string damaged = whole;
        const auto place = rc::gen::resize(100, rc::gen::inRange<size_t>(0, whole.size()));
        damaged[*place] = *rc::gen::arbitrary<char>();
        damaged.resize(*rc::gen::oneOf(place, rc::gen::just(whole.size())));
        After after;
        try {
            host::restore(damaged, fields_of(after));
            RC_ASSERT(after.monsters.size() <= damaged.size());
        } catch (const Error& error) {
            RC_ASSERT(error.what() == std::string("the stored fields are damaged"));
            RC_ASSERT(after.score == 0.0F);
        }
    }));
}

struct Chain {
    std::unique_ptr<Chain> next;
    void fields(Fields& keep) { keep("next", next); }
};

TEST(Fields, NestingIsLimited) {
    Chain chain;
    for (int i = 0; i < 600; ++i) {
        chain = Chain{std::make_unique<Chain>(std::move(chain))};
    }
    EXPECT_TRUE(fails([&] { stored(chain); }, {"1,000 deep", "as a list"}));
}

} // namespace
} // namespace tenon::test
