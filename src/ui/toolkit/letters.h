#pragma once

#include <imgui.h>

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "io/files.h"

namespace springwater::ui {

/// Call it with any name or path that is about to be drawn. What the font lacks of its letters
/// shows from the next frame on, if the system has them.
void want_letters(std::string_view words);

/// Letters from the system's fonts, for the scripts that the program's own font does not have.
/// They are taken as they are met, since all of Chinese would not fit in ImGui's one texture.
class BorrowedLetters {
public:
    /// Looks for what has been wanted since the last call. If any is found the fonts are out of
    /// date.
    bool find_wanted();
    /// Adds them to the font that was last added to ImGui, which is `pixels` high.
    void merge_into_font(float pixels);

private:
    struct FallbackFont {
        std::string bytes;
        float lines_per_em = 1;
        std::vector<ImWchar> ranges;  ///< As ImGui takes them: pairs, and then 0.
    };

    /// Takes what that font has out of `missing`.
    void borrow_from(const Path& font, std::u16string& missing);

    std::map<Path, FallbackFont> fallbacks_;
    std::set<ImWchar> sought_;
};

}  // namespace springwater::ui
