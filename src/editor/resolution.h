#pragma once

#include <vector>

namespace springwater::ui {

/// Chooses the share of the window's resolution at which a moving picture keeps up.
class Resolution {
public:
    /// How long a frame took that drew the picture at share().
    void note(double seconds);
    double share() const;

private:
    std::size_t step_ = 0;
    std::vector<double> recent_;
};

}  // namespace springwater::ui
