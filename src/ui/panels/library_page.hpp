#pragma once

#include "ui/panels/controls.hpp"

namespace lifescope::ui {

/// The pattern picker. Only the rows in view are drawn, or given thumbnails, however many files there are.
class LibraryPage {
public:
    void draw(Session& session);

private:
    void adopt(std::shared_ptr<const LibraryIndex> index);

    std::shared_ptr<const LibraryIndex> index_;
    std::vector<std::string> categories_;
    std::vector<std::string_view> categoryNames_;  ///< "All", then the categories.
    std::string query_, category_;
    std::vector<size_t> found_;
};

}  // namespace lifescope::ui
