#include "egl_context.hpp"

#include "support/advice.hpp"

#include <dlfcn.h>

#include <array>
#include <span>
#include <utility>

#define EGL_EGLEXT_PROTOTYPES
#include <EGL/eglext.h>

/// An EGL function, from the library that was loaded at run time.
#define EGL(name) reinterpret_cast<decltype(&egl##name)>(find_("egl" #name))

namespace tenon::headless {

// EGL's drivers leave threads and exit handlers behind, so the library stays mapped.
EglContext::EglContext(int width, int height)
    : library_(dlopen("libEGL.so.1", RTLD_NOW | RTLD_NODELETE), dlclose) {
    if (!library_) {
        throw Error(std::string(dlerror()) +
                    ". Install libegl1, or draw nothing: --set backends.renderer=null");
    }
    find_ = reinterpret_cast<PFNEGLGETPROCADDRESSPROC>(dlsym(library_.get(), "eglGetProcAddress"));

    // GPUs come first, and Mesa's software device last.
    std::array<EGLDeviceEXT, 16> devices{};
    EGLint count = 0;
    if (const auto query = EGL(QueryDevicesEXT)) {
        query(devices.size(), devices.data(), &count);
    }
    for (EGLDeviceEXT device : std::span(devices).first(static_cast<size_t>(count))) {
        if (open(device)) {
            break;
        }
        close();
    }
    if (context_ == EGL_NO_CONTEXT) {
        throw no_gl_context(count == 0 ? "EGL finds no device" : "no EGL device offers one");
    }
    try {
        resize(width, height);
    } catch (const Error&) {
        close();
        throw;
    }
    finish_ = find_("glFinish");
}

bool EglContext::open(void* device) {
    // clang-format off
    constexpr std::array wanted_config{
        EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT,
        EGL_RED_SIZE, 8, EGL_GREEN_SIZE, 8, EGL_BLUE_SIZE, 8, EGL_ALPHA_SIZE, 8, EGL_NONE};
    constexpr std::array wanted_context{
        EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3,
        EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
    // clang-format on

    display_ = EGL(GetPlatformDisplay)(EGL_PLATFORM_DEVICE_EXT, device, nullptr);
    EGLint configs = 0;
    if (EGL(Initialize)(display_, nullptr, nullptr) == EGL_TRUE &&
        EGL(BindAPI)(EGL_OPENGL_API) == EGL_TRUE &&
        EGL(ChooseConfig)(display_, wanted_config.data(), &config_, 1, &configs) == EGL_TRUE &&
        configs == 1) {
        context_ = EGL(CreateContext)(display_, config_, EGL_NO_CONTEXT, wanted_context.data());
    }
    return context_ != EGL_NO_CONTEXT;
}

// The display is not terminated: EGL shares it with every other context in the process.
void EglContext::close() {
    if (context_ != EGL_NO_CONTEXT) {
        EGL(MakeCurrent)(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        EGL(DestroySurface)(display_, std::exchange(surface_, EGL_NO_SURFACE));
        EGL(DestroyContext)(display_, std::exchange(context_, EGL_NO_CONTEXT));
    }
}

void EglContext::resize(int width, int height) {
    const std::array size{EGL_WIDTH, width, EGL_HEIGHT, height, EGL_NONE};
    EGLSurface surface = EGL(CreatePbufferSurface)(display_, config_, size.data());
    if (surface == EGL_NO_SURFACE ||
        EGL(MakeCurrent)(display_, surface, surface, context_) == EGL_FALSE) {
        throw Error("EGL cannot make a surface of " + std::to_string(width) + "x" +
                    std::to_string(height) + ". Choose a smaller window");
    }
    if (EGLSurface old = std::exchange(surface_, surface); old != EGL_NO_SURFACE) {
        EGL(DestroySurface)(display_, old);
    }
}

void EglContext::present() const {
    finish_();
}

} // namespace tenon::headless
