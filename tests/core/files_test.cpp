#include "core/os/files.hpp"

#include <cstdlib>

#include "core/os/folders.hpp"
#include "support/errors.hpp"
#include "support/temp_folder.hpp"

namespace lifescope {

TEST_CASE("an atomic file replaces its target only when committed, and leaves nothing else") {
    namespace fs = std::filesystem;
    const TempFolder folder;
    os::writeFile(folder / "a.rle", "old");
    fs::permissions(folder / "a.rle", fs::perms(0600));
    fs::create_symlink("a.rle", folder / "link.rle");
    for (const bool commit : {false, true}) {
        {
            os::AtomicFile file(folder / "link.rle");
            file.write("new");
            CHECK(file.temporaryPath().extension() == ".rle");
            CHECK(os::readFile(folder / "a.rle") == "old");
            if (commit) file.commit();
        }
        CHECK(os::readFile(folder / "a.rle") == (commit ? "new" : "old"));
        CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 2);
    }
    CHECK(fs::is_symlink(folder / "link.rle"));
    CHECK(fs::status(folder / "a.rle").permissions() == fs::perms(0600));
}

TEST_CASE("a file of any size reads back as it was written") {
    const TempFolder folder;
    for (const size_t size : {0, 100, 3 << 20}) {
        const std::string bytes = std::string(size, 'a') + "end";
        os::writeFile(folder / "file", bytes);
        CHECK(bool(os::readFile(folder / "file") == bytes));
    }
}

TEST_CASE("file errors name the file and the cause") {
    const TempFolder folder;
    os::writeFile(folder / "five", "12345");
    CHECK(os::readFile(folder / "five", 5) == "12345");
    checkRefused([&] { os::readFile(folder / "five", 4); }, "five: the limit");
    checkRefused([&] { os::readFile(folder / "none"); }, "none: cannot open: No such file");
    checkRefused([&] { os::readFile(folder.path()); }, "Is a directory");
    checkRefused([&] { os::writeFile(folder / "none/a", ""); }, "none/a: cannot write");
    checkRefused([&] { os::writeFile(folder.path(), ""); }, "not an ordinary file");
    checkRefused([&] { os::ensureFolder(folder / "five/a"); }, "cannot create");
}

TEST_CASE("the user's folders follow XDG") {
    const TempFolder folder;
    setenv("XDG_CONFIG_HOME", folder.path().c_str(), 1);
    unsetenv("XDG_VIDEOS_DIR");
    unsetenv("XDG_PICTURES_DIR");
    os::writeFile(folder / "user-dirs.dirs", "# remark\nXDG_VIDEOS_DIR=\"$HOME/Mes films\"\n");
    CHECK(os::configFolder() == folder / "lifescope");
    CHECK(os::videosFolder() == os::homeFolder() / "Mes films");
    CHECK(os::picturesFolder() == os::homeFolder() / "Pictures");
    unsetenv("XDG_CONFIG_HOME");
}

}  // namespace lifescope
