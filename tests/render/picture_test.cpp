#include <set>

#include "core/rule_text.hpp"
#include "core/soup.hpp"
#include "render/studio.hpp"
#include "view/thumbnail.hpp"

namespace lifescope {
namespace {

Pattern centredSoup(int side, double density) {
    return makeSoup({-side / 2, -side / 2, side, side}, density, 3);
}

double contrastOf(const Image& image, const Theme& theme) {
    return Difference(image, Image(image.size, theme.background)).mean;
}

}  // namespace

TEST_CASE_FIXTURE(Studio, "mono at one pixel a cell is exactly the cells, under either scaling") {
    const Pattern soup = centredSoup(120, 0.4);
    Image expected(size, opaque);
    soup.forEachCell({7 - 80, -3 - 48}, [&](Cell cell, State) {
        if (cell.y >= 0 && cell.y < size.height) expected.row(static_cast<int>(cell.y))[cell.x] = 0xFFFFFFFF;
    });
    scene.look.theme = &themeNamed("mono");
    scene.camera = {{{7, -3}, {0.3, 0.1}}, 0};
    CHECK(draw(soup) == expected);
    Renderer(Scaling::Shader).draw(scene);
    CHECK(readPixels(size) == expected);
}

TEST_CASE_FIXTURE(Studio, "the processor, the shader and the quads draw the same picture") {
    // On this screen the first renderer always scales, and the second turns to quads at eight pixels a cell.
    const Pattern soup = centredSoup(700, 0.3).overlaid(cellAt({2, 1}));
    Renderer processor(Scaling::Processor);
    Renderer shader(Scaling::Shader);
    for (const double zoom : {-2.3, -0.2, 0.6, 2.2, 2.9, 3.1, 4.4, 6.3}) {
        CAPTURE(zoom);
        scene.camera = {{{2, 1}, {0.37, 0.81}}, zoom};
        draw(soup);
        processor.draw(scene);
        const Image scaled = readPixels(size);
        shader.draw(scene);
        CHECK(Difference(scaled, readPixels(size)).largest <= 6);
        CHECK(contrastOf(scaled, *scene.look.theme) > 5);
    }
}

TEST_CASE_FIXTURE(Studio, "nothing pops at a change of level, or where quads take over") {
    const Pattern soup = centredSoup(3000, 0.1);
    for (const double zoom : {3.0, 0.0, -1.0, -2.0, -3.0, -4.0}) {
        CAPTURE(zoom);
        scene.camera.zoom = zoom + 1e-4;
        const Image closer = draw(soup);
        scene.camera.zoom = zoom - 1e-4;
        CHECK(Difference(closer, draw(soup)).mean < 1);
    }
}

TEST_CASE_FIXTURE(Studio, "far out, densities differ and a lone cell shows, in every theme") {
    const std::array soups{centredSoup(2600, 0.01), centredSoup(2600, 0.1), centredSoup(2600, 0.5)};
    for (const Theme& theme : themes()) {
        CAPTURE(theme.name);
        scene.look.theme = &theme;
        scene.camera.zoom = -4;
        const std::array images{draw(soups[0]), draw(soups[1]), draw(soups[2])};
        CHECK(Difference(images[0], images[1]).mean > 25);
        CHECK(Difference(images[1], images[2]).mean > 25);
        for (const double zoom : {-0.5, -3.3, -200.7}) {
            scene.camera.zoom = zoom;
            CHECK(Difference(draw(cellAt({0, 0})), Image(size, theme.background)).largest > 20);
        }
    }
}

TEST_CASE_FIXTURE(Studio, "a still life gives identical frames, here and 2^200 cells away") {
    const Pattern block = Pattern::filled({0, 0, 2, 2});
    const Point far{BigInt::powerOfTwo(200), -BigInt::powerOfTwo(200)};
    for (const double zoom : {4.37, 1.21, -2.6}) {
        scene.camera = {{{}, {0.3, 0.6}}, zoom};
        renderer.forgetHistory();
        const Image first = draw(block);
        for (int i = 0; i < 5; ++i) CHECK(drawNextGeneration(block) == first);
        scene.camera.centre.cell = far;
        CHECK(draw(block.translated(far)) == first);
    }
}

TEST_CASE_FIXTURE(Studio, "an old raster is redrawn under the new camera") {
    const Pattern soup = centredSoup(400, 0.3);
    scene.camera.zoom = 1;
    draw(soup);
    scene.camera = scene.camera.zoomedAbout({30, 70}, 2.4, size);
    const Image stale = redraw();
    CHECK(stale == draw(soup));
    for (const Camera& elsewhere : {Camera{{}, -4000}, Camera{{{BigInt::powerOfTwo(3000), 0}}, 1}}) {
        scene.camera = elsewhere;
        CHECK(redraw() == Image(size, scene.look.theme->background));
    }
}

TEST_CASE_FIXTURE(Studio, "each state has its own colour, and a bounded grid has a border") {
    for (const char* rule : {"345/2/6", "LifeHistory"}) {
        scene.rule = parseRule(rule);
        std::set<Colour> colours;
        for (int state = 0; state < scene.rule.states; ++state) {
            colours.insert(colourOf(draw(state == 0 ? Pattern() : cellAt({0, 0}, static_cast<State>(state))), {0, 0}));
        }
        CHECK(std::ssize(colours) == scene.rule.states);
    }
    scene.rule = parseRule("B3/S23:T40,20");
    scene.camera.zoom = 0;
    const Image image = draw({});
    for (const Point& cell : {Point{-21, 0}, Point{20, 0}, Point{0, -11}, Point{0, 10}})
        CHECK(colourOf(image, cell) != scene.look.theme->background);
    for (const Point& cell : {Point{-20, -10}, Point{19, 9}, Point{30, 0}})
        CHECK(colourOf(image, cell) == scene.look.theme->background);
}

TEST_CASE("a thumbnail centres and enlarges a small pattern") {
    const Theme& theme = themes().front();
    const Image image = thumbnailOf(Pattern::filled({50, -9, 2, 2}), {32, 32}, theme);
    CHECK(std::ranges::count(image.pixels, theme.age.back()) == 4 * 7 * 7);
    CHECK(image.at(8, 8) == theme.age.back());
    CHECK((image.at(7, 7) & opaque) == 0);
}

}  // namespace lifescope
