#include "core/input/normaliser.hpp"

#include "core/events/built_in.hpp"

#include <algorithm>
#include <cmath>

namespace tenon::host {
namespace {

template <class Enum> bool is_known(Enum value) {
    return !name_of(value).empty();
}

template <class Enum> size_t index(Enum value) {
    return static_cast<size_t>(value);
}

/// Far beyond any screen, and small enough that sums stay finite. False for NaN.
bool is_sane(Vec2 vector) {
    constexpr float limit = 1e9F;
    return std::abs(vector.x) <= limit && std::abs(vector.y) <= limit;
}

/// Turns -0 into 0, which libraries' sign changes would otherwise leave in traces.
Vec2 tidy(Vec2 vector) {
    return vector + Vec2{};
}

} // namespace

bool is_usable(const Resized& size) {
    const auto [low, high] =
        std::minmax({size.width, size.height, size.pixel_width, size.pixel_height});
    return low >= 1 && high <= TENON_MAX_WINDOW_SIDE && size.scale > 0 && std::isfinite(size.scale);
}

template <class E> void Normaliser::emit(const E& event) {
    output_->push_input(wrap(event));
}

template <class E> void Normaliser::change(std::optional<bool>& state, bool value, const E& event) {
    if (state != value) {
        state = value;
        emit(event);
    }
}

template <class... Events> bool Normaliser::route(const tenon_event& event) {
    return ((event.type == Events::type && (on(unwrap<Events>(event)), true)) || ...);
}

void Normaliser::feed(const tenon_event& event, EventQueue& output) {
    output.clear();
    output_ = &output;
    if (find_built_in(event) != nullptr &&
        !route<KeyDown, KeyUp, Text, KeyMeaning, MouseMove, MouseDown, MouseUp, Wheel, MouseEnter,
               MouseLeave, GamepadConnected, GamepadDisconnected, GamepadDown, GamepadUp,
               GamepadAxis, FocusGained, FocusLost, Resized, Minimized, Restored>(event)) {
        output.push_input(event);
    }
}

// The keyboard.

Mods Normaliser::mods(Key ignored) const {
    Mods all;
    for (size_t key = 0; key < mods_of_held_.size(); ++key) {
        if (key != index(ignored)) {
            all.bits |= mods_of_held_[key].bits;
        }
    }
    return all;
}

void Normaliser::on(KeyDown event) {
    if (!is_known(event.key)) {
        return;
    }
    const bool repeat = keys_[index(event.key)];
    if (!repeat) {
        keys_.set(index(event.key));
        mods_of_held_[index(event.key)] = layout_.mods_of(event.key);
    }
    emit(KeyDown{event.key, repeat, mods()});
}

void Normaliser::on(KeyUp event) {
    if (keys_[index(event.key)]) {
        keys_.reset(index(event.key));
        mods_of_held_[index(event.key)] = {};
        emit(KeyUp{event.key, false, mods()});
    }
}

void Normaliser::on(Text event) {
    // The right Alt may be an AltGr that the source knows nothing of, so it never stops text.
    const Mods held = mods(Key::AltRight);
    if (is_printable(event.code_point) && !held.control() && !held.alt() && !held.meta()) {
        emit(event);
    }
}

void Normaliser::on(KeyMeaning event) {
    event.mods.bits &= TENON_MOD_SHIFT | TENON_MOD_CONTROL | TENON_MOD_ALT | TENON_MOD_META;
    event.code_point = is_printable(event.code_point) ? event.code_point : 0;
    if (is_known(event.key) && layout_.change(event)) {
        emit(event);
    }
}

// The pointer.

void Normaliser::on(MouseMove event) {
    if (event.captured) {
        if (is_sane(event.delta) && event.delta != Vec2{}) {
            emit(MouseMove{pointer_.value_or(Vec2{}), tidy(event.delta), true});
        }
    } else if (is_sane(event.position) && event.position != pointer_) {
        const Vec2 position = tidy(event.position);
        emit(MouseMove{position, position - pointer_.value_or(position)});
        pointer_ = position;
    }
}

template <class E> void Normaliser::emit_button(E event) {
    if (!event.captured) {
        pointer_ = is_sane(event.position) ? tidy(event.position) : pointer_.value_or(Vec2{});
    }
    event.position = pointer_.value_or(Vec2{});
    emit(event);
}

void Normaliser::on(MouseDown event) {
    if (is_known(event.button) && !buttons_[index(event.button)]) {
        buttons_.set(index(event.button));
        emit_button(event);
    }
}

void Normaliser::on(MouseUp event) {
    if (is_known(event.button) && buttons_[index(event.button)]) {
        buttons_.reset(index(event.button));
        emit_button(event);
        if (leaving_) {
            on(MouseLeave{});
        }
    }
}

void Normaliser::on(Wheel event) {
    if (is_sane(event.delta) && event.delta != Vec2{}) {
        emit(Wheel{tidy(event.delta)});
    }
}

void Normaliser::on(MouseEnter event) {
    leaving_ = false;
    change(hovered_, true, event);
}

void Normaliser::on(MouseLeave event) {
    leaving_ = buttons_.any();
    if (!leaving_) {
        change(hovered_, false, event);
    }
}

// Gamepads. A replay written by hand need not connect a pad before it uses it.

void Normaliser::on(GamepadConnected event) {
    if (event.pad < pads_.size() && !pads_[event.pad].connected) {
        pads_[event.pad].connected = true;
        emit(event);
    }
}

void Normaliser::on(GamepadDisconnected event) {
    if (event.pad < pads_.size() && pads_[event.pad].connected) {
        release_pad(event.pad);
        pads_[event.pad].connected = false;
        emit(event);
    }
}

void Normaliser::on(GamepadDown event) {
    if (event.pad < pads_.size() && is_known(event.button) &&
        !pads_[event.pad].buttons[index(event.button)]) {
        on(GamepadConnected{event.pad});
        pads_[event.pad].buttons.set(index(event.button));
        emit(event);
    }
}

void Normaliser::on(GamepadUp event) {
    if (event.pad < pads_.size() && is_known(event.button) &&
        pads_[event.pad].buttons[index(event.button)]) {
        pads_[event.pad].buttons.reset(index(event.button));
        emit(event);
    }
}

void Normaliser::on(GamepadAxis event) {
    if (event.pad >= pads_.size() || !is_known(event.axis) || std::isnan(event.value)) {
        return;
    }
    const float lowest = event.axis >= PadAxis::LeftTrigger ? 0 : -1;
    event.value = std::clamp(event.value, lowest, 1.0F) + 0.0F;
    if (float& value = pads_[event.pad].axes[index(event.axis)]; value != event.value) {
        on(GamepadConnected{event.pad});
        value = event.value;
        emit(event);
    }
}

void Normaliser::release_pad(uint32_t slot) {
    for (const auto& [button, name] : names<PadButton>) {
        on(GamepadUp{slot, button});
    }
    for (const auto& [axis, name] : names<PadAxis>) {
        on(GamepadAxis{slot, axis, 0});
    }
}

// The window.

void Normaliser::on(FocusGained event) {
    change(focused_, true, event);
}

void Normaliser::on(FocusLost event) {
    for (const auto& [key, name] : names<Key>) {
        on(KeyUp{key});
    }
    for (const auto& [button, name] : names<MouseButton>) {
        on(MouseUp{button, false, unchanged});
    }
    for (uint32_t slot = 0; slot < pads_.size(); ++slot) {
        release_pad(slot);
    }
    change(focused_, false, event);
}

void Normaliser::on(Resized event) {
    if (is_usable(event) && event != size_) {
        size_ = event;
        emit(event);
    }
}

void Normaliser::on(Minimized event) {
    change(minimized_, true, event);
}

void Normaliser::on(Restored event) {
    change(minimized_, false, event);
}

} // namespace tenon::host
