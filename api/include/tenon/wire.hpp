// Messages as bytes. One function of a message both writes it and reads it, with every check:
//
//     struct Say {
//         std::string words;
//         void wire(tenon::Wire& wire) { wire.text(words, 80); }
//     };
//     using Message = std::variant<Say, Move>;
//
// `encode<Message>(Say{"Hello"})` gives the bytes, and `decode<Message>(bytes)` takes them.
#pragma once

#include <tenon/error.hpp>
#include <tenon/plain_text.hpp>

#include <limits>
#include <utility>
#include <variant>
#include <vector>

namespace tenon {

/// Its text is a reason to disconnect with.
class BadMessage : public Error {
public:
    using Error::Error;
};

/// Numbers are little-endian, with no padding. Limits are checked by the reader.
class Wire {
    static_assert(std::endian::native == std::endian::little);

public:
    /// Appends to `out`.
    static Wire writing(std::string& out) { return {&out, {}}; }
    static Wire reading(std::string_view in) { return {nullptr, in}; }

    /// Takes whole numbers, finite floats, and types that have a `wire` function.
    template <class... Values> void operator()(Values&... values) { (one(values), ...); }

    /// A number, bool or enum from `low` to `high`.
    template <class T> void within(T& value, std::type_identity_t<T> low, decltype(low) high) {
        if constexpr (std::is_same_v<T, bool>) {
            uint8_t byte = value ? 1 : 0;
            within(byte, low, high);
            value = byte != 0;
        } else {
            raw(value);
            expect(value >= low && value <= high, "A value in a message is out of range.");
        }
    }

    /// Up to `longest` bytes of what `plain_text` lets through.
    void text(std::string& value, uint16_t longest) {
        std::string_view view = value;
        bytes(view, count(value.size(), longest));
        if (out_ == nullptr) {
            value = plain_text(view, longest);
            expect(value == view, "A message has text that is not plain UTF-8.");
        }
    }

    template <class T> void list(std::vector<T>& items, uint16_t most) {
        const size_t size = count(items.size(), most);
        for (size_t i = 0; i < size; ++i) {
            one(i < items.size() ? items[i] : items.emplace_back());
        }
    }

    /// All that is left, as a view into the bytes that are being read.
    void rest(std::string_view& view) { bytes(view, in_.size()); }

    /// For a rule of your own.
    void expect(bool holds, const char* reason) const {
        if (!holds && out_ == nullptr) {
            throw BadMessage(reason);
        }
    }

    void finish() const { expect(in_.empty(), "A message is longer than its kind allows."); }

private:
    Wire(std::string* out, std::string_view in) : out_(out), in_(in) {}

    template <class T> void one(T& value) {
        if constexpr (requires { value.wire(*this); }) {
            value.wire(*this);
        } else if constexpr (!std::is_empty_v<T>) {
            static_assert(std::is_arithmetic_v<T>, "give it a `wire` function, or use `within`");
            within(value, std::numeric_limits<T>::lowest(), std::numeric_limits<T>::max());
        }
    }

    /// One byte for the kind, then the message.
    template <class... Kinds> void one(std::variant<Kinds...>& message) {
        static_assert(sizeof...(Kinds) <= 256);
        auto kind = static_cast<uint8_t>(message.index());
        raw(kind);
        expect(kind < sizeof...(Kinds), "A message is of an unknown kind.");
        size_t index = 0;
        ((index++ == kind
              ? one(out_ != nullptr ? std::get<Kinds>(message) : message.template emplace<Kinds>())
              : void()),
         ...);
    }

    size_t count(size_t present, uint16_t most) {
        if (!std::in_range<uint16_t>(present)) {
            throw Error("a text or list in a message has " + std::to_string(present) +
                        " items, and the limit is 65535. Send it in parts, or as a transfer.");
        }
        auto size = static_cast<uint16_t>(present);
        raw(size);
        expect(size <= most, "A text or list in a message is too long.");
        return size;
    }

    template <class T> void raw(T& value) {
        std::string_view view(reinterpret_cast<const char*>(&value), sizeof value);
        bytes(view, sizeof value);
        if (out_ == nullptr) {
            view.copy(reinterpret_cast<char*>(&value), sizeof value);
        }
    }

    void bytes(std::string_view& view, size_t size_to_read) {
        if (out_ != nullptr) {
            out_->append(view);
            return;
        }
        expect(size_to_read <= in_.size(), "A message is cut short.");
        view = in_.substr(0, size_to_read);
        in_.remove_prefix(size_to_read);
    }

    std::string* out_;
    std::string_view in_;
};

template <class T> std::string encode(T message) {
    std::string bytes;
    Wire::writing(bytes)(message);
    return bytes;
}

/// Throws a BadMessage unless `bytes` are one whole T, within its limits.
template <class T> T decode(std::string_view bytes) {
    T message{};
    Wire wire = Wire::reading(bytes);
    wire(message);
    wire.finish();
    return message;
}

} // namespace tenon
