// Posting and listening to events of your own types.
#pragma once

#include <tenon/bus.h>
#include <tenon/envelope.hpp>
#include <tenon/error.hpp>
#include <tenon/fields.hpp>

#include <utility>
#include <vector>

namespace tenon {

enum class ListenerId : tenon_listener_id {};

/// Events arrive at the start of the next tick, in the order posted.
class Bus {
public:
    explicit Bus(const tenon_host* host) : host_(host) {}

    /// From any thread. False if the queue is full, which the host also reports.
    // NOLINTNEXTLINE(modernize-use-nodiscard): most callers have nothing better to do than go on.
    template <BusEvent E> bool post(const E& event) const {
        const tenon_event envelope = wrap(event);
        const tenon_status status = host_->bus->post(host_, &envelope);
        return status.code == TENON_OK || post_again<E>(status, envelope);
    }

    /// Calls `handler(const E&)` for each E, until `unsubscribe` or the end of this plugin.
    // NOLINTNEXTLINE(modernize-use-nodiscard): a listener for the whole run needs no id.
    template <class E, class Handler> ListenerId subscribe(Handler handler) const {
        struct Closure {
            const tenon_host* host;
            Handler handler;
        };
        if constexpr (BusEvent<E>) {
            define<E>();
        }
        const tenon_listener listener{
            .call =
                [](void* data, const tenon_event* event) {
                    auto& closure = *static_cast<Closure*>(data);
                    return guard(closure.host, [&] { closure.handler(unwrap<E>(*event)); });
                },
            .release = [](void* data) { delete static_cast<Closure*>(data); },
            .data = new Closure{host_, std::move(handler)},
        };
        tenon_listener_id id = 0;
        check(host_->bus->subscribe(host_, type_of<E>(), &listener, &id));
        return ListenerId{id};
    }

    void unsubscribe(ListenerId id) const {
        host_->bus->unsubscribe(host_, static_cast<tenon_listener_id>(id));
    }

    /// Posting and subscribing do this themselves. A service defines its types as it starts, so
    /// that a replay can deliver them.
    template <BusEvent E> void define() const {
        const std::vector<tenon_event_field> fields = fields_of<E>();
        const tenon_event_type type{E::name, fields.data(), static_cast<uint32_t>(fields.size()),
                                    payload_size<E>};
        uint32_t id = 0;
        check(host_->bus->define(host_, &type, &id));
    }

private:
    template <class E>
    [[nodiscard, gnu::cold]] bool post_again(tenon_status status, const tenon_event& event) const {
        if (status.code == TENON_UNDEFINED_EVENT) {
            define<E>();
            status = host_->bus->post(host_, &event);
        }
        if (status.code == TENON_QUEUE_FULL) {
            return false;
        }
        check(status);
        return true;
    }

    /// Visits a sample, and notes where each field lies in it.
    template <class E> static std::vector<tenon_event_field> fields_of() {
        struct Survey {
            E sample{};
            std::vector<tenon_event_field> fields;
        } survey;
        if constexpr (requires(Fields& keep) { survey.sample.fields(keep); }) {
            const auto note = [](const tenon_fields* visitor, const char* name, uint32_t kind,
                                 void* values, uint32_t count) {
                auto& [sample, fields] = *static_cast<Survey*>(visitor->context);
                const auto offset = static_cast<char*>(values) - reinterpret_cast<char*>(&sample);
                fields.push_back({name, kind, static_cast<uint32_t>(offset), count, 0});
            };
            tenon_fields visitor{};
            visitor.context = &survey;
            visitor.visit = note;
            visitor.begin = [](const tenon_fields*, const char* name, uint32_t) -> bool {
                throw Error(std::string("the field \"") + name + "\" of the event " + E::name +
                            " holds others. Name numbers, and arrays of them.");
            };
            Fields keep(&visitor);
            survey.sample.fields(keep);
        }
        return survey.fields;
    }

    const tenon_host* host_;
};

} // namespace tenon
