#include <fmt/format.h>

#include <locale>

#include "fuzz/scene_input.h"
#include "support/pictures.h"
#include "support/programs.h"
#include "support/scenes.h"
#include "support/test.h"

namespace springwater::test {
namespace {

std::string utf16_file(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : u"\ufeff" + std::u16string(text)) {
        bytes += static_cast<char>(big_endian ? unit >> 8U : unit);
        bytes += static_cast<char>(big_endian ? unit : unit >> 8U);
    }
    return bytes;
}

std::string repeated(std::string_view text, int count) {
    std::string all;
    for (int copy = 0; copy < count; ++copy) all += text;
    return all;
}

/// Checks that the second line of a pool is refused, in words that end with `fix`.
void check_advice(const std::string& line, std::string_view fix) {
    const std::string refusal = refusal_of("[[pool]]\n" + line + "\n");
    CAPTURE(refusal);
    CHECK(refusal.starts_with("test.toml:2: "));
    CHECK(refusal.ends_with(fix));
}

}  // namespace

TEST_CASE("a scene means the same in each encoding that Notepad marks") {
    const Scene clean = scene_from("seed = 4\n[[pool]]\nname = 'é/水🌊'\n");
    CHECK(scene_from("\xef\xbb\xbfseed = 4\r\n[[pool]]\r\nname = 'é/水🌊'") == clean);
    for (const bool big_endian : {false, true}) {
        CHECK(scene_from(utf16_file(u"seed = 4\r\n[[pool]]\r\nname = 'é/水🌊'", big_endian)) ==
              clean);
    }
    CHECK(refusal_of(utf16_file(u"\r\n\r\nseed = -1", false)).starts_with("test.toml:3: seed"));
}

TEST_CASE("any other encoding is refused at its line") {
    const std::string fix = ": this line is not UTF-8 text; save the file as UTF-8";
    CHECK(refusal_of("seed = 1\n\n\n# \xc9tang\n") == "test.toml:4" + fix);
    CHECK(refusal_of(utf16_file(u"seed = 1", false).substr(2)) == "test.toml:1" + fix);
    CHECK(contains(refusal_of(utf16_file(u"seed = 1", false) + "x"), "damaged UTF-16"));
    CHECK(contains(refusal_of(utf16_file(std::u16string{u'#', 0xd800}, true)), "damaged UTF-16"));
    CHECK(contains(refusal_of("# a\rseed = 1\r"), "save it with LF or CRLF"));
    CHECK(contains(refusal_of("", {"pool.name=\xe9tang"}), "not UTF-8"));
    // Overlong, a surrogate, past the last letter, cut short, and a stray tail.
    for (const char* const bytes :
         {"\xc0\xaf", "\xe0\x9f\xbf", "\xed\xa0\x80", "\xf4\x90\x80\x80", "\xe2\x80", "\x80"}) {
        CHECK(valid_utf8_length("é" + std::string(bytes)) == 2);
    }
}

TEST_CASE("a slip that TOML forbids is answered with its fix") {
    check_advice("spread = 0,05", "write decimals with a point: 0.05");
    check_advice("look = {opacity = 1, sheen = 0,5}", "write decimals with a point: 0.5");
    check_advice("spread = '0,05'", "write decimals with a point");
    check_advice("spread = 0.05f", "write the number alone, with no f: 0.05");
    check_advice("  spread = 0.05f; // mine", "with no f: 0.05");
    check_advice("spread = .5", "write the number alone: 0.5");
    check_advice("spread = [0.5f, 1f]", "write a point as [0.5, 2], with no f");
    check_advice("spread = [.5, .5]", "with commas between: [0.5, 0.5]");
    check_advice("spread = [[1., -.25], [2 03]] # mine", "between: [[1, -0.25], [2, 3]]");
    check_advice("look = {scale = [+.5, 1], band = 2}", "between: [0.5, 1]");
    check_advice("spread = [ff8800, 000]", "put each colour in quotes: \"ff8800\"");
    CHECK(contains(refusal_of("[[body]]\npoints = [\n  [0, 0],\n  [.5, 1],\n]"), "[0.5, 1]"));
    check_advice("spread = .5, 2", "write a point in brackets: [0.5, 2]");
    check_advice("look.color = 003366", "put a colour in quotes: \"003366\"");
    check_advice("material = lava", "put text in quotes: \"lava\"");
    check_advice("material = “lava”", "curly quotes; type straight ones, as in \"lava\"");
    check_advice("material = \"lava”", "curly quotes; type straight ones, as in \"lava\"");
    check_advice("look.color = #ff8800", "put a colour in quotes: \"#ff8800\"");
    check_advice("walls = False", "write just false");
    check_advice("top = \u22121", "type - in its place");
    check_advice("top\u00a0= 1", "no-break space; type it again");
    check_advice("spread: 1", "write KEY = VALUE, with no space in the key");
    check_advice("// mine", "a comment begins with #");
    check_advice(R"(look.texture = "art\sky.png")", "or use 'single quotes'");
    check_advice(R"(look.texture = "C:\Users\sky.png")", "or use 'single quotes'");
    check_advice(R"(look.texture = "art\tile.png")", "write / between folders");
    CHECK(refusal_of("[pool]\n[pool]").ends_with("to have several, begin each with [[pool]]"));
    CHECK(refusal_of("seed = 1\nseed = 2").ends_with("this key is given twice; keep one"));
}

TEST_CASE("what is only spelled another way is read") {
    CHECK(scene_from("[camera]\ncenter = ['1.5', \"2\"]\nwidth = '8.5f'") ==
          scene_from("[camera]\ncenter = [1.5, 2]\nwidth = 8.5"));
    CHECK(scene_from("gesture = [{path = [1, '2']}]").gestures[0].path == Contour{{1, 2}});
    CHECK(scene_from("style.palette = ['000, fff', '#f80']").style.palette ==
          std::vector{rgb(0), rgb(0xffffff), rgb(0xff8800)});
    CHECK(scene_from("", {"Pool.SpringConstant=0.05f", "pool.material=“Lava”", "pool.name='a b'",
                          "pool.bottom=\u22122", "pool.passes=8.0", "pool.look.color=F80"}) ==
          scene_from("[[pool]]\nspringconstant = 0.05\nmaterial = 'lava'\nname = 'a b'\n"
                     "bottom = -2\nlook.color = '#ff8800'"));
    for (const char* const wrong : {"0,05", "1ff", "--1", "+-1", "f", "0x1", "1 0", "nan", "inf"}) {
        CHECK(contains(refusal_of("", {std::string("pool.top=") + wrong}), "top must be a number"));
    }
    CHECK(contains(refusal_of("later = 1\nFormat = '2'"), "from a later release"));
}

TEST_CASE("a letter after a line's closing backslash is not taken for a space") {
    for (const std::string name : {"été", "жук", "\ufb50"}) {
        const std::string file = "[[pool]]\nname = \"\"\"\\\n  " + name + R"(""")";
        CHECK(parse_scene({file}).pools[0].name == name);
    }
}

TEST_CASE("a picture is found by backslashes, from the scene's folder") {
    const Sandbox sandbox;
    save_png(Image({2, 2}), sandbox / "art/Tile.PNG");
    for (const char* const path : {R"('..\art\Tile.PNG')", R"("..\\art\\Tile.PNG")"}) {
        sandbox.write("scenes/A.TOML", fmt::format("[[layer]]\nimage = {}", path));
        CHECK(parse_scene(find_scene(to_utf8(sandbox / "scenes/A.TOML"))).layers.at(0).image.path ==
              sandbox / "art/Tile.PNG");
    }
    REQUIRE(run({"mkfifo", to_utf8(sandbox / "pipe.png")}).status == 0);
    CHECK(contains(refusal_of("", {"pool.look.texture=" + to_utf8(sandbox / "pipe.png")}),
                   "is not a file"));
}

TEST_CASE("a locale with a decimal comma changes nothing that is read or saved") {
    struct Continental : std::numpunct<char> {
    protected:
        char do_decimal_point() const override { return ','; }
        char do_thousands_sep() const override { return '.'; }
        std::string do_grouping() const override { return "\3"; }
    };
    const auto resaved = [] {
        return to_toml(scene_from("seed = 12345\nduration = 1.125", {"pool.width=1234.5"}));
    };
    const std::string plain = resaved();
    const std::locale before = std::locale::global({std::locale(), new Continental});
    const std::string continental = resaved();
    std::locale::global(before);
    CHECK(continental == plain);
    CHECK(contains(plain, "width = 1234.5\n"));
}

TEST_CASE("a list that is too long is refused before any of it is read") {
    CHECK(contains(refusal_of("[[Pool]]\nsprad = 1\n" + repeated("[[Pool]]\n", 64)),
                   ":66: too many [[pool]]; the limit is 64"));
    CHECK(contains(refusal_of(repeated("[[body]]\n", 100'001)), "2000 bodies at once"));
}

TEST_CASE("a long text is cut between two letters") {
    CHECK(excerpt(repeated("é", 30)) == '"' + repeated("é", 30) + '"');
    CHECK(excerpt(repeated("é", 31)) == '"' + repeated("é", 30) + "...\"");
    CHECK(excerpt("a" + repeated("🌊", 20)) == "\"a" + repeated("🌊", 14) + "...\"");
    CHECK(excerpt(repeated("\x80", 70)) == '"' + repeated("?", 60) + "...\"");
}

TEST_CASE("a file that would swamp the parser is refused before it is parsed") {
    // Each begins with a line that the parser would stop at.
    const auto refusal = [](const std::string& toml) { return refusal_of("=\n" + toml); };
    CHECK(contains(refusal("a = [" + repeated("1,", 1'500'000)), "too many values"));
    CHECK(contains(refusal(repeated("a.b = 1\n", 20'001)), "too many dots in keys"));
    CHECK(contains(refusal("a = " + repeated("[", 17)), "nests too deeply"));
    CHECK(contains(refusal("a = " + repeated("{a = ", 17)), "nests too deeply"));
    CHECK(contains(refusal(fmt::format("[{}b]", repeated("a.", 17))), "nests too deeply"));
    CHECK(contains(refusal("a = {b = '''\n'''', " + repeated("a.", 17)), ":3: this nests"));
    std::string lists;
    for (int list = 0; list <= 200; ++list) lists += fmt::format("[[a{}]]\n", list);
    CHECK(contains(refusal(lists), "too many kinds of list"));

    const std::string text = "“" + repeated("[[pool]] {a.\n", 70);
    CHECK(scene_from("[[pool]]\nname = \"\"\"" + text + "\\\"\"\"\"").pools.at(0).name ==
          text + '"');
}

TEST_CASE("every input that the fuzzer has failed on is now handled") {
    int cases = 0;
    for (const Path& file :
         std::filesystem::directory_iterator(source_folder() / "tests/fuzz/cases")) {
        CAPTURE(file);
        CHECK(broken_promise(read_file(file, 1U << 20U)).value_or("none") == "none");
        ++cases;
    }
    CHECK(cases > 0);
}

}  // namespace springwater::test
