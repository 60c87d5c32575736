#pragma once

#include "editor/transport.h"
#include "render/renderer.h"

namespace springwater::ui {

/// A renderer for each of a transport's two players. They listen to it while they live.
class Renderers {
public:
    explicit Renderers(Transport& transport) : transport_(transport) {
        transport_.set_listeners(&own, &pinned);
    }
    ~Renderers() { transport_.set_listeners(nullptr, nullptr); }
    Renderers(const Renderers&) = delete;
    Renderers& operator=(const Renderers&) = delete;

    Renderer own;
    Renderer pinned;

private:
    Transport& transport_;
};

}  // namespace springwater::ui
