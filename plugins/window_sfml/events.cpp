#include "events.hpp"

namespace tenon::sfml {
namespace {

constexpr std::array<MouseButton, sf::Mouse::ButtonCount> buttons{
    MouseButton::Left, MouseButton::Right, MouseButton::Middle, MouseButton::Back,
    MouseButton::Forward};

void translate(const sf::Event& event, Sink sink) {
    switch (event.type) {
    case sf::Event::MouseMoved:
        sink.push(MouseMove{point(event.mouseMove.x, event.mouseMove.y)});
        break;
    case sf::Event::MouseButtonPressed:
    case sf::Event::MouseButtonReleased:
        sink.push_either<MouseDown, MouseUp>(event.type == sf::Event::MouseButtonPressed,
                                             buttons[event.mouseButton.button], false,
                                             point(event.mouseButton.x, event.mouseButton.y));
        break;
    case sf::Event::MouseWheelScrolled: { // MouseWheelMoved tells of the same notch again.
        const float notches = event.mouseWheelScroll.delta;
        const bool vertical = event.mouseWheelScroll.wheel == sf::Mouse::VerticalWheel;
        sink.push(Wheel{vertical ? Vec2{0, notches} : Vec2{-notches, 0}});
        break;
    }
    case sf::Event::GainedFocus: sink.push(FocusGained{}); break;
    case sf::Event::LostFocus: sink.push(FocusLost{}); break;
    case sf::Event::Closed: sink.push(CloseRequested{}); break;
    default: break;
    }
}

} // namespace

void Events::poll(Sink sink) {
    do {
        for (sf::Event event{}; window_->pollEvent(event);) {
            translate(event, sink);
        }
    } while (tap_.pass_one(sink));
}

} // namespace tenon::sfml
