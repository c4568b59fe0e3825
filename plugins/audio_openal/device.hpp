// OpenAL's output.
#pragma once

#include <AL/alext.h>

#include <memory>
#include <optional>
#include <vector>

namespace tenon::openal {

class Device {
public:
    /// While one lives, this thread's calls to OpenAL go to the device. The process's own current
    /// context is left alone.
    class Use {
    public:
        explicit Use(const Device& device);
        ~Use();
        Use(const Use&) = delete;
        Use& operator=(const Use&) = delete;

    private:
        PFNALCSETTHREADCONTEXTPROC set_context_;
    };

    /// The system's usual output, if it has one. Prints nothing.
    static std::optional<Device> open_usual();

    /// Takes over a device that has been opened, or a null one.
    static std::optional<Device> adopt(ALCdevice* opened, std::vector<ALCint> attributes = {});

    /// False once it has been unplugged.
    [[nodiscard]] bool connected() const;

private:
    Device() = default;

    std::unique_ptr<ALCdevice, ALCboolean (*)(ALCdevice*)> device_{nullptr, alcCloseDevice};
    std::unique_ptr<ALCcontext, void (*)(ALCcontext*)> context_{nullptr, alcDestroyContext};
    PFNALCSETTHREADCONTEXTPROC set_context_ = nullptr;
};

} // namespace tenon::openal
