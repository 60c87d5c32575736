#include "ui/toolkit/letters.h"

#include "support/test.h"
#include "ui/toolkit/widgets.h"

namespace springwater::test {
namespace {

/// ImGui with the program's fonts, and no window.
class Page {
public:
    Page() {
        ImGui::CreateContext();
        ImGui::GetIO().IniFilename = nullptr;
        ImGui::GetIO().DisplaySize = {100, 100};
        rebuild();
    }
    ~Page() { ImGui::DestroyContext(); }
    Page(const Page&) = delete;
    Page& operator=(const Page&) = delete;
    Page(Page&&) = delete;
    Page& operator=(Page&&) = delete;

    /// Draws a frame, and returns whether that brought in any letters.
    bool show(std::string_view words) {
        ImGui::NewFrame();
        ui::text(words);
        ImGui::EndFrame();
        const bool found = borrowed_.find_wanted();
        if (found) rebuild();
        return found;
    }

private:
    void rebuild() {
        ui::apply_theme(1, 1, borrowed_);
#if IMGUI_VERSION_NUM >= 19200
        ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
#else
        REQUIRE(ImGui::GetIO().Fonts->Build());
#endif
    }

    ui::BorrowedLetters borrowed_;
};

bool can_draw(char16_t letter) {
    return std::ranges::all_of(ImGui::GetIO().Fonts->Fonts, [&](ImFont* font) {
#if IMGUI_VERSION_NUM >= 19200
        const ImFontGlyph* const glyph = font->GetFontBaked(16)->FindGlyphNoFallback(letter);
#else
        const ImFontGlyph* const glyph = font->FindGlyphNoFallback(letter);
#endif
        return glyph != nullptr && glyph->X1 - glyph->X0 > 3;
    });
}

}  // namespace

TEST_CASE("letters that the font lacks are borrowed from the system, once they are shown") {
    Page page;
    CHECK_FALSE(page.show("été вода nước"));
    CHECK(can_draw(u'ớ'));
    CHECK_FALSE(can_draw(u'水'));

    CHECK(page.show("水 pond"));
    CHECK(can_draw(u'水'));
    CHECK_FALSE(page.show("水"));
    // From 1.92, ImGui takes any letter from a font that it has been given.
    CHECK(page.show("みず") == (IMGUI_VERSION_NUM < 19200));
    for (const char16_t letter : {u'水', u'み', u'ず', u'é'}) CHECK(can_draw(letter));
}

TEST_CASE("text that no font can draw changes nothing") {
    Page page;
    CHECK_FALSE(page.show("🌊 \xff\xe6\xb0"));
    CHECK_FALSE(page.show(std::string_view("a\0b", 3)));
    CHECK(can_draw(u'a'));
}

TEST_CASE("a name in a menu is drawn whole, with no gap in it") {
    const Page page;
    ImGui::NewFrame();
    for (const char* const name : {"moat ##1", "a###b", "####"}) {
        const bool as_label = true;
        CHECK(ImGui::CalcTextSize(ui::plain_label(name).c_str(), nullptr, as_label).x ==
              ImGui::CalcTextSize(name).x);
    }
}

}  // namespace springwater::test
