// Linux's evdev and joydev, and what SFML needs of udev, from files. See fake_pads.hpp.

#undef _FORTIFY_SOURCE
#include "fake_pads.hpp"

#include <dirent.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cstdarg>
#include <cstring>
#include <string>

#define REAL(function) reinterpret_cast<decltype(&(function))>(dlsym(RTLD_NEXT, #function))

namespace {

using namespace tenon::test;

enum class Driver : char { None, Evdev, Joydev };

std::array<std::atomic<Driver>, 1024> drivers;

constexpr std::string_view devices = "/dev/input";
constexpr std::array<const char*, 4> joysticks{"/dev/input/js0", "/dev/input/js1", "/dev/input/js2",
                                               nullptr};

std::string redirect(std::string_view path) {
    return path.starts_with(devices)
               ? getenv("FAKE_PADS") + std::string(path.substr(devices.size()))
               : std::string(path);
}

Driver driver_of(int file) {
    return size_t(file) < drivers.size() ? drivers[file].load() : Driver::None;
}

PadModel model_of(int file) {
    PadModel model;
    return pread(file, &model, sizeof model, 0) == sizeof model ? model : PadModel{};
}

int latest_value(int file, int type, int code, int value) {
    input_event event{};
    for (off_t at = sizeof(PadModel); pread(file, &event, sizeof event, at) == sizeof event;
         at += sizeof event) {
        value = event.type == type && event.code == code ? event.value : value;
    }
    return value;
}

int fail(int reason) {
    errno = reason;
    return -1;
}

int answer_evdev(int file, unsigned number, size_t size, char* out) {
    const PadModel model = model_of(file);
    const auto set_bits = [&](const auto& codes, auto&& wanted) {
        for (const int code : codes) {
            out[code / 8] = char(out[code / 8] | (wanted(code) ? 1 << code % 8 : 0));
        }
    };
    const auto all = [](int) { return true; };
    std::memset(out, 0, size);
    if (number == _IOC_NR(EVIOCGID)) {
        std::memcpy(out, &model.id, size);
    } else if (number == _IOC_NR(EVIOCGNAME(0))) {
        std::strncpy(out, model.name.data(), size - 1);
    } else if (number == _IOC_NR(EVIOCGBIT(0, 0))) {
        set_bits(std::array{EV_SYN, EV_KEY, EV_ABS}, all);
    } else if (number == _IOC_NR(EVIOCGBIT(EV_KEY, 0))) {
        set_bits(model.buttons, [](int code) { return code != 0; });
    } else if (number == _IOC_NR(EVIOCGBIT(EV_ABS, 0))) {
        set_bits(pad_axes, all);
    } else if (number == _IOC_NR(EVIOCGKEY(0))) {
        set_bits(model.buttons, [&](int code) { return latest_value(file, EV_KEY, code, 0) != 0; });
    } else if (const int axis = int(number - _IOC_NR(EVIOCGABS(0))); axis >= 0 && axis < ABS_CNT) {
        input_absinfo info = describe_axis(model, axis);
        info.value = latest_value(file, EV_ABS, axis, info.value);
        std::memcpy(out, &info, size);
    }
    return 0;
}

int answer_joydev(int file, unsigned number, size_t size, char* out) {
    const PadModel model = model_of(file);
    if (number == _IOC_NR(JSIOCGNAME(0))) {
        std::strncpy(out, model.name.data(), size - 1);
    } else if (number == _IOC_NR(JSIOCGAXES)) {
        *out = pad_axes.size();
    } else if (number == _IOC_NR(JSIOCGBUTTONS)) {
        *out = char(std::ranges::find(model.buttons, 0) - model.buttons.begin());
    } else if (number == _IOC_NR(JSIOCGAXMAP)) {
        std::ranges::copy(pad_axes, out);
    } else {
        return fail(EINVAL);
    }
    return 0;
}

/// An entry of udev's list is a place in `joysticks`, and a device is its path.
const char* const* plugged_from(const char* const* entry) {
    while (*entry != nullptr && access(redirect(*entry).c_str(), F_OK) != 0) {
        ++entry;
    }
    return *entry != nullptr ? entry : nullptr;
}

} // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved.
extern "C" {

int open(const char* path, int flags, ...) {
    va_list more;
    va_start(more, flags);
    const int file = REAL(open)(redirect(path).c_str(), flags, va_arg(more, int));
    va_end(more);
    if (const std::string_view name = path; file >= 0 && name.starts_with(devices)) {
        // joydev begins with the present state, which is what all the events so far add up to.
        const bool joydev = name.find("/js") != std::string_view::npos;
        drivers.at(file) = joydev ? Driver::Joydev : Driver::Evdev;
        lseek(file, joydev ? sizeof(PadModel) : 0, joydev ? SEEK_SET : SEEK_END);
    }
    return file;
}

int close(int file) {
    if (driver_of(file) != Driver::None) {
        drivers[file] = Driver::None;
    }
    return REAL(close)(file);
}

ssize_t read(int file, void* buffer, size_t size) {
    static const auto real = REAL(read);
    const ssize_t count = real(file, buffer, size);
    struct stat status {};
    if (count != 0 || driver_of(file) == Driver::None || fstat(file, &status) != 0) {
        return count;
    }
    return fail(status.st_nlink == 0 ? ENODEV : EAGAIN);
}

int ioctl(int file, unsigned long request, ...) noexcept {
    va_list more;
    va_start(more, request);
    char* out = va_arg(more, char*);
    va_end(more);
    const Driver driver = driver_of(file);
    if (driver == Driver::None) {
        return REAL(ioctl)(file, request, out);
    }
    if (_IOC_DIR(request) != _IOC_READ ||
        _IOC_TYPE(request) != (driver == Driver::Evdev ? 'E' : 'j')) {
        return fail(EINVAL);
    }
    return (driver == Driver::Evdev ? answer_evdev : answer_joydev)(file, _IOC_NR(request),
                                                                    _IOC_SIZE(request), out);
}

int stat(const char* path, struct stat* status) noexcept {
    const int result = fstatat(AT_FDCWD, redirect(path).c_str(), status, 0);
    if (result == 0 && std::string_view(path).starts_with(devices)) {
        status->st_rdev = std::hash<std::string_view>()(path); // SDL tells devices apart by it.
    }
    return result;
}

DIR* opendir(const char* path) {
    return REAL(opendir)(redirect(path).c_str());
}

int scandir(const char* path, dirent*** list, int (*keep)(const dirent*),
            int (*order)(const dirent**, const dirent**)) {
    return REAL(scandir)(redirect(path).c_str(), list, keep, order);
}

int inotify_add_watch(int file, const char* path, uint32_t mask) noexcept {
    return REAL(inotify_add_watch)(file, redirect(path).c_str(), mask);
}

// With no monitor, SFML lists the devices again each time.
void* udev_monitor_new_from_netlink(void* /*udev*/, const char* /*name*/) {
    return nullptr;
}

int udev_enumerate_scan_devices(void* /*list*/) {
    return 0;
}

const char* const* udev_enumerate_get_list_entry(void* /*list*/) {
    return plugged_from(joysticks.data());
}

const char* const* udev_list_entry_get_next(const char* const* entry) {
    return plugged_from(entry + 1);
}

const char* udev_list_entry_get_name(const char* const* entry) {
    return *entry;
}

const char* udev_device_new_from_syspath(void* /*udev*/, const char* path) {
    return path;
}

const char* udev_device_get_devnode(const char* device) {
    return device;
}

void* udev_device_unref(const char* /*device*/) {
    return nullptr;
}

const char* udev_device_get_property_value(const char* device, const char* key) {
    const int file = open(device, O_RDONLY);
    const input_id id = model_of(file).id;
    close(file);
    static std::array<char, 8> value;
    snprintf(value.data(), value.size(), "%04x",
             std::string_view(key) == "ID_VENDOR_ID" ? id.vendor : id.product);
    return value.data();
}

} // extern "C"
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
