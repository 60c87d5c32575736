#include "ui/toolkit/letters.h"

#include <imgui_internal.h>
#include <stb_truetype.h>

#include <algorithm>
#include <utility>

#include "core/error.h"
#include "io/os.h"

namespace springwater::ui {
namespace {

constexpr std::size_t most_borrowed = 4096;
constexpr std::size_t largest_font = std::size_t{64} << 20U;

/// One for the program, as ImGui's context is.
std::set<ImWchar>& wanted_letters() {
    static std::set<ImWchar> letters;
    return letters;
}

/// Not a control, an icon, or ImGui's stand-in for what is past 16 bits.
bool is_letter(unsigned code) {
    return code >= 0xa0 && (code < 0xe000 || code >= 0xf900) && code < IM_UNICODE_CODEPOINT_INVALID;
}

bool font_has(ImWchar letter) {
#if IMGUI_VERSION_NUM >= 19200
    return ImGui::GetFont()->IsGlyphInFont(letter);
#else
    return ImGui::GetFont()->FindGlyphNoFallback(letter) != nullptr;
#endif
}

}  // namespace

void want_letters(std::string_view words) {
    while (!words.empty()) {
        unsigned code = 0;
        const int length = ImTextCharFromUtf8(&code, words.data(), words.data() + words.size());
        words.remove_prefix(std::clamp<std::size_t>(length, 1, words.size()));
        const auto letter = static_cast<ImWchar>(code);
        if (is_letter(code) && !font_has(letter)) wanted_letters().insert(letter);
    }
}

bool BorrowedLetters::find_wanted() {
    std::u16string missing;
    for (const ImWchar letter : std::exchange(wanted_letters(), {})) {
        if (sought_.size() < most_borrowed && sought_.insert(letter).second)
            missing += static_cast<char16_t>(letter);
    }
    const std::size_t wanted = missing.size();
    for (const auto& [font, fallback] : fallbacks_) borrow_from(font, missing);
    // The best fonts for some of the letters may have none of the rest.
    for (std::size_t before = 0; !missing.empty() && missing.size() != before;) {
        before = missing.size();
        for (const Path& font : os::fonts_for(missing)) borrow_from(font, missing);
    }
    std::erase_if(fallbacks_, [](const auto& entry) { return entry.second.ranges.empty(); });
    return missing.size() < wanted;
}

void BorrowedLetters::borrow_from(const Path& font, std::u16string& missing) {
    if (missing.empty()) return;
    FallbackFont& fallback = fallbacks_[font];
    try {
        if (fallback.bytes.empty()) fallback.bytes = read_file(font, largest_font);
    } catch (const InputError&) {
        return;  // Another may do.
    }
    // ImGui would fail whole on a font that stb cannot draw, such as one of bitmaps.
    constexpr std::size_t header = 16;
    const auto* const bytes = reinterpret_cast<const unsigned char*>(fallback.bytes.data());
    const int start = fallback.bytes.size() < header ? -1 : stbtt_GetFontOffsetForIndex(bytes, 0);
    stbtt_fontinfo face{};
    if (start < 0 || stbtt_InitFont(&face, bytes, start) == 0) return;
    fallback.lines_per_em =
        stbtt_ScaleForMappingEmToPixels(&face, 1) / stbtt_ScaleForPixelHeight(&face, 1);
    std::erase_if(missing, [&](char16_t letter) {
        if (stbtt_FindGlyphIndex(&face, letter) == 0) return false;
        if (fallback.ranges.empty()) fallback.ranges = {0};
        fallback.ranges.insert(fallback.ranges.end() - 1, 2, letter);
        return true;
    });
}

void BorrowedLetters::merge_into_font(float pixels) {
    constexpr float ems_per_line = 0.875F;
    for (auto& [font, fallback] : fallbacks_) {
        ImFontConfig config;
        config.MergeMode = true;
        config.OversampleH = 2;
        config.FontDataOwnedByAtlas = false;
        ImGui::GetIO().Fonts->AddFontFromMemoryTTF(
            fallback.bytes.data(), static_cast<int>(fallback.bytes.size()),
            pixels * ems_per_line * fallback.lines_per_em, &config, fallback.ranges.data());
    }
}

}  // namespace springwater::ui
