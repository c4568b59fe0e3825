// Editing a line of UTF-8: by typing, or with a gamepad letter by letter.

#include "state.hpp"

#include <tenon/plain_text.hpp>

#include <algorithm>

namespace tenon {
namespace menus {
namespace {

class Editor {
public:
    Editor(std::string& text, size_t& caret, size_t longest)
        : text_(text), caret_(caret), longest_(longest) {
        caret_ = std::min(caret_, text_.size());
        caret_ = starts_character(text_[caret_]) ? caret_ : before(caret_);
    }

    /// As much as fits, of its first line.
    void type(std::string_view typed) {
        auto length = static_cast<size_t>(std::ranges::count_if(text_, starts_character));
        size_t taken = 0;
        while (taken < typed.size() && static_cast<uint8_t>(typed[taken]) >= ' ' &&
               (!starts_character(typed[taken]) || length++ < longest_)) {
            ++taken;
        }
        text_.insert(caret_, typed.substr(0, taken));
        caret_ += taken;
    }

    void edit(Key key) {
        if (key == Key::Backspace || key == Key::Delete) {
            const size_t end = key == Key::Delete ? after(caret_) : caret_;
            caret_ = key == Key::Delete ? caret_ : before(caret_);
            text_.erase(caret_, end - caret_);
        } else if (key == Key::Home || key == Key::End) {
            caret_ = key == Key::Home ? 0 : text_.size();
        }
    }

    /// False at the end of the text.
    bool move(bool right) {
        return std::exchange(caret_, right ? after(caret_) : before(caret_)) != caret_;
    }

    /// Turns the character after the caret into the next or the previous of a wheel.
    void spin(bool forwards) {
        constexpr std::string_view wheel =
            " ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789.:-_";
        const size_t found = wheel.find(text_[caret_]);
        const size_t at =
            (found != std::string_view::npos ? found : 0) + (forwards ? 1 : wheel.size() - 1);
        const size_t caret = caret_;
        edit(Key::Delete);
        type(wheel.substr(at % wheel.size(), 1));
        caret_ = caret;
    }

private:
    [[nodiscard]] size_t before(size_t at) const {
        while (at > 0 && !starts_character(text_[--at])) {
        }
        return at;
    }

    [[nodiscard]] size_t after(size_t at) const {
        while (at < text_.size() && !starts_character(text_[++at])) {
        }
        return at;
    }

    std::string& text_;
    size_t& caret_;
    size_t longest_;
};

/// True if it ends the editing.
bool obey(State& state, Command::Verb verb, std::string& text, size_t longest) {
    using enum Command::Verb;
    const Command& command = state.command;
    Editor editor(text, state.caret, longest);
    const bool moves_the_caret = !command.from_pad || state.spelling;
    if (verb == Accept) {
        state.spelling = command.from_pad && !state.spelling;
        state.ends_the_tick |= !state.spelling;
        return state.use() && !state.spelling;
    }
    if (verb == Type) {
        editor.type(command.text);
    } else if (verb == Edit) {
        editor.edit(command.key);
    } else if (verb == Press) {
        const Fonts& fonts = state.tick->fonts;
        const Vec2 point = state.pointer - text_start(state, state.aimed, fonts);
        state.caret = fonts.offset_at(text, point, style_of(state.theme, {}));
    } else if (verb == Cancel && state.spelling) {
        state.spelling = false;
    } else if (verb == Move && command.vector.y != 0 && state.spelling) {
        editor.spin(command.vector.y < 0);
    } else if (verb != Move || command.vector.x == 0 || !moves_the_caret ||
               (!editor.move(command.vector.x > 0) && !state.spelling)) {
        return false;
    }
    state.seconds = 0; // The caret shows at once.
    return state.use(false);
}

} // namespace

Vec2 text_start(const State& state, const Widget& field, const Fonts& fonts) {
    const Rect room = field.control(state.theme).inset(state.theme.gap);
    const size_t caret = field.id == state.focus ? std::min(state.caret, field.value.size()) : 0;
    const float x = fonts.caret(field.value, caret, style_of(state.theme, {})).x;
    return {room.x - std::max(x + 2 - room.width, 0.0F), room.centre().y};
}

} // namespace menus

bool Menu::text_field(std::string_view label, std::string& text, size_t longest) {
    menus::Widget& widget = state_->add(menus::Kind::TextField, label);
    const menus::Command::Verb verb = state_->verb_for(widget);
    const bool ended = verb != menus::Command::Verb::None && widget.id == state_->focus &&
                       menus::obey(*state_, verb, text, longest);
    widget.value = text;
    return ended;
}

} // namespace tenon
