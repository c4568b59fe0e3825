// An OpenGL context that draws into memory, on a GPU if there is one.
#pragma once

#include <tenon/gl_context.h>

#include <memory>

#include <EGL/egl.h>

namespace tenon::headless {

class EglContext {
public:
    /// Loads EGL, and makes the context current. Throws if it cannot.
    EglContext(int width, int height);
    ~EglContext() { close(); }

    EglContext(const EglContext&) = delete;
    EglContext& operator=(const EglContext&) = delete;

    void resize(int width, int height);

    /// Waits for the frame, as a display would, so that frames cannot pile up.
    void present() const;

    [[nodiscard]] tenon_gl_function find_function(const char* name) const { return find_(name); }

private:
    bool open(void* device);
    void close();

    std::unique_ptr<void, int (*)(void*)> library_;
    PFNEGLGETPROCADDRESSPROC find_ = nullptr;
    tenon_gl_function finish_ = nullptr;
    EGLDisplay display_ = EGL_NO_DISPLAY;
    EGLConfig config_ = nullptr;
    EGLContext context_ = EGL_NO_CONTEXT;
    EGLSurface surface_ = EGL_NO_SURFACE;
};

} // namespace tenon::headless
