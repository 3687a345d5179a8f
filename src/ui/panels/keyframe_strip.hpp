#pragma once

#include "ui/layout.hpp"
#include "ui/state/session.hpp"

namespace lifescope::ui {

/// The keyframes on a line of time. A click shows one's view, and a drag retimes it.
class KeyframeStrip {
public:
    void draw(Session& session, Layout& layout);

private:
    void drawKeyframe(Session& session, size_t index, const Box& line) const;

    double lineSeconds_ = 1;  ///< What the whole line stands for. It holds still during a drag.
};

}  // namespace lifescope::ui
