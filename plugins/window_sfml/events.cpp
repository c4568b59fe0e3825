#include "events.hpp"

namespace tenon::sfml {
namespace {

Vec2 point(auto x, auto y) {
    return {static_cast<float>(x), static_cast<float>(y)};
}

constexpr std::array<MouseButton, sf::Mouse::ButtonCount> buttons{
    MouseButton::Left, MouseButton::Right, MouseButton::Middle, MouseButton::Back,
    MouseButton::Forward};

} // namespace

void Events::set_cursor(Cursor cursor) {
    window_->setMouseCursorVisible(cursor == Cursor::Visible);
    wants_capture_ = cursor == Cursor::Captured;
    hold_pointer(wants_capture_ && window_->hasFocus());
}

// SFML has no relative mode, so the pointer is kept in the window and put back in its centre.
void Events::hold_pointer(bool on) {
    if (std::exchange(holding_, on) == on) {
        return;
    }
    if (on) {
        const sf::Vector2i position = sf::Mouse::getPosition(*window_);
        before_capture_ = point(position.x, position.y);
    }
    tap_.grab_pointer(on);
    warp(on ? centre() : before_capture_, true);
}

Vec2 Events::centre() const {
    return point(window_->getSize().x / 2, window_->getSize().y / 2);
}

bool Events::poll(Sink sink) {
    using Kind = X11Tap::Cause::Kind;
    for (std::optional cause = X11Tap::Cause{}; cause; cause = tap_.pass_one()) {
        if (cause->kind == Kind::KeyDown || cause->kind == Kind::KeyUp) {
            sink.push_either<KeyDown, KeyUp>(cause->kind == Kind::KeyDown, cause->key);
        }
        for (sf::Event event{}; window_->pollEvent(event);) {
            translate(event, cause->serial, sink);
        }
        if (cause->kind == Kind::Enter) {
            sink.push(MouseEnter{});
            moved(cause->position, cause->serial, sink);
        }
    }
    if (holding_ && !warp_ && pointer_ != centre()) {
        warp(centre(), false);
    }
    return std::exchange(resized_, false);
}

void Events::translate(const sf::Event& event, unsigned long serial, Sink sink) {
    switch (event.type) {
    case sf::Event::TextEntered: sink.push(Text{event.text.unicode}); break;
    case sf::Event::MouseMoved:
        moved(point(event.mouseMove.x, event.mouseMove.y), serial, sink);
        break;
    case sf::Event::MouseButtonPressed:
    case sf::Event::MouseButtonReleased:
        sink.push_either<MouseDown, MouseUp>(event.type == sf::Event::MouseButtonPressed,
                                             buttons[event.mouseButton.button], wants_capture_,
                                             point(event.mouseButton.x, event.mouseButton.y));
        break;
    case sf::Event::MouseWheelScrolled: { // MouseWheelMoved tells of the same notch again.
        const float notches = event.mouseWheelScroll.delta;
        const bool vertical = event.mouseWheelScroll.wheel == sf::Mouse::VerticalWheel;
        sink.push(Wheel{vertical ? Vec2{0, notches} : Vec2{-notches, 0}});
        break;
    }
    case sf::Event::MouseLeft: sink.push(MouseLeave{}); break;
    case sf::Event::GainedFocus:
    case sf::Event::LostFocus:
        hold_pointer(wants_capture_ && event.type == sf::Event::GainedFocus);
        sink.push_either<FocusGained, FocusLost>(event.type == sf::Event::GainedFocus);
        break;
    case sf::Event::Resized: resized_ = true; break;
    case sf::Event::Closed: sink.push(CloseRequested{}); break;
    default: break;
    }
}

void Events::moved(Vec2 position, unsigned long serial, Sink sink) {
    if (warp_ && serial >= warp_->serial) {
        pointer_ = warp_->to;
        warp_.reset();
    }
    const bool from_the_other_mode = warp_ && warp_->changes_mode;
    if (!from_the_other_mode && wants_capture_ == holding_) {
        sink.push(MouseMove{position, position - pointer_, holding_});
    }
    pointer_ = position;
}

} // namespace tenon::sfml
