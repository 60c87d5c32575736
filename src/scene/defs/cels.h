#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "image/frames.h"
#include "scene/defs/picture.h"

namespace springwater {

// What each member of Cut means is in its row of the parameter table, animation_parameters.cpp.

enum class FrameSource : std::uint8_t { still, grid, numbered, gif, aseprite };
enum class PlayOrder : std::uint8_t { automatic, forward, reverse, pingpong };

/// Which frames are taken from a picture, and in what order.
struct Cut {
    FrameSource source = FrameSource::still;
    std::optional<int> columns;
    std::optional<int> rows;
    int margin = 0;
    int spacing = 0;
    std::string tag;
    int first = 0;
    std::optional<int> count;
    PlayOrder order = PlayOrder::automatic;

    /// A sheet's JSON is no picture in itself, so naming one asks for its frames.
    FrameSource source_in(const Picture& picture) const {
        return source == FrameSource::still && picture.is_described() ? FrameSource::aseprite
                                                                      : source;
    }
    bool operator==(const Cut&) const = default;
};

/// What the lowest part of an animation does, if it moves. Cels are counted in playing order.
struct Legs {
    std::size_t apart = 0;     ///< The cel in which the feet are furthest apart, as one lands.
    std::size_t together = 0;  ///< The one in which they are nearest.
    double spread = 0;         ///< From heel to toe when apart, as a share of a cel's width.
};

/// One cycle of an animation, cut and ready to show. Each cel is a picture of its own, so none can
/// bleed into another, however it is filtered.
struct Cels {
    std::vector<Picture> pictures;  ///< In playing order.
    std::vector<double> ends;       ///< When each gives way to the next, as a share of the cycle.
    std::optional<double> seconds;  ///< Of the cycle, if its source says.
    /// All of them laid over each other. Its outline holds every pose, and so never changes.
    Picture overlaid;
    std::optional<Legs> legs;
    std::vector<Path> files;        ///< Any besides the picture's own that have a say in them.
    std::vector<std::string> tags;  ///< All that their sheet has.
    /// Why the cut could not be made. The whole picture is then its one cel.
    std::string problem;

    double start_of(std::size_t cel) const { return cel == 0 ? 0 : ends[cel - 1]; }
};

/// The cuts of one picture, so that things which are cut alike share their cels.
class CelStore {
public:
    /// `picture` is the one that holds this store.
    std::shared_ptr<const Cels> get(const Picture& picture, const Cut& cut) const;

private:
    mutable std::mutex mutex_;
    mutable std::vector<std::pair<Cut, std::weak_ptr<const Cels>>> cuts_;
    /// A scene is often checked and then made again, and need not be cut twice for that.
    mutable std::shared_ptr<const Cels> latest_;
};

}  // namespace springwater
