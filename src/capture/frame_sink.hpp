#pragma once

#include <filesystem>
#include <memory>

#include "core/image.hpp"

namespace lifescope {

enum class MediaFormat { Png, Mp4, WebM, Gif };

/// By the extension. Throws Error, listing the known ones.
MediaFormat mediaFormatOf(const std::filesystem::path& path);

/// The rate nearest to `wanted` that the format can hold. A GIF counts in hundredths of a second.
double frameRateFor(MediaFormat format, double wanted);

/// Takes the frames of a video. Destroying it before finish() leaves no file and no process behind.
class FrameSink {
public:
    virtual ~FrameSink() = default;

    /// Both throw Error.
    virtual void add(const Image& frame) = 0;
    virtual void finish() = 0;
};

/// For `a.png`, the frames are `a-00000.png` and so on. Throws Error if ffmpeg is needed and missing, or the folder
/// cannot be written to.
std::unique_ptr<FrameSink> openFrameSink(const std::filesystem::path& path, Size size, double frameRate);

}  // namespace lifescope
