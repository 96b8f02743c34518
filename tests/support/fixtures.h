#pragma once

#include "tests/support/shared_data.h"

#include <fmt/format.h>

namespace semblance::test {

/// Where the fixtures' photos are said to be. It does not exist, so they open as offline.
inline constexpr const char* fixtureFolder = "/media/unplugged/photos";

/// Makes `library` a copy of the one that a release wrote as `name`, such as "format-2".
inline void copyFixture(const std::string& name, const std::filesystem::path& library) {
    create_directories(library);
    const std::filesystem::path start = sourcePath("tests/store/fixtures") / name;
    copy_file(start.native() + ".sqlite", library / "library.sqlite");
    if (const std::filesystem::path cache = start.native() + "-cache.sqlite"; exists(cache)) {
        copy_file(cache, library / "cache.sqlite");
    }
}

} // namespace semblance::test
