// The world, the protocol and the server, with no network.

#include "exercise.hpp"
#include "picture/landscape.hpp"
#include "picture/mesher.hpp"
#include "support/stage.hpp"

#include <tenon/kit/random.hpp>

#include <gmock/gmock.h>
#include <rapidcheck.h>

namespace voxels::test {
namespace {

using tenon::encode;
using testing::HasSubstr;

Cell any_cell(tenon::Random& random, Cell limit) {
    return {random.below(limit.x), random.below(limit.y), random.below(limit.z)};
}

/// Brings the stranger as far as playing, and gives the reason if `messages` then get it dropped.
std::string reason_for(Table& table, const std::vector<std::string>& messages, bool joins = true) {
    table.server.admit(Table::stranger);
    if (joins) {
        table.server.receive(Table::stranger, encode<ToServer>(Hello{"Bo"}));
        table.server.receive(Table::stranger, encode<ToServer>(Ready{}));
    }
    for (const std::string& message : messages) {
        table.server.receive(Table::stranger, message);
    }
    Server copy = table.server;
    table.deliver();
    for (const Letter& letter : copy.update(0)) {
        if (letter.kind == Letter::Kind::Goodbye) {
            return letter.bytes;
        }
    }
    return "";
}

TEST(VoxelDecoder, AcceptsExactlyOrRefusesWhateverItIsGiven) {
    EXPECT_TRUE(rc::check([](const std::string& noise) { exercise(noise); }));
    const std::string visit = sample_conversation();
    tenon::Random random(7);
    for (int round = 0; round < 1000; ++round) {
        std::string bytes = visit;
        for (int change = 0; change <= round % 4; ++change) {
            bytes[random.below(bytes.size())] = static_cast<char>(random.bits());
        }
        exercise(bytes);
    }
}

TEST(VoxelDecoder, RefusesEveryMessageThatIsCutShortOrPadded) {
    EXPECT_TRUE(rc::check([](uint32_t id, const std::string& noise, uint64_t seed) {
        tenon::Random random(seed);
        const std::string name = "é" + tenon::plain_text(noise, longest_name - 2);
        const Move move{id, {Point(any_cell(random, {512, 64, 512})), random.between(-3, 3)}};
        const Edit edit{any_cell(random, {512, 64, 512}), Block::Sand};
        const auto check = [](const auto& message) {
            using Message = std::remove_cvref_t<decltype(message)>;
            const std::string bytes = encode(message);
            RC_ASSERT(encode(tenon::decode<Message>(bytes)) == bytes);
            RC_ASSERT_THROWS_AS(tenon::decode<Message>(bytes + '\0'), BadMessage);
            for (size_t size = 0; size < bytes.size(); ++size) {
                RC_ASSERT_THROWS_AS(tenon::decode<Message>(bytes.substr(0, size)), BadMessage);
            }
        };
        std::ranges::for_each(std::vector<ToServer>{Hello{name}, Ready{}, move, edit}, check);
        std::ranges::for_each(std::vector<ToClient>{Welcome{id}, Joined{id, name}, Left{id, name},
                                                    Checkpoint{id, seed}, Edits{{edit, edit}},
                                                    Sightings{{{id, move}}}},
                              check);
    }));
}

TEST(VoxelServer, DropsThePeerOfABadMessageWithAReasonAndNothingElse) {
    const std::string edit = encode<ToServer>(Edit{{8, 40, 8}, Block::Sand});
    const std::vector<std::tuple<std::string, bool, std::vector<std::string>>> cases{
        {"different versions", false, {encode<ToServer>(Hello{"Bo", 2})}},
        {"too long", false, {encode<ToServer>(Hello{std::string(33, 'x')})}},
        {"not plain", false, {encode<ToServer>(Hello{"a\nb"})}},
        {"not plain", false, {encode<ToServer>(Hello{"\xC0\xAF"})}},
        {"empty", false, {encode<ToServer>(Hello{""})}},
        {"out of turn", false, {edit}},
        {"out of turn", true, {encode<ToServer>(Ready{})}},
        {"cut short", true, {edit.substr(0, 4)}},
        {"cut short", true, {""}},
        {"longer than", true, {edit + std::string(60000, 'x')}},
        {"unknown kind", true, {"\x09"}},
        {"out of range", true, {encode<ToServer>(Edit{{1, 1, 1}, Block{99}})}},
        {"out of range", true, {encode<ToServer>(Move{1, {{NAN, 1, 1}}})}},
        {"outside the world", true, {encode<ToServer>(Move{1, {{17, 1, 1}}})}},
        {"outside the world", true, {encode<ToServer>(Edit{{1, 64, 1}, Block::Sand})}},
        {"20 a second", true, std::vector(201, edit)},
    };
    for (const auto& [reason, joins, messages] : cases) {
        Table table;
        const World before = table.server.world();
        EXPECT_THAT(reason_for(table, messages, joins), HasSubstr(reason));
        EXPECT_EQ(table.server.guest_count(), 1U);
        EXPECT_TRUE(table.server.world() == before);
        EXPECT_TRUE(table.replica.neighbours().empty());
    }
}

TEST(VoxelServer, IgnoresEditsThatLagCouldExplainAndDropsThoseWhoNeverJoin) {
    Table table;
    const auto edit = [](Cell cell, Block block) { return encode<ToServer>(Edit{cell, block}); };
    EXPECT_EQ(reason_for(table, {encode<ToServer>(Move{1, {{8.5F, 40, 8.5F}}}),
                                 edit({8, 41, 8}, Block::Sand), edit({8, 60, 8}, Block::Sand),
                                 edit({8, 43, 8}, Block::Sand), edit({8, 43, 8}, Block::Wood),
                                 encode<ToServer>(Move{2, {{8, 1, 8}}}), edit({8, 0, 8}, {})}),
              "");
    EXPECT_EQ(table.server.checkpoint().edits, 1U);
    EXPECT_EQ(table.replica.world().at({8, 43, 8}), Block::Sand);

    table.server.admit(Link{6});
    EXPECT_EQ(table.server.update(seconds_to_greet + 1).at(0).bytes, "Joining took too long.");
}

TEST(VoxelServer, LosesNoEditThatIsMadeWhileANewcomerLoads) {
    EXPECT_TRUE(rc::check([](uint64_t seed, uint8_t before, uint8_t during) {
        tenon::Random random(seed);
        Server server(make_island(2, seed));
        Replica replica;
        const auto say = [&](uint32_t link, const ToServer& message) {
            server.admit(Link{link});
            server.receive(Link{link}, encode(message));
        };
        const auto tick = [&](int edits) {
            for (; edits > 0; --edits) { // Around where four chunks meet, so that cells repeat.
                say(2, Edit{any_cell(random, Cell(4)) + Cell{14, 24, 14}, Block(random.below(3))});
            }
            for (const auto& [to, kind, bytes] : server.update(10)) {
                if (to == Link{4} && kind == Letter::Kind::Transfer) {
                    replica.take(tenon::NetPiece{to, 0, uint32_t(bytes.size()), bytes});
                } else if (to == Link{4}) {
                    replica.take(tenon::decode<ToClient>(bytes));
                }
            }
        };
        say(2, Hello{"Ada"}), say(2, Ready{}), say(2, Move{1, {{16, 29, 16}}});
        tick(before % 200);
        say(4, Hello{"Bo"});
        tick(during % 200);
        tick(30);
        RC_ASSERT(server.checkpoint().edits > 0U);
        say(2, Edit{{16, 33, 16}, Block::Brick}), say(4, Ready{});
        tick(5);
        RC_ASSERT(replica.welcomed() && replica.world() == server.world());
    }));
}

TEST(VoxelClient, RefusesAServerThatIsWrongOrOutOfStep) {
    const auto refuses = [](const ToClient& message, const std::string& reason) {
        return tenon::test::fails([&] { Table().replica.take(message); }, {reason});
    };
    EXPECT_TRUE(refuses(Checkpoint{1, 2}, "differs"));
    EXPECT_TRUE(refuses(Edits{{{{16, 1, 1}}}}, "outside"));
    EXPECT_TRUE(refuses(Welcome{}, "second"));
    const std::string world = make_island(1, 7).pack();
    for (const std::string& bytes :
         {world.substr(0, 99), world + world, "\x21" + world.substr(1)}) {
        EXPECT_THROW(World::unpack(bytes), BadMessage);
    }
}

TEST(VoxelTrail, GlidesAtAnEvenPaceThoughMovesAreLostAndLate) {
    tenon::Random random(7);
    Trail trail;
    for (uint32_t tick = 0; tick < 600; ++tick) {
        if (tick % 3 == random.below(3) || (tick % 3 == 2 && random.below(10) > 0)) {
            trail.add({tick / 3, {{static_cast<float>(tick - tick % 3) * 0.08F, 0, 0}}});
        }
        trail.update(1.0F / 60);
        if (tick > 60) {
            EXPECT_NEAR(trail.pose(1).feet.x - trail.pose(0).feet.x, 0.08, 0.02) << tick;
        }
    }
}

TEST(VoxelBody, NeverEntersABlockOrLeavesTheWorld) {
    const World world = make_island(2, 7);
    EXPECT_TRUE(rc::check([&](uint64_t seed) {
        tenon::Random random(seed);
        Body body{.pose = spawn_pose(world, seed)};
        const Point wanted{random.between(-8, 8), 0, random.between(-8, 8)};
        const float dt = random.between(0.004F, 0.1F);
        for (int tick = 0; tick < 300; ++tick) {
            body.move(world, wanted, random.below(4) == 0, dt);
            RC_ASSERT(world.contains(body.pose.feet));
            RC_ASSERT(world.at(body.pose.feet) == Block::Air);
            RC_ASSERT(world.at(body.pose.eye()) == Block::Air);
        }
    }));
}

TEST(VoxelLandscape, MeshesAgainOnlyTheChunksThatAnEditTouchesAndMissesNone) {
    tenon::test::Script script;
    const tenon::test::Stage stage(script);
    World world = make_island(2, 7);
    Landscape landscape;
    landscape.reset(world);
    EXPECT_EQ(landscape.refresh(world, stage.now().meshes), 16U);

    const auto looks = [&] {
        std::vector<std::string> all;
        for (size_t chunk = 0; chunk < world.chunk_count(); ++chunk) {
            Surface surface;
            add_chunk(surface, world, chunk);
            all.emplace_back(reinterpret_cast<const char*>(surface.vertices.data()),
                             surface.vertices.size() * sizeof(tenon::Vertex));
        }
        return all;
    };
    for (const auto& [cell, touched] : {std::pair{Cell{8, 24, 8}, 1U},
                                        {{15, 24, 8}, 2U},
                                        {{16, 25, 16}, 4U},
                                        {{15, 16, 15}, 8U}}) {
        const std::vector<std::string> before = looks();
        world.set(cell, world.at(cell) == Block::Air ? Block::Brick : Block::Air);
        landscape.touch(world, cell);
        EXPECT_EQ(landscape.refresh(world, stage.now().meshes), touched);
        const std::vector<std::string> after = looks();
        for (size_t chunk = 0; chunk < after.size(); ++chunk) {
            const Cell corner = world.corner_of(chunk);
            const bool borders = cell == glm::clamp(cell, corner - 1, corner + chunk_size);
            EXPECT_TRUE(borders || before[chunk] == after[chunk]);
        }
        EXPECT_TRUE(before != after);
    }
}

} // namespace
} // namespace voxels::test
