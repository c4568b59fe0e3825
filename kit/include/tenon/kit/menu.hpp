// Immediate-mode menus: the game names its widgets each tick, and each tells at once what was done.
//
//     menu.slider("Volume", volume);
//     if (menu.button("Back") || menu.cancelled()) { scenes().pop(); }
//
// A widget is known by its label. End one that changes in "##" and a fixed name.
#pragma once

#include <tenon/kit/theme.hpp>
#include <tenon/tick.hpp>

#include <memory>

namespace tenon {

namespace menus {
struct State;
}

class Menu {
public:
    Menu();
    ~Menu();
    Menu(const Menu&) = delete;
    Menu& operator=(const Menu&) = delete;

    // Widgets. They stack in a column.

    void title(std::string_view text);

    /// It wraps to the menu's width.
    void label(std::string_view text, Align align = Align::Centre);
    void gap(float size);

    /// True when it is chosen.
    bool button(std::string_view label);

    // Each of these is true when its value has changed.
    bool toggle(std::string_view label, bool& on);

    /// A `step` of 0 is a twentieth of the range.
    bool slider(std::string_view label, float& value, float low = 0, float high = 1,
                float step = 0);

    /// Shows one of a range of strings, and goes through them to the left and right.
    template <class Items = std::initializer_list<std::string_view>>
    bool choice(std::string_view label, int& chosen, const Items& items) {
        return choice_of(label, chosen, Strings(items));
    }

    /// Rebinds an action: the next key, button or push of a stick replaces the first of its kind.
    bool binding(std::string_view label, const char* action);

    /// Shows `rows` of a range of strings, and scrolls. True when the selected one is chosen.
    template <class Items = std::initializer_list<std::string_view>>
    bool list(std::string_view name, int& selected, const Items& items, int rows = 5) {
        return list_of(name, selected, Strings(items), rows);
    }

    /// Edits up to `longest` characters. True when Enter ends it.
    bool text_field(std::string_view label, std::string& text, size_t longest = 64);

    // Containers. `content()` names the widgets in each.

    template <class Content> void row(Content&& content) { open(Box::Row), content(), close(); }
    template <class Content> void column(Content&& content) {
        open(Box::Column), content(), close();
    }

    /// A column that slides open: downwards, or in a row to the right.
    template <class Content> void panel(std::string_view name, bool is_open, Content&& content) {
        if (open_panel(name, is_open)) {
            content();
            close();
        }
    }

    /// Escape, or the gamepad's east button.
    [[nodiscard]] bool cancelled() const;

    /// Gives the focus to the control that is named after this call.
    void focus_here();

    /// Valid while the widgets are being named.
    [[nodiscard]] Tick& tick() const;

    // A scene calls these, as MenuScene does.

    /// Takes the presses that a menu uses.
    void on_event(Event& event);

    /// Calls `build(Menu&)` once for each thing that the player has done, and once more.
    template <class Build> void update(Tick& tick, Build&& build) {
        for (bool more = begin_tick(tick); more; more = end_pass()) {
            build(*this);
        }
    }

    /// Names the widgets and lays them out, with no input and no time passing.
    template <class Build> void refresh(Tick& tick, Build&& build) {
        begin_idle_pass(tick);
        build(*this);
        end_pass();
    }

    /// Over the rest of the frame, after the post chain.
    void draw(Canvas& canvas) const;
    void fields(Fields& keep);

    [[nodiscard]] Theme& theme();

    // What has happened in the latest update: for sounds.
    [[nodiscard]] bool focus_moved() const;
    [[nodiscard]] bool acted() const;

    /// Where the control with this label was laid out. Empty if there is none.
    [[nodiscard]] Rect area_of(std::string_view label) const;

private:
    enum class Box : uint8_t { Row, Column };

    /// A view of any range of strings that can be indexed.
    struct Strings {
        template <class Items>
        explicit Strings(const Items& all)
            : count(static_cast<int>(std::size(all))), items(&all),
              at([](const void* range, int index) {
                  return std::string_view(std::begin(*static_cast<const Items*>(range))[index]);
              }) {}

        int count;
        const void* items;
        std::string_view (*at)(const void* items, int index);
    };

    bool choice_of(std::string_view label, int& chosen, const Strings& strings);
    bool list_of(std::string_view name, int& selected, const Strings& strings, int rows);
    void open(Box box);
    bool open_panel(std::string_view name, bool is_open);
    void close();

    bool begin_tick(Tick& tick);
    void begin_idle_pass(Tick& tick);
    bool end_pass();

    std::unique_ptr<menus::State> state_;
};

} // namespace tenon
