#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "core/raster.hpp"
#include "sim/library_index.hpp"

namespace lifescope {

struct Thumbnail {
    static constexpr int side = 64;

    Raster raster;  ///< The whole pattern, at most `side` texels each way; no texels if it is empty or unreadable.
    std::string rule, description, credit;
    std::string problem;  ///< Why it could not be read, if so.
};

/// The patterns to pick from. Folders are indexed, and thumbnails made, in the background: no call waits for a file.
class Library {
public:
    /// `wake` is called from a background thread when the index has changed or a thumbnail is ready.
    explicit Library(std::function<void()> wake, std::optional<std::filesystem::path> golly = gollyCollection());
    ~Library();

    /// Indexes these folders afresh, in place of the earlier ones.
    void setFolders(const std::vector<std::string>& folders);

    /// Never null. The address changes exactly when the index does, so search only then.
    std::shared_ptr<const LibraryIndex> index() const;
    bool indexing() const;

    /// Null until it is ready. Ask for the rows in view on each frame: the latest requests are served first.
    std::shared_ptr<const Thumbnail> thumbnail(const LibraryEntry& entry);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace lifescope
