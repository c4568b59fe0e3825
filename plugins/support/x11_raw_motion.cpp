#include "support/x11_raw_motion.hpp"

#include <tenon/error.hpp>

#include <span>
#include <utility>

#include <X11/extensions/XInput2.h>

namespace tenon {

X11RawMotion::X11RawMotion(const X11Connection& connection) : connection_(&connection) {
    // From 2.1, raw events come even while another connection has grabbed the pointer.
    int major = 2;
    int minor = 1;
    available_ = connection.has_extension("XInputExtension") &&
                 XIQueryVersion(connection.get(), &major, &minor) == Success && minor >= 1;
}

void X11RawMotion::listen(bool on) {
    if (!available_) {
        throw Error("the X server has no XInput 2.1. Hide the cursor instead of capturing it");
    }
    std::array<unsigned char, XIMaskLen(XI_RawMotion)> types{};
    if (on) {
        XISetMask(types.data(), XI_RawMotion);
    }
    XIEventMask mask{XIAllMasterDevices, types.size(), types.data()};
    XISelectEvents(connection_->get(), connection_->root(), &mask, 1);
    XSync(connection_->get(), False);
    device_.reset();
}

std::optional<Vec2> X11RawMotion::read(XEvent& event) {
    if (event.type != GenericEvent || XGetEventData(connection_->get(), &event.xcookie) == False) {
        return std::nullopt;
    }
    const auto& raw = *static_cast<const XIRawEvent*>(event.xcookie.data);
    if (device_ != raw.sourceid) {
        describe(raw.sourceid);
    }
    std::array<double, 2> move{};
    const double* next_value = raw.raw_values;
    for (size_t i = 0; i < move.size(); ++i) {
        if (raw.valuators.mask_len > 0 && XIMaskIsSet(raw.valuators.mask, i) != 0) {
            const double value = *next_value++;
            const double last = std::exchange(axes_[i].last, value).value_or(value);
            move[i] = axes_[i].pixels_a_step == 0 ? value : (value - last) * axes_[i].pixels_a_step;
        }
    }
    XFreeEventData(connection_->get(), &event.xcookie);
    return point(move[0], move[1]);
}

void X11RawMotion::describe(int device) {
    ::Display* display = connection_->get();
    const std::array screen{XDisplayWidth(display, XDefaultScreen(display)),
                            XDisplayHeight(display, XDefaultScreen(display))};
    device_ = device;
    axes_ = {};

    // To ask for the one device would be fatal if it had just been unplugged.
    int count = 0;
    const std::unique_ptr<XIDeviceInfo, void (*)(XIDeviceInfo*)> devices(
        XIQueryDevice(display, XIAllDevices, &count), XIFreeDeviceInfo);
    for (const XIDeviceInfo& info : std::span(devices.get(), static_cast<size_t>(count))) {
        for (auto* part : std::span(info.classes, static_cast<size_t>(info.num_classes))) {
            const auto* axis = reinterpret_cast<const XIValuatorClassInfo*>(part);
            if (info.deviceid == device && part->type == XIValuatorClass && axis->number < 2 &&
                axis->mode == XIModeAbsolute) {
                const auto i = static_cast<size_t>(axis->number);
                const double steps = axis->max - axis->min;
                axes_[i].pixels_a_step = steps > 0 ? screen[i] / steps : 1;
            }
        }
    }
}

} // namespace tenon
