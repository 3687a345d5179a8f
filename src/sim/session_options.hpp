#pragma once

#include <filesystem>

#include "engine/engine.hpp"

namespace lifescope {

struct SessionOptions {
    EngineKind engine = EngineKind::Auto;
    EngineOptions engineOptions;           ///< Its memory cap is shared between the engine and the history.
    std::filesystem::path autosaveFolder;  ///< Such as os::stateFolder() / "autosave". Empty turns autosave off.
};

}  // namespace lifescope
