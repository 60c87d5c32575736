#include "editor/frame_guess.h"

#include <fmt/format.h>

#include "image/sheet.h"
#include "io/text.h"

namespace springwater::ui {
namespace {

/// The ways in which it could be animated, the surest first.
std::vector<Cut> likely_cuts(const Picture& picture) {
    if (is_sheet_description(picture.description())) return {{FrameSource::aseprite}};
    std::vector<Cut> cuts;
    if (const std::string kind = extension_of(picture.path); kind == ".gif" || kind == ".webp")
        cuts.push_back({FrameSource::gif});
    if (const CellGrid grid = grid_by_gaps(*picture.image); grid.columns * grid.rows > 1)
        cuts.push_back({FrameSource::grid, grid.columns, grid.rows});
    if (to_utf8(picture.path.stem()).find_first_of("0123456789") != std::string::npos)
        cuts.push_back({FrameSource::numbered});
    return cuts;
}

std::string source_in_words(const Cut& cut, const Picture& picture) {
    switch (cut.source) {
        case FrameSource::grid:
            return fmt::format(", in a grid of {} by {}", *cut.columns, *cut.rows);
        case FrameSource::numbered: return ", in numbered files";
        case FrameSource::aseprite:
            return fmt::format(", as {} says", to_utf8(picture.description().filename()));
        case FrameSource::gif:
        case FrameSource::still: break;
    }
    return "";
}

}  // namespace

std::optional<FrameGuess> guess_frames(const Picture& picture, Notices& notices) {
    for (const Cut& cut : likely_cuts(picture)) {
        const SpriteAnimation animation{cut};
        const Cels& cels = *animation.cels(picture);
        if (!cels.problem.empty())
            notices.tell(fmt::format("{} is taken as one picture: {}",
                                     to_utf8(picture.path.filename()), cels.problem));
        // Many a picture has one gap down its middle.
        const std::size_t fewest = cut.source == FrameSource::grid && !cels.legs ? 3 : 2;
        if (cels.pictures.size() >= fewest)
            return FrameGuess{animation, fmt::format("{} frames{}", cels.pictures.size(),
                                                     source_in_words(cut, picture))};
    }
    return std::nullopt;
}

}  // namespace springwater::ui
