#pragma once

#include "editor/document.h"

namespace springwater::test {

/// A change counts once it has been seen twice.
inline ui::Document::News news_of(ui::Document& document) {
    document.look_at_disk();
    return document.look_at_disk();
}

}  // namespace springwater::test
