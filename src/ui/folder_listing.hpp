#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace lifescope::ui {

struct FolderEntry {
    std::filesystem::path path;
    bool folder = false;
};

/// The folders and then the ordinary files in a folder, by name, without the hidden ones. Throws Error.
std::vector<FolderEntry> listFolder(const std::filesystem::path& folder);

/// What a name typed in `folder` refers to. It may be absolute, or start with `~`.
std::filesystem::path resolveTyped(std::string_view typed, const std::filesystem::path& folder);

/// A pattern's name as a file's: lower case, with hyphens for all but letters and digits.
std::string fileStemFor(std::string_view name);

bool isFolder(const std::filesystem::path& path);
bool isPresent(const std::filesystem::path& path);

}  // namespace lifescope::ui
