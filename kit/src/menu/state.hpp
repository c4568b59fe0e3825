// What a menu knows. A pass names the widgets once, with one command, and lays them out.
#pragma once

#include "ids.hpp"

#include <tenon/kit/menu.hpp>

#include <array>
#include <map>
#include <span>

namespace tenon::menus {

enum class Kind : uint8_t {
    Column,
    Row,
    Panel,
    Title,
    Label,
    Gap,
    Item, ///< A row of a list.
    // These take the focus.
    List,
    Button,
    Toggle,
    Slider,
    Choice,
    Binding,
    TextField
};

struct Widget {
    Kind kind = Kind::Column;
    Id id = 0;        ///< An item has its list's.
    size_t end = 0;   ///< The index after the last widget in it.
    bool live = true; ///< False in a panel that is closing.
    std::string text;
    std::string value;
    Align align = Align::Centre;
    int index = 0;    ///< Of an item; for a list, how many it has.
    float amount = 0; ///< How far open, on, slid or scrolled, from 0 to 1; a gap's size.

    // Of its text. These last from pass to pass, for as long as the text and the font do.
    std::optional<float> line_width;
    std::optional<Vec2> paragraph; ///< The width that it was given, and the height that it took.

    float natural_width = 0;
    Rect area;
    Rect clip;

    void forget_measures() {
        line_width.reset();
        paragraph.reset();
    }

    [[nodiscard]] bool takes_focus() const { return live && kind >= Kind::List; }

    /// Where a labelled control shows its value.
    [[nodiscard]] Rect control(const Theme& theme) const {
        const float left = text.empty() ? theme.padding : area.width * 0.45F;
        return {area.x + left, area.y, area.width - left - theme.padding, area.height};
    }
};

/// One thing that the player has done, whatever with.
struct Command {
    enum class Verb : uint8_t {
        None,
        Move, ///< By `vector`.
        Step, ///< Through the controls in order, by `vector.y`.
        Accept,
        Cancel,
        Point, ///< These three are at `vector`.
        Press,
        Release,
        Scroll, ///< By `vector`.
        Type,   ///< `text`
        Edit,   ///< `key`
        Bind    ///< `text`
    };

    Verb verb = Verb::None;
    Vec2 vector{};
    Key key{};
    std::string text{};
    bool from_pad = false;
};

struct State {
    Theme theme;

    // Kept across a reload.
    Id focus = 0;
    Id dragged = 0;        ///< The control on which the mouse went down.
    Id listening = 0;      ///< The binding field that waits for a press...
    float patience = 0;    ///< ...for this many more seconds.
    bool spelling = false; ///< A gamepad is editing the text field.
    size_t caret = std::string::npos;
    float scroll = 0;
    float seconds = 0;
    Vec2 pointer;
    Vec2 stick;                  ///< The direction that the gamepad holds...
    float stick_wait = 0;        ///< ...and the seconds until it repeats.
    std::map<Id, float> amounts; ///< How far each panel is open, and each list's first row.

    // Of this tick.
    Tick* tick = nullptr;
    uint64_t tick_number = 0;
    std::vector<Command> commands;
    size_t next_command = 0;
    bool focus_moved = false;
    bool acted = false;

    // Of this pass.
    Command command;
    float dt = 0;  ///< Time passes in just one pass of a tick.
    Id target = 0; ///< The control that the command is for, until one has used it.
    Widget aimed;  ///< What lay under the pointer, as it was laid out before.
    bool ends_the_tick = false;
    bool focus_here = false;
    bool follows_focus = true; ///< Layout scrolls to it.
    std::vector<size_t> open;
    Ids ids;

    /// The first `count` are this pass's. The rest keep their memory for the next.
    std::vector<Widget> pool;
    size_t count = 0;
    std::array<float, 2> sample_widths{}; ///< They change with the font or its sizes.

    [[nodiscard]] std::span<Widget> widgets() { return {pool.data(), count}; }
    [[nodiscard]] std::span<const Widget> widgets() const { return {pool.data(), count}; }
    [[nodiscard]] const Widget* focused() const;

    /// It is known by its label, or by the end of that from "##".
    Widget& add(Kind kind, std::string_view label);

    /// With a text that may be the player's, in which "##" means nothing.
    Widget& add(Kind kind, std::string_view name, std::string_view text);

    /// The command's verb if it is for this widget, and otherwise None.
    [[nodiscard]] Command::Verb verb_for(const Widget& widget) const;

    /// Whether the widget is chosen: accepted, or clicked.
    [[nodiscard]] bool chooses(const Widget& widget) const;

    /// Notes that the command has had an effect, if it has.
    bool use(bool effective = true);

    void give_focus(Id id);

    /// Drops the commands of any earlier tick, in which the menu stood still.
    void enter_tick(uint64_t number);
};

/// Repeats the direction that a gamepad holds.
void repeat_stick(State& state, float dt);

/// Decides which control the command is for.
void aim(State& state);

/// Does what no control has done with the command.
void navigate(State& state);

void lay_out(State& state);

/// The style of a control's text, placed by its left edge and its middle.
inline TextStyle style_of(const Theme& theme, Color color, float origin_x = 0) {
    return {
        .size = theme.text_size, .color = color, .font = theme.font, .origin = {origin_x, 0.5F}};
}

TextStyle paragraph_style(const Theme& theme, const Widget& widget);

/// Where a text field's text starts, once it is slid to keep its caret in view.
Vec2 text_start(const State& state, const Widget& field, const Fonts& fonts);

} // namespace tenon::menus
