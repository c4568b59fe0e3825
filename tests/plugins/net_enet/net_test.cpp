#include "loopback.hpp"
#include "net_enet/frames.hpp"
#include "support/stage.hpp"

#include <tenon/kit/random.hpp>
#include <tenon/net.hpp>

#include <enet/enet.h>
#include <gmock/gmock.h>
#include <rapidcheck.h>

namespace tenon::test {
namespace {

using testing::HasSubstr;

/// A game in this process that notes what it hears.
struct Node {
    explicit Node(const Words& settings = {})
        : stage(script, on_loopback + Words{"net.protocol=test"} + settings),
          net(stage.now().host) {
        script.handling = [this](Event& event) {
            event.dispatch<NetListening>([&](const auto& it) { address = it.address; });
            event.dispatch<NetListenFailed>([&](const auto& it) { reason = it.reason; });
            event.dispatch<NetConnected>([&](const auto& it) { links.push_back(it.link); });
            event.dispatch<NetMessage>([&](const auto& it) { messages.emplace_back(it.bytes); });
            event.dispatch<NetProgress>([&](const auto& it) { progress.push_back(it.sent); });
            event.dispatch<NetFound>(
                [&](const auto& it) { found[std::string(it.address())] = it.advert; });
            event.dispatch<NetSearchEnded>([&](const auto&) { searched = true; });
            event.dispatch<NetPiece>([&](const NetPiece& piece) {
                (piece.offset == 0 ? transfers.emplace_back() : transfers.back()) += piece.bytes;
            });
            event.dispatch<NetDisconnected>([&](const NetDisconnected& end) {
                std::erase(links, end.link);
                cause = end.cause;
                reason = end.reason;
            });
        };
    }

    void listen(uint32_t most = 8) {
        net.listen(most);
        stage.tick();
    }

    [[nodiscard]] uint16_t port() const { return std::stoi(address.substr(address.find(':') + 1)); }

    Script script;
    Stage stage;
    Net net;
    std::string address, reason;
    std::optional<LinkEnd> cause;
    std::vector<Link> links;
    Words messages, transfers;
    std::vector<uint32_t> progress;
    std::map<std::string, std::string> found;
    bool searched = false;
};

bool until(std::initializer_list<Node*> nodes, const std::function<bool()>& happened) {
    return eventually([&] {
        std::ranges::for_each(nodes, [](Node* node) { node->stage.tick(); });
        return happened();
    });
}

struct Network : testing::Test {
    explicit Network(const Words& settings = {}) : server(settings) {
        server.listen();
        link = client.net.connect(server.address);
        EXPECT_TRUE(both([&] { return !client.links.empty() && !server.links.empty(); }));
    }

    bool both(const std::function<bool()>& happened) { return until({&server, &client}, happened); }

    Node server;
    Node client;
    Link link;
};

TEST(NetService, OpensNoSocketUntilAskedAndClosesItAfterwards) {
    const int before = count_sockets(getpid());
    Node node;
    node.net.advertise("not yet");
    node.stage.tick(3);
    EXPECT_EQ(count_sockets(getpid()), before);
    node.net.advertise("");
    node.listen();
    EXPECT_EQ(count_sockets(getpid()), before + 1);
    node.net.stop_listening();
    EXPECT_EQ(count_sockets(getpid()), before);
}

TEST_F(Network, DeliversReliableMessagesInOrderAndThenTheReasonForLeaving) {
    Words sent{"", std::string(TENON_NET_MAX_RELIABLE, 'x'), std::string("a\0b", 3)};
    for (int i = 0; i < 500; ++i) {
        sent.push_back(std::to_string(i));
    }
    std::ranges::for_each(sent, [&](const std::string& each) { client.net.send(link, each); });
    client.net.disconnect(link, "Tea\x1b time");
    client.net.send(link, "too late");
    ASSERT_TRUE(both([&] { return server.cause && client.cause; }));
    EXPECT_TRUE(server.messages == sent);
    EXPECT_EQ(server.reason, "Tea time");
    EXPECT_EQ(server.cause, LinkEnd::ClosedThere);
    EXPECT_EQ(client.cause, LinkEnd::ClosedHere);
}

TEST_F(Network, DeliversUnreliableMessagesAndThoseSentBeforeConnecting) {
    const std::string longest(TENON_NET_MAX_UNRELIABLE, 'u');
    ASSERT_TRUE(both([&] {
        server.net.send(server.links[0], longest, Delivery::Unreliable);
        return !client.messages.empty();
    }));
    EXPECT_EQ(client.messages[0], longest);

    client.net.send(client.net.connect(" localhost:" + std::to_string(server.port())), "early");
    ASSERT_TRUE(both([&] { return !server.messages.empty(); }));
    EXPECT_EQ(server.messages, Words{"early"});
}

TEST_F(Network, CarriesLargeTransfersInTurnWithProgressWhileMessagesOvertakeThem) {
    Random random(7);
    std::string large(3000001, '\0');
    std::ranges::generate(large, [&] { return static_cast<char>(random.bits()); });
    const Words sent{large, "", large.substr(0, 16384)};
    std::ranges::for_each(sent, [&](const std::string& each) { client.net.transfer(link, each); });
    client.net.send(link, "urgent");
    ASSERT_TRUE(both([&] { return !server.messages.empty(); }));
    EXPECT_LT(server.transfers.empty() ? 0 : server.transfers[0].size(), large.size());

    ASSERT_TRUE(
        both([&] { return server.transfers.size() == 3 && client.progress.back() == 16384; }));
    EXPECT_TRUE(server.transfers == sent);
    const auto whole = std::ranges::find(client.progress, large.size());
    ASSERT_NE(whole, client.progress.end());
    EXPECT_GT(whole - client.progress.begin(), 10);
    EXPECT_TRUE(std::is_sorted(client.progress.begin(), whole));
}

TEST_F(Network, RefusesWhatIsOverALimitAtOnce) {
    const Net net = client.net;
    EXPECT_TRUE(fails([&] { net.send(link, std::string(65537, 'x')); }, {"65536", "transfer"}));
    EXPECT_TRUE(
        fails([&] { net.send(link, std::string(1201, 'x'), Delivery::Unreliable); }, {"1200"}));
    EXPECT_TRUE(fails([&] { net.transfer(link, std::string((64 << 20) + 1, 'x')); }, {"parts"}));
    EXPECT_TRUE(fails([&] { net.advertise(std::string(257, 'x')); }, {"256"}));
    EXPECT_TRUE(fails([&] { net.listen(0); }, {"1 to 1024"}));
    EXPECT_TRUE(fails([] { const Node node({"net.address=here"}); }, {"net.address", "127.0.0.1"}));

    for (int i = 0; i < 200; ++i) {
        net.send(link, std::string(65536, 'x'));
    }
    client.stage.tick();
    EXPECT_THAT(client.reason, HasSubstr("cannot keep up"));
}

TEST(NetService, TellsACallerWhyItIsRefused) {
    Node server;
    server.listen(1);
    Node first;
    first.net.connect(server.address);
    ASSERT_TRUE(until({&server, &first}, [&] { return !first.links.empty(); }));
    const auto reason = [&](const std::string& address, const Words& settings = {}) {
        Node caller(settings);
        caller.net.connect(address);
        until({&server, &first, &caller}, [&] { return caller.cause.has_value(); });
        return caller.reason;
    };
    EXPECT_THAT(reason(server.address), HasSubstr("full"));
    EXPECT_THAT(reason(server.address, {"net.protocol=other"}), HasSubstr("another game"));
    for (const char* wrong : {"", "127.0.0.1:", "127.0.0.1:65536", "127.0.1:5", "a b:5", "::1"}) {
        EXPECT_THAT(reason(wrong), HasSubstr("is not an address"));
    }
    EXPECT_FALSE(server.cause);

    Node second({"net.port=" + std::to_string(server.port())});
    second.listen();
    EXPECT_THAT(second.reason, HasSubstr("already in use"));
}

TEST(NetService, EndsALinkThatItNeverMade) {
    Node node;
    node.net.send(Link{41}, "from before a crash");
    node.stage.tick();
    EXPECT_EQ(node.cause, LinkEnd::Unreachable);
}

TEST(NetService, TimesOutOnSilence) {
    const LoopbackSocket deaf;
    Node server;
    server.listen();
    Node lonely({"net.timeout=1"});
    Node client({"net.timeout=2"});
    client.net.connect(server.address);
    ASSERT_TRUE(until({&server, &client}, [&] { return !client.links.empty(); }));
    lonely.net.connect("127.0.0.1:" + std::to_string(deaf.port()));
    ASSERT_TRUE(until({&lonely, &client}, [&] { return lonely.cause && client.cause; }));
    EXPECT_EQ(lonely.cause, LinkEnd::Unreachable);
    EXPECT_EQ(client.cause, LinkEnd::TimedOut);
}

TEST(NetService, FindsEachServerOfThisGameThatAdvertises) {
    const LoopbackSocket reserved;
    const Words port{"net.discovery_port=" + std::to_string(reserved.port())};
    Node one(port);
    Node two(port);
    Node hidden(port);
    Node other(port + Words{"net.protocol=other"});
    Node seeker(port);
    one.net.advertise("one");
    std::ranges::for_each(std::array{&one, &two, &hidden, &other}, [](Node* it) { it->listen(); });
    two.net.advertise(std::string(256, '2'));
    other.net.advertise("other");
    seeker.net.search();
    ASSERT_TRUE(until({&one, &two, &hidden, &other, &seeker}, [&] { return seeker.searched; }));
    EXPECT_EQ(seeker.found, (std::map<std::string, std::string>{
                                {one.address, "one"}, {two.address, std::string(256, '2')}}));
}

struct GuardedNetwork : Network {
    GuardedNetwork() : Network({"net.max_rate=10"}) {}

    /// Sends packets as no Tenon would, and gives the reason that comes back.
    std::string reason_for(const Words& packets, uint8_t channel = 0) {
        const ENetAddress here{htonl(INADDR_LOOPBACK), 0};
        const ENetAddress there{here.host, server.port()};
        const std::unique_ptr<ENetHost, decltype(&enet_host_destroy)> host(
            enet_host_create(&here, 1, 3, 0, 0), enet_host_destroy);
        ENetPeer* const peer = enet_host_connect(host.get(), &there, 3, net::signature_of("test"));
        std::string reason;
        both([&] {
            for (ENetEvent event; enet_host_service(host.get(), &event, 0) > 0;) {
                if (event.type != ENET_EVENT_TYPE_RECEIVE) {
                    continue;
                }
                const auto frame = decode<net::Frame>(
                    {reinterpret_cast<const char*>(event.packet->data), event.packet->dataLength});
                enet_packet_destroy(event.packet);
                if (const auto* goodbye = std::get_if<net::Goodbye>(&frame)) {
                    reason = goodbye->reason;
                    continue;
                }
                for (const std::string& bytes : packets) {
                    enet_peer_send(
                        peer, channel,
                        enet_packet_create(bytes.data(), bytes.size(), ENET_PACKET_FLAG_RELIABLE));
                }
            }
            return !reason.empty();
        });
        return reason;
    }
};

TEST_F(GuardedNetwork, DropsAPeerThatBreaksTheRulesWithAReasonAndNoOther) {
    using net::Frame;
    const LoopbackSocket noise;
    noise.send(server.port(), std::string(9000, '\xFF'));
    noise.send(server.port(), "x");
    EXPECT_THAT(reason_for({""}), HasSubstr("cut short"));
    EXPECT_THAT(reason_for({"\x7F"}), HasSubstr("unknown kind"));
    EXPECT_THAT(reason_for({encode<Frame>(net::Message{std::string(65537, 'x')})}),
                HasSubstr("64 KiB"));
    EXPECT_THAT(reason_for({encode<Frame>(net::Piece{1U << 30U, "x"})}, 2), HasSubstr("64 MiB"));
    EXPECT_THAT(reason_for({encode<Frame>(net::Piece{1, "xy"})}, 2), HasSubstr("does not fit"));
    EXPECT_THAT(reason_for({encode<Frame>(net::Goodbye{"\x1B[2J"})}), HasSubstr("not plain"));
    EXPECT_TRUE(server.messages.empty());
    EXPECT_THAT(reason_for(Words(400, encode<Frame>(net::Message{}))), HasSubstr("10 a second"));
    EXPECT_EQ(server.cause, LinkEnd::BrokeRules);

    client.net.send(link, "still here");
    EXPECT_TRUE(both([&] { return server.messages.back() == "still here"; }));
    EXPECT_EQ(server.links.size(), 1U);
}

TEST(NetService, ServesAGameInCWhoseRecordingReplaysWithNoSocket) {
    const Scratch folder;
    folder.write("tenon.toml", "[game]\nmodule = \"c_echo\"\n");
    const Words echo =
        tenon_program + Words{"run", folder.path(), "--window", "headless"} +
        as_options(on_loopback + Words{"net.protocol=test", "backends.renderer=null"});
    const int inherited = count_sockets(getpid());
    Process server(echo + Words{"--record", folder / "run.jsonl"});
    ASSERT_TRUE(server.says("\n"));
    const std::string log = server.err();
    const std::string address = log.substr(log.find("127."));
    Node client;
    client.net.send(client.net.connect(address), "hello");
    ASSERT_TRUE(until({&client}, [&] { return client.messages == Words{"hello"}; }));
    EXPECT_TRUE(server.stop().succeeded());
    ASSERT_TRUE(until({&client}, [&] { return client.reason == "The server has closed."; }));

    const std::string recording = read_file(folder / "run.jsonl");
    folder.write("long.jsonl",
                 recording.substr(0, recording.rfind('{')) + R"({"tick": 100000, "type": "end"})");
    const Process replay(echo + Words{"--replay", folder / "long.jsonl"});
    EXPECT_TRUE(replay.says(address) && replay.says("hello"));
    EXPECT_LE(count_sockets(replay.id()), inherited);
}

TEST(PlainText, KeepsWholePrintableCharactersAndNothingElse) {
    EXPECT_EQ(plain_text("Zoë 世界 🙂", 99), "Zoë 世界 🙂");
    EXPECT_EQ(plain_text("世界", 5), "世");
    EXPECT_EQ(plain_text("a\n\x7F\xC2\x9B\xC0\xAF\xED\xA0\x80\xF4\x90\x80\x80\xE4z", 99), "az");
    EXPECT_TRUE(rc::check([](const std::string& noise, uint8_t longest) {
        const std::string plain = plain_text(noise, longest);
        RC_ASSERT(plain.size() <= longest && plain_text(plain, longest) == plain);
    }));
}

} // namespace
} // namespace tenon::test
