// Saves, actions, audio and the network.

#include "jobs.hpp"

#include <tenon/audio.hpp>
#include <tenon/net.hpp>
#include <tenon/storage.hpp>

#include <deque>
#include <list>
#include <set>
#include <unordered_map>
#include <variant>

namespace sweep {
namespace {

struct Numbers {
    std::vector<uint32_t> all;

    void add(uint32_t number) { all.push_back(number); }
    void fields(Fields& keep) { keep("all", all); }
};

struct Item {
    Vec2 place;
    std::optional<uint32_t> owner;
    std::variant<uint32_t, std::string> label;

    void fields(Fields& keep) { keep("place", place), keep("owner", owner), keep("label", label); }
};

struct Containers {
    std::vector<Item> all;
    std::deque<std::array<uint32_t, 2>> deque;
    std::list<std::pair<uint32_t, bool>> list;
    std::set<uint32_t> set;
    std::map<std::string, uint32_t> map;
    std::unordered_map<uint32_t, uint32_t> hashed;
    std::vector<bool> bits;

    void add(uint32_t number) {
        all.push_back({{1, 2}, number, std::to_string(number)});
        deque.push_back({number, number});
        list.emplace_back(number, true);
        set.insert(number);
        map[std::to_string(number)] = hashed[number] = number;
        bits.push_back(true);
    }

    void fields(Fields& keep) {
        keep("all", all), keep("deque", deque), keep("list", list), keep("set", set);
        keep("map", map), keep("hashed", hashed), keep("bits", bits);
    }
};

template <class Save> struct Saving : Game {
    Save save;

    void init(Tick& tick) override {
        for (uint32_t left = count_of(tick); left > 0; --left) {
            save.add(left);
        }
    }

    void update(Tick& tick) override {
        expect(Storage(tick.host).save("slot", save).done, "a save failed");
    }
};

template <class Save> struct Loading : Saving<Save> {
    void init(Tick& tick) override {
        Saving<Save>::init(tick);
        Saving<Save>::update(tick);
    }

    void update(Tick& tick) override {
        this->save.all.clear();
        Storage(tick.host).load("slot", this->save);
        expect(this->save.all.size() == count_of(tick), "a load failed");
    }
};

struct Listing : Game {
    void update(Tick& tick) override {
        expect(Storage(tick.host).names().size() == count_of(tick), "slots are missing");
    }
};

/// Of the files or actions that the benchmark has written.
struct Named : Game {
    std::vector<std::string> names;

    void init(Tick& tick) override {
        while (names.size() < count_of(tick)) {
            names.push_back("n" + std::to_string(names.size()));
        }
    }
};

struct Polling : Named {
    void update(Tick& tick) override {
        for (const std::string& name : names) {
            expect(tick.input.pressed(name.c_str()), "an action missed its key");
        }
    }
};

struct Rebinding : Named {
    void update(Tick& tick) override {
        for (const std::string& name : names) {
            tick.input.bind(name.c_str(), {"KeyJ", "pad:west"});
        }
        const Storage storage(tick.host);
        expect(storage.save_bindings() && storage.load_bindings(), "bindings were lost");
    }
};

struct SoundLoading : Named {
    void update(Tick& tick) override {
        for (const std::string& name : names) {
            Audio(tick.host).load(name);
        }
    }
};

struct SoundPlaying : Game {
    void update(Tick& tick) override {
        for (uint32_t left = count_of(tick); left > 0; --left) {
            Audio(tick.host).play("n0");
        }
    }
};

/// Sends itself `count` messages or transfers of this size, and quits when the last has come.
template <size_t Size> struct Sending : Game {
    std::string bytes = std::string(Size, 'x');
    Link link{};
    size_t sent = 0;
    size_t arrived = 0;

    void init(Tick& tick) override { Net(tick.host).listen(); }

    void on_event(Event& event) override {
        event.dispatch<NetListening>([&](const NetListening& server) {
            link = Net(event.tick().host).connect(server.address);
        });
        event.dispatch<NetMessage>([&](const NetMessage& it) { arrived += it.bytes.size(); });
        event.dispatch<NetPiece>([&](const NetPiece& it) { arrived += it.bytes.size(); });
        expect(!event.is<NetDisconnected>(), "the link ended");
    }

    void update(Tick& tick) override {
        const size_t total = count_of(tick) * Size;
        for (; link != Link{} && sent < total && sent < arrived + 1000 * size_t{32}; sent += Size) {
            const Net net(tick.host);
            Size > TENON_NET_MAX_RELIABLE ? net.transfer(link, bytes) : net.send(link, bytes);
        }
        if (arrived == total) {
            tick.host.quit();
        }
    }
};

/// Opens `count` links to itself, and quits when a message has gone to and fro 100 times a link.
struct Rallying : Game {
    uint32_t arrived = 0;

    void init(Tick& tick) override { Net(tick.host).listen(count_of(tick)); }

    void on_event(Event& event) override {
        const Net net(event.tick().host);
        event.dispatch<NetListening>([&](const NetListening& server) {
            for (uint32_t left = count_of(event.tick()); left > 0; --left) {
                net.send(net.connect(server.address), "ball");
            }
        });
        event.dispatch<NetMessage>(
            [&](const NetMessage& it) { net.send(it.link, it.bytes), ++arrived; });
        expect(!event.is<NetDisconnected>(), "a link ended");
    }

    void update(Tick& tick) override {
        if (arrived >= 200 * count_of(tick)) {
            tick.host.quit();
        }
    }
};

} // namespace

Jobs service_jobs() {
    return {{"save-numbers", make<Saving<Numbers>>},
            {"load-numbers", make<Loading<Numbers>>},
            {"save-containers", make<Saving<Containers>>},
            {"load-containers", make<Loading<Containers>>},
            {"list-slots", make<Listing>},
            {"actions", make<Polling>},
            {"rebind", make<Rebinding>},
            {"load-sounds", make<SoundLoading>},
            {"play-sounds", make<SoundPlaying>},
            {"net-links", make<Rallying>},
            {"net-small", make<Sending<32>>},
            {"net-large", make<Sending<TENON_NET_MAX_RELIABLE>>},
            {"net-transfers", make<Sending<1U << 20U>>}};
}

} // namespace sweep
