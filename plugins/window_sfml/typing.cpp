#include "typing.hpp"

#include <SFML/System/Utf.hpp>

#include <clocale>

#include <X11/Xutil.h>

namespace tenon::sfml {

void Typing::press(XEvent& event, Sink sink) {
    if (!std::exchange(loaded_, true)) {
        load_sequences();
    }
    KeySym wide_symbol = NoSymbol;
    XLookupString(&event.xkey, nullptr, 0, &wide_symbol, nullptr);
    const auto symbol = static_cast<xkb_keysym_t>(wide_symbol);
    if (sequence_ && xkb_compose_state_feed(sequence_.get(), symbol) == XKB_COMPOSE_FEED_IGNORED) {
        return;
    }
    const auto status =
        sequence_ ? xkb_compose_state_get_status(sequence_.get()) : XKB_COMPOSE_NOTHING;
    if (status == XKB_COMPOSE_COMPOSED) {
        std::array<char, 256> buffer{};
        xkb_compose_state_get_utf8(sequence_.get(), buffer.data(), buffer.size());
        const std::string_view text = buffer.data();
        for (const auto* at = text.begin(); at != text.end();) {
            sf::Uint32 code_point = 0;
            at = sf::Utf8::decode(at, text.end(), code_point);
            sink.push(Text{code_point});
        }
    } else if (const char32_t typed = xkb_keysym_to_utf32(symbol);
               status == XKB_COMPOSE_NOTHING && typed != 0 &&
               (event.xkey.state & ControlMask) == 0) {
        sink.push(Text{typed});
    }
}

void Typing::load_sequences() {
    const std::unique_ptr<xkb_context, void (*)(xkb_context*)> context(
        xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES), xkb_context_unref);
    xkb_context_set_log_level(context.get(), XKB_LOG_LEVEL_CRITICAL);
    if (xkb_compose_table* table = xkb_compose_table_new_from_locale(
            context.get(), std::setlocale(LC_CTYPE, nullptr), XKB_COMPOSE_COMPILE_NO_FLAGS)) {
        sequence_.reset(xkb_compose_state_new(table, XKB_COMPOSE_STATE_NO_FLAGS));
        xkb_compose_table_unref(table);
    }
}

NoInputMethod::NoInputMethod() {
    XSetLocaleModifiers("@im=absent");
}

NoInputMethod::~NoInputMethod() {
    XSetLocaleModifiers("");
}

} // namespace tenon::sfml
