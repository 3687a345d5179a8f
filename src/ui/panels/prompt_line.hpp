#pragma once

#include "ui/layout.hpp"
#include "ui/panels/controls.hpp"

namespace lifescope::ui {

/// The line for typing a rule, a generation or a place. The run goes on behind it.
class PromptLine {
public:
    void draw(Session& session, Layout& layout);

private:
    Entry entry_;
};

}  // namespace lifescope::ui
