#include "device.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cstdlib>
#include <string_view>

namespace tenon::openal {
namespace {

/// Looking for a device, OpenAL Soft 1.19 and the drivers that it tries print a page of complaints,
/// with no one switch for them all. Whoever sets ALSOFT_LOGLEVEL wants to read them.
class Hush {
public:
    Hush() {
        if (std::getenv("ALSOFT_LOGLEVEL") == nullptr && standard_error_ >= 0) {
            const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
            dup2(nowhere, STDERR_FILENO);
            close(nowhere);
        }
    }

    ~Hush() {
        dup2(standard_error_, STDERR_FILENO);
        close(standard_error_);
    }

    Hush(const Hush&) = delete;
    Hush& operator=(const Hush&) = delete;

private:
    int standard_error_ = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0);
};

} // namespace

Device::Use::Use(const Device& device) : set_context_(device.set_context_) {
    set_context_(device.context_.get());
}

Device::Use::~Use() {
    set_context_(nullptr);
}

std::optional<Device> Device::open_usual() {
    const Hush hush;
    std::optional<Device> usual = adopt(alcOpenDevice(nullptr));
    // With no driver that works, OpenAL Soft 1.19 falls back on one that discards the sound.
    const bool discards =
        usual && std::string_view("No Output") ==
                     alcGetString(usual->device_.get(), ALC_ALL_DEVICES_SPECIFIER);
    if (discards && std::getenv("ALSOFT_DRIVERS") == nullptr) {
        usual.reset();
    }
    return usual;
}

std::optional<Device> Device::adopt(ALCdevice* opened, std::vector<ALCint> attributes) {
    Device device;
    device.device_.reset(opened);
    if (opened == nullptr) {
        return std::nullopt;
    }
    // On headphones it would otherwise filter each sound, to seem to come from the room.
    attributes.insert(attributes.end(), {ALC_HRTF_SOFT, ALC_FALSE, 0});
    device.context_.reset(alcCreateContext(opened, attributes.data()));
    device.set_context_ = reinterpret_cast<PFNALCSETTHREADCONTEXTPROC>(
        alcGetProcAddress(opened, "alcSetThreadContext"));
    if (!device.context_ || device.set_context_ == nullptr) {
        return std::nullopt;
    }
    return device;
}

bool Device::connected() const {
    ALCint connected = ALC_TRUE;
    alcGetIntegerv(device_.get(), ALC_CONNECTED, 1, &connected);
    return connected != ALC_FALSE;
}

} // namespace tenon::openal
