// Replays: the header with its settings, and each event on its way to a game and into a new
// recording.

#include "core/events/event_writer.hpp"
#include "core/events/replay.hpp"
#include "core/input/actions.hpp"
#include "core/input/normaliser.hpp"
#include "fuzz/harness.hpp"

#include <tenon/envelope.hpp>

#include <nlohmann/json.hpp>

namespace tenon::fuzz {

std::vector<std::string> seeds() {
    return {
        R"({"tenon_replay": 1, "seed": 7, "tick_rate": 60, "width": 64, "height": 48, "scale": 1.5})",
        R"({"tenon_replay": 1, "pixel_width": 9, "pixel_height": 9, "dead_zone": 0.1})",
        R"({"tenon_replay": 1, "logical_width": 9, "logical_height": 9, "settings": {"a": [1, "inf"]}})",
        R"({"tenon_replay": 1, "actions": {"a": ["Space", "mouse:left", "pad1:south"]}})",
        R"({"tenon_replay": 1, "actions": {"b": {"bindings": "pad:right_x-", "dead_zone": 0.1}}})",
        R"({"tenon_replay": 1}
{"tick": 0, "type": "key_meaning", "key": "KeyQ", "text": "é", "mods": ["alt"]}
{"tick": 1, "type": "key_down", "key": "ArrowUp", "repeat": false, "mods": ["shift"]}
{"tick": 1, "type": "text", "text": "\u00e9"}
{"tick": 2, "type": "key_up", "key": "ArrowUp", "ahead": 1}
{"tick": 3, "type": "end"}
)",
        R"({"tenon_replay": 1}
{"tick": 0, "type": "mouse_move", "x": 1.5, "y": 2, "dx": 1, "dy": "nan", "captured": false}
{"tick": 0, "type": "mouse_down", "button": "left", "x": 3, "y": 4}
{"tick": 1, "type": "wheel", "dy": -1}
{"tick": 1, "type": "resized", "width": 9, "height": 9, "pixel_width": 18, "scale": 2}
{"tick": 2, "type": "focus_lost"}
)",
        R"({"tenon_replay": 1}
{"tick": 0, "type": "gamepad_down", "pad": 1, "button": "south"}
{"tick": 0, "type": "gamepad_axis", "pad": 7, "axis": "left_x", "value": -0.5}
{"tick": 1, "type": "gamepad_disconnected", "pad": 1}
{"tick": 1, "type": "file_dropped", "path": [47, 255]}
{"tick": 2, "type": "clipboard", "text": "pasted"}
)",
        R"({"tenon_replay": 1}
{"tick": 0, "type": "fact", "name": "save", "hex": "00FF", "more": true}
{"tick": 0, "type": "fact", "name": "save", "hex": "01"}
{"tick": 1, "type": "a.news/1", "pair": [1, -2], "label": "ab", "rest": [0.5, 2]}
)",
    };
}

void read(std::string_view bytes) {
    using namespace host;
    Replay replay(file_with(bytes));

    Setting settings;
    replay.header().impose_on(settings);
    const Config config(settings, "/");
    const Actions actions(config);
    const Resized size = replay.header().size(config);
    expect(is_usable(size), "a window can have its size");
    expect(nlohmann::json::accept(format_header(config, 0, size)), "the header is written as JSON");

    EventTypes types;
    constexpr auto optional = EventField::Presence::Optional;
    types.define({.id = event_id("a.news/1"),
                  .name = "a.news/1",
                  .size = 8,
                  .fields = {{"pair", TENON_FIELD_INT16, 0, optional, 2},
                             {"label", TENON_FIELD_CHAR, 4, optional, 4},
                             {"rest", TENON_FIELD_FLOAT, 8, optional, 0}},
                  .has_tail = true},
                 false);

    Normaliser normaliser(size);
    EventQueue normalised;
    std::string line;
    for (uint64_t tick = 0; tick < 16 && replay.reaches(tick); ++tick) {
        replay.recall(tick, "save");
        for (const EventQueue::Entry& entry : replay.merge(tick, {}, types)) {
            normaliser.feed(entry.event(), normalised);
            format_event(line, tick, *types.find(entry.type), entry.event());
            expect(nlohmann::json::accept(line), "an event is written as JSON");
        }
    }
}

} // namespace tenon::fuzz
