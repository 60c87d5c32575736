#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>
#include <cstdlib>
#include <string_view>
#include <vector>

#include "gl/driver.h"
#include "io/text.h"

namespace springwater::gl {
namespace {

template <typename Function>
Function egl_function(const char* name) {
    return reinterpret_cast<Function>(eglGetProcAddress(name));
}

/// Mesa's switch, which other drivers do not heed.
bool wants_software() {
    const char* const setting = std::getenv("LIBGL_ALWAYS_SOFTWARE");
    return setting != nullptr && (*setting == '1' || same_word(setting, "true"));
}

/// The GPUs that EGL knows, or Mesa's software device.
std::vector<EGLDeviceEXT> egl_devices(bool software) {
    const auto list = egl_function<PFNEGLQUERYDEVICESEXTPROC>("eglQueryDevicesEXT");
    const auto describe = egl_function<PFNEGLQUERYDEVICESTRINGEXTPROC>("eglQueryDeviceStringEXT");
    if (list == nullptr || describe == nullptr) return {};
    std::vector<EGLDeviceEXT> devices(32);
    EGLint count = 0;
    list(static_cast<EGLint>(devices.size()), devices.data(), &count);
    devices.resize(count);
    std::erase_if(devices, [&](EGLDeviceEXT device) {
        const char* const extensions = describe(device, EGL_EXTENSIONS);
        return software !=
               (extensions != nullptr &&
                std::string_view(extensions).find("EGL_MESA_device_software") != std::string::npos);
    });
    return devices;
}

bool make_context_current(EGLDisplay display) {
    if (eglInitialize(display, nullptr, nullptr) == EGL_FALSE) return false;
    if (eglBindAPI(EGL_OPENGL_API) == EGL_FALSE) return false;
    // The core profile is the default.
    const std::array attributes{EGL_CONTEXT_MAJOR_VERSION, 4, EGL_CONTEXT_MINOR_VERSION, 5,
                                EGL_NONE};
    EGLContext context =
        eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data());
    return context != EGL_NO_CONTEXT &&
           eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_TRUE;
}

/// Its context goes with it.
void close_display(EGLDisplay display) {
    eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglTerminate(display);
}

}  // namespace

HeadlessContext::HeadlessContext() {
    // Workaround "surfaceless-picks-mesa": that platform gives whichever driver answers first, and
    // a machine with an NVIDIA GPU then draws in software. So it is only a last resort.
    std::vector<EGLDisplay> displays;
    const auto add_devices = [&](bool software) {
        for (EGLDeviceEXT device : egl_devices(software))
            displays.push_back(eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, nullptr));
    };
    const bool only_software = wants_software();
    if (!only_software) add_devices(false);
    add_devices(true);
    if (!only_software)
        displays.push_back(eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));

    for (EGLDisplay display : displays) {
        owner_.reset(display, close_display);
        if (make_context_current(display)) {
            start_driver(eglGetProcAddress);
            return;
        }
    }
    no_suitable_driver("no EGL device offers it");
}

}  // namespace springwater::gl
