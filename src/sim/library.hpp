#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "core/raster.hpp"

namespace lifescope {

struct LibraryEntry {
    std::string argument;  ///< For command::Argument: a built-in name or an absolute path. It is unique.
    std::string name;
    std::string category;             ///< A file's is its folder, such as "Golly / Life / Guns".
    std::string description, credit;  ///< Empty for files, whose Thumbnail has them.
    bool builtIn = false;
    std::string searchText;  ///< All of the above in lower case.
};

/// The built-in patterns, then the files, with each category's entries together.
using LibraryIndex = std::vector<LibraryEntry>;

/// The positions of the entries that hold every word of the query, and are in the category if one is given.
std::vector<size_t> search(const LibraryIndex& index, std::string_view query, std::string_view category = {});
/// In order of appearance.
std::vector<std::string> categoriesOf(const LibraryIndex& index);

struct Thumbnail {
    static constexpr int side = 64;

    Raster raster;  ///< The whole pattern, at most `side` texels each way; no texels if it is empty or unreadable.
    std::string rule, description, credit;
    std::string problem;  ///< Why it could not be read, if so.
};

/// Golly's pattern collection, if it is installed.
std::optional<std::filesystem::path> gollyCollection();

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
