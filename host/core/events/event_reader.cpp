#include "core/events/event_reader.hpp"

#include "core/input/modifiers.hpp"
#include "core/input/normaliser.hpp"
#include "core/names.hpp"

#include <tenon/envelope.hpp>

#include <algorithm>
#include <cmath>

namespace tenon::host {
namespace {

using Json = nlohmann::json;

Error wrong(const std::string& name, const Json& value, std::string_view wanted) {
    return failure("\"{}\" must be {}, not {}.", name, wanted,
                   value.is_structured() ? fmt::format("an {}", value.type_name()) : value.dump());
}

const std::string& read_text(const std::string& name, const Json& value) {
    if (!value.is_string()) {
        throw wrong(name, value, "text in quotes");
    }
    return value.get_ref<const std::string&>();
}

template <class T> T read_number(const std::string& name, const Json& value) {
    if constexpr (std::is_same_v<T, bool>) {
        return value.is_boolean() ? value.get<bool>() : throw wrong(name, value, "true or false");
    } else if constexpr (std::is_floating_point_v<T>) {
        if (const std::optional<double> special = read_not_finite(value)) {
            return static_cast<T>(*special);
        }
        return value.is_number() ? value.get<T>() : throw wrong(name, value, "a number");
    } else {
        const bool fits = value.is_number_unsigned()
                              ? std::in_range<T>(value.get<uint64_t>())
                              : value.is_number_integer() && std::in_range<T>(value.get<int64_t>());
        if (!fits) {
            throw wrong(name, value,
                        fmt::format("a whole number from {} to {}", std::numeric_limits<T>::min(),
                                    std::numeric_limits<T>::max()));
        }
        return value.get<T>();
    }
}

template <class T> std::string bytes_of(const T& value) {
    return {reinterpret_cast<const char*>(&value), sizeof(T)};
}

const Json& as_list(const std::string& name, const Json& value) {
    if (!value.is_array()) {
        throw wrong(name, value, "a list");
    }
    return value;
}

tenon_mods read_mods(const std::string& name, const Json& value) {
    tenon_mods mods = 0;
    for (const Json& item : as_list(name, value)) {
        mods |= named(read_text(name, item), "modifier", modifier_names);
    }
    return mods;
}

char32_t read_code_point(const std::string& name, const Json& value) {
    const std::u32string text = from_utf8(read_text(name, value));
    return text.size() == 1
               ? text[0]
               : throw wrong(name, value, "one code point a line, with its accent composed");
}

std::string read_value(const EventField& field, const Json& value) {
    const std::string& name = field.name;
    switch (field.kind) {
    case key_field: return bytes_of(named<Key>(read_text(name, value), "key"));
    case mouse_button_field: return bytes_of(named<MouseButton>(read_text(name, value), "button"));
    case pad_button_field: return bytes_of(named<PadButton>(read_text(name, value), "button"));
    case pad_axis_field: return bytes_of(named<PadAxis>(read_text(name, value), "axis"));
    case mods_field: return bytes_of(read_mods(name, value));
    case code_point_field: return bytes_of(read_code_point(name, value));
    default: break;
    }
    if (field.kind == TENON_FIELD_CHAR && !value.is_array()) {
        return read_text(name, value);
    }
    return with_field_type(field.kind, [&]<class T>(T /*zero*/) {
        if (field.count == 1 && !value.is_array()) {
            return bytes_of(read_number<T>(name, value));
        }
        std::string bytes;
        for (const Json& item : as_list(name, value)) {
            bytes += bytes_of(read_number<T>(name, item));
        }
        return bytes;
    });
}

void reject_unknown_members(const EventType& type, const Json& line) {
    for (const auto& member : line.items()) {
        const std::string& key = member.key();
        if (key != "tick" && key != "type" && key != "ahead" &&
            std::ranges::count(type.fields, key, &EventField::name) == 0) {
            std::vector<std::string> known{"tick", "type"};
            std::ranges::transform(type.fields, std::back_inserter(known), &EventField::name);
            throw failure("{} has no \"{}\".{}", type.name, key, did_you_mean(key, known));
        }
    }
}

/// Fills in what people leave out of pointer and resize lines, and refuses what would be dropped.
void complete(const EventType& type, const Json& line, std::string& payload) {
    const auto edit = [&]<class E>(E /*type*/, auto change) {
        if (type.id == E::type) {
            E event = unwrap<E>({type.id, type.size, payload.data()});
            change(event);
            std::memcpy(payload.data(), &event, sizeof(E));
        }
    };
    const bool placed = line.contains("x") && line.contains("y");
    const auto place = [&](auto& event) {
        if (!placed && (line.contains("x") || line.contains("y"))) {
            throw failure("{} needs both \"x\" and \"y\", or neither.", type.name);
        }
        event.position = placed ? event.position : Normaliser::unchanged;
    };
    edit(MouseDown{}, place);
    edit(MouseUp{}, place);
    edit(MouseMove{}, [&](MouseMove& move) {
        place(move);
        move.captured |= !placed;
    });
    edit(Resized{}, [&](Resized& size) {
        size.pixel_width = line.contains("pixel_width") ? size.pixel_width : size.width;
        size.pixel_height = line.contains("pixel_height") ? size.pixel_height : size.height;
        size.scale = line.contains("scale") ? size.scale : 1;
        if (!is_usable(size)) {
            throw failure("each side must be from 1 to {}, and the scale above 0.",
                          TENON_MAX_WINDOW_SIDE);
        }
    });
    if (type.built_in() && line.contains("pad") && line["pad"] >= TENON_MAX_PADS) {
        throw wrong("pad", line["pad"], fmt::format("from 0 to {}", TENON_MAX_PADS - 1));
    }
}

} // namespace

std::string read_payload(const EventType& type, const Json& line) {
    reject_unknown_members(type, line);
    std::string payload(type.size, '\0');
    for (const EventField& field : type.fields) {
        const auto member = line.find(field.name);
        if (member == line.end()) {
            if (field.presence == EventField::Presence::Required) {
                throw failure("{} needs \"{}\". Add it.", type.name, field.name);
            }
            continue;
        }
        const std::string bytes = read_value(field, *member);
        const size_t room = field.count == 0 ? TENON_MAX_PAYLOAD - type.size
                                             : field.count * field_width(field.kind);
        if (bytes.size() > room) {
            throw failure("\"{}\" has {} bytes, and room for {}.", field.name, bytes.size(), room);
        }
        payload.replace(field.offset, bytes.size(), bytes);
    }
    complete(type, line, payload);
    return payload;
}

std::optional<double> read_not_finite(const Json& value) {
    if (value.is_string() &&
        (value == "inf" || value == "-inf" || value == "nan" || value == "-nan")) {
        return std::stod(value.get<std::string>());
    }
    return std::nullopt;
}

uint64_t read_count(const std::string& name, const Json& value) {
    return read_number<uint64_t>(name, value);
}

} // namespace tenon::host
