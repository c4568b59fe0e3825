#include "core/events/event_writer.hpp"

#include "core/input/modifiers.hpp"
#include "core/names.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <span>

namespace tenon::host {
namespace {

using Bytes = std::span<const char>;

template <class T> T read(Bytes bytes) {
    T value{};
    std::memcpy(&value, bytes.data(), sizeof(T));
    return value;
}

void append_text(std::string& line, std::string_view text) {
    const auto plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
    if (std::ranges::all_of(text, plain)) { // Names, on every line: spare them an allocation.
        line.append("\"").append(text).append("\"");
        return;
    }
    try {
        line += nlohmann::json(text).dump();
    } catch (const nlohmann::json::type_error&) {
        // A path need not be UTF-8, and as numbers its bytes survive.
        line += nlohmann::json(std::vector<uint8_t>(text.begin(), text.end())).dump();
    }
}

void append_number(std::string& line, uint32_t kind, Bytes bytes) {
    with_field_type(kind, [&]<class T>(T /*zero*/) {
        const auto out = std::back_inserter(line);
        if constexpr (std::is_same_v<T, bool>) {
            line += bytes[0] != 0 ? "true" : "false";
        } else if (const T value = read<T>(bytes); std::isfinite(value)) {
            fmt::format_to(out, "{}", value);
        } else {
            fmt::format_to(out, "\"{}\"", value);
        }
    });
}

void append_mods(std::string& line, Mods mods) {
    line += '[';
    for (const Named<tenon_mods>& modifier : modifier_names) {
        if ((mods.bits & modifier.value) != 0) {
            line += line.back() == '[' ? "" : ", ";
            append_text(line, modifier.name);
        }
    }
    line += ']';
}

void append_value(std::string& line, const EventField& field, Bytes bytes) {
    switch (field.kind) {
    case key_field: return append_text(line, name_of(read<Key>(bytes)));
    case mouse_button_field: return append_text(line, name_of(read<MouseButton>(bytes)));
    case pad_button_field: return append_text(line, name_of(read<PadButton>(bytes)));
    case pad_axis_field: return append_text(line, name_of(read<PadAxis>(bytes)));
    case mods_field: return append_mods(line, read<Mods>(bytes));
    case code_point_field: return append_text(line, to_utf8(read<char32_t>(bytes)));
    case TENON_FIELD_CHAR: {
        const std::string_view text(bytes.data(), bytes.size());
        return append_text(line, field.count == 0 ? text : text.substr(0, text.find('\0')));
    }
    default: break;
    }
    if (field.count == 1) {
        return append_number(line, field.kind, bytes);
    }
    line += '[';
    const size_t width = field_width(field.kind);
    for (size_t at = 0; at + width <= bytes.size(); at += width) {
        line += at == 0 ? "" : ", ";
        append_number(line, field.kind, bytes.subspan(at));
    }
    line += ']';
}

} // namespace

void format_event(std::string& line, uint64_t tick, const EventType& type, const tenon_event& event,
                  size_t ahead) {
    line.clear();
    fmt::format_to(std::back_inserter(line), R"({{"tick": {}, "type": )", tick);
    append_text(line, type.name);
    const Bytes payload(static_cast<const char*>(event.payload), event.size);
    for (const EventField& field : type.fields) {
        const Bytes bytes =
            payload.subspan(field.offset, field.count == 0 ? std::dynamic_extent
                                                           : field.count * field_width(field.kind));
        if (field.presence != EventField::Presence::IfSet ||
            std::ranges::any_of(bytes, [](char byte) { return byte != 0; })) {
            line += ", ";
            append_text(line, field.name);
            line += ": ";
            append_value(line, field, bytes);
        }
    }
    if (ahead != 0) {
        fmt::format_to(std::back_inserter(line), R"(, "ahead": {})", ahead);
    }
    line += "}\n";
}

} // namespace tenon::host
