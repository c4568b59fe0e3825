#include "core/events/event_writer.hpp"
#include "core/input/normaliser.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <set>

namespace tenon::test {
namespace {

/// An event with its own copy of the payload.
struct Raw {
    uint32_t type;
    std::string bytes;

    explicit Raw(const tenon_event& event)
        : type(event.type), bytes(static_cast<const char*>(event.payload), event.size) {}
    [[nodiscard]] tenon_event event() const { return {type, uint32_t(bytes.size()), bytes.data()}; }
    template <class E> [[nodiscard]] E as() const { return unwrap<E>(event()); }
};

using Raws = std::vector<Raw>;

Raws normalise(const Raws& raws) {
    host::Normaliser normaliser({64, 64});
    Raws clean;
    for (host::EventQueue output; const Raw& raw : raws) {
        normaliser.feed(raw.event(), output);
        for (const host::EventQueue::Entry& entry : output) {
            clean.emplace_back(entry.event());
        }
    }
    return clean;
}

template <class... Events> Raws normalised(const Events&... events) {
    return normalise({Raw(wrap(events))...});
}

/// Few keys and values, so that they meet, and some that make no sense.
Raws any_events() {
    Raws raws;
    for (int left = *rc::gen::inRange(0, 200); left > 0; --left) {
        const auto dice = *rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<uint32_t>()));
        const Key key = std::array{Key::KeyA, Key::ShiftLeft, Key::ControlLeft, Key{3}}[dice & 3U];
        const uint8_t index = std::array{0, 1, 4, 200}[dice >> 2U & 3U];
        const float value = std::array{0.0F, 0.5F, -7.0F, NAN}[dice >> 4U & 3U];
        const bool flag = (dice & 64U) != 0;
        const auto all = [](const auto&... events) { return Raws{Raw(wrap(events))...}; };
        const Raws choices = all(
            KeyDown{key, flag}, KeyUp{key}, Text{index * 30U}, MouseMove{{value, 1}, {1, 1}, flag},
            MouseDown{MouseButton{index}, flag, {value, 2}}, MouseUp{MouseButton{index}, flag},
            Wheel{{value, 0}}, MouseEnter{}, MouseLeave{}, GamepadConnected{index},
            GamepadDisconnected{index}, GamepadDown{flag, PadButton{index}},
            GamepadUp{flag, PadButton{index}}, GamepadAxis{flag, PadAxis{index}, value},
            FocusGained{}, FocusLost{}, Resized{index, 64}, Minimized{}, Restored{},
            KeyMeaning{key, {index}, U'x'});
        raws.push_back(choices[(dice >> 8U) % choices.size()]);
    }
    return raws;
}

/// The control that an event presses or releases, and which it does.
std::optional<std::pair<int, bool>> switch_of(const Raw& raw) {
    switch (raw.type) {
    case KeyDown::type:
    case KeyUp::type: return {{int(raw.as<KeyDown>().key), raw.type == KeyDown::type}};
    case MouseDown::type:
    case MouseUp::type: return {{1000 + int(raw.as<MouseUp>().button), raw.type != MouseUp::type}};
    case GamepadDown::type:
    case GamepadUp::type: {
        const auto [pad, button] = raw.as<GamepadUp>();
        return {{2000 + 100 * pad + int(button), raw.type == GamepadDown::type}};
    }
    default: return std::nullopt;
    }
}

TEST(Normaliser, PressesAndReleasesPairUpAndNothingOutlastsFocus) {
    EXPECT_TRUE(rc::check([] {
        Raws raws = any_events();
        raws.emplace_back(wrap(FocusLost{}));
        std::set<int> held;
        for (const Raw& event : normalise(raws)) {
            if (const auto change = switch_of(event)) {
                const auto [control, down] = *change;
                const bool repeat = event.type == KeyDown::type && event.as<KeyDown>().repeat;
                const bool changed = down ? held.insert(control).second : held.erase(control) == 1;
                RC_ASSERT(changed != repeat);
            }
            RC_ASSERT(event.type != FocusLost::type || held.empty());
        }
        RC_ASSERT(held.empty());
    }));
}

TEST(Normaliser, NormalisingTwiceChangesNothing) {
    const auto lines = [](const Raws& events) {
        const host::EventTypes types;
        std::string all;
        for (std::string line; const Raw& raw : events) {
            host::format_event(line, 0, *types.find(raw.type), raw.event());
            all += line;
        }
        return all;
    };
    EXPECT_TRUE(rc::check([&] {
        const Raws once = normalise(any_events());
        RC_ASSERT(lines(normalise(once)) == lines(once));
    }));
}

TEST(Normaliser, ModifiersAreTheStateAfterTheEvent) {
    const Raws events = normalised(KeyDown{Key::ShiftLeft}, KeyDown{Key::ShiftRight},
                                   KeyUp{Key::ShiftLeft}, KeyUp{Key::ShiftRight});
    EXPECT_TRUE(events.at(0).as<KeyDown>().mods.shift());
    EXPECT_TRUE(events.at(2).as<KeyUp>().mods.shift());
    EXPECT_FALSE(events.at(3).as<KeyUp>().mods.shift());
}

TEST(Normaliser, TextHasNoControlCharactersAndNoShortcuts) {
    EXPECT_EQ(normalised(Text{U'\b'}, Text{0x7F}, Text{0xD800}).size(), 0U);
    EXPECT_EQ(normalised(KeyDown{Key::ControlLeft}, Text{U'c'}).size(), 1U);
    EXPECT_EQ(normalised(KeyDown{Key::AltRight}, Text{U'@'}).size(), 2U);
}

TEST(Normaliser, ADragLeavesTheWindowOnlyAfterItsRelease) {
    const Raws events = normalised(MouseEnter{}, MouseDown{}, MouseLeave{}, MouseUp{});
    EXPECT_EQ(events.at(2).type, MouseUp::type);
    EXPECT_EQ(events.at(3).type, MouseLeave::type);
}

} // namespace
} // namespace tenon::test
