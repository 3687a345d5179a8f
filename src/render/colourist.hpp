#pragma once

#include "render/mosaic.hpp"
#include "render/pixel_rows.hpp"
#include "render/scene.hpp"
#include "render/shade_layer.hpp"

namespace lifescope {

/// Turns successive scenes into mosaics: keeps the effects' memory, and blends two levels of detail.
class Colourist {
public:
    /// Returns whether the mosaic changed.
    bool update(const Scene& scene);
    const Mosaic& mosaic() const { return mosaic_; }
    /// Colours one row of the mosaic, and returns the part that is not plain background.
    Extent paintRow(int y, std::span<Colour> bordered);
    /// All of its rows, kept until it changes.
    const Image& texels();
    bool animating() const { return smoothing_ || fadeLeft_ > 0; }
    void forgetHistory() { forgotten_ = true; }

private:
    /// A layer and its colours.
    struct Level {
        ShadeLayer layer;
        Palette palette{};
        int paletteLevel = -1;
    };

    void takeRaster(const Scene& scene, bool withCoarse);
    void choosePalettes(const Scene& scene);
    void place(const Scene& scene);
    /// Among `count` texels of a layer from `first`, those that show.
    Extent extentIn(const ShadeLayer& layer, size_t first, int count) const;
    void colour(const Level& level, size_t first, std::span<Colour> row);

    Scene last_;
    bool forgotten_ = true;
    std::array<Level, 2> levels_;      ///< The raster's own, and the next one up.
    std::array<ShadeLayer, 2> spare_;  ///< The ones before, which also saves allocating.
    bool hasCoarse_ = false;

    bool smoothing_ = false;
    double generationTime_ = 0;  ///< When the generation last changed,
    double fadeSeconds_ = 0;     ///< how long the fade from the one before takes,
    double fadeLeft_ = 0;        ///< and the share of it still to come.

    Mosaic mosaic_;
    glm::ivec2 firstTexel_{0};  ///< The raster's texel that is (1, 1) in the mosaic.
    Weight coarseWeight_ = 0;
    Image texels_;
    bool texelsAreStale_ = true;
    std::vector<Colour> fadingRow_, coarseRow_, doubledRow_;
    int doubledY_ = -1;  ///< The coarse row that is in `doubledRow_`.
    Extent doubledExtent_;
};

}  // namespace lifescope
