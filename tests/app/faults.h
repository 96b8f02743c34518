#pragma once

#include "core/store/library.h"
#include "tests/support/program.h"

namespace semblance::test {

/// Runs the program with tests/injected_faults.cpp.
inline Outcome runWithFaults(const Arguments& arguments, const std::string& setting = "UNUSED=") {
    return RunningProgram(arguments, {"env", "LD_PRELOAD=" INJECTED_FAULTS,
                                      "ASAN_OPTIONS=verify_asan_link_order=0", setting})
        .wait();
}

/// What SQLite's own checks find in both files, and the photos that have no picture.
inline std::string flawsOf(const std::filesystem::path& folder) {
    Job job;
    Library library(folder, job);
    std::string flaws;
    for (const Database* file : {&library.catalogue(), &library.cache()}) {
        for (const char* check :
             {"SELECT * FROM pragma_integrity_check WHERE integrity_check != 'ok'",
              "PRAGMA foreign_key_check"}) {
            file->forEach(check, {}, [&](const Row& row) { flaws += row.text(0); });
        }
    }
    const std::vector<PictureHash> cached = library.pictures().all();
    library.catalogue().forEach("SELECT picture, path FROM photos WHERE folder NOT NULL", {},
                                [&](const Row& row) {
                                    flaws += std::ranges::binary_search(cached, row.hash(0))
                                                 ? ""
                                                 : "no picture of " + row.text(1);
                                });
    return flaws;
}

} // namespace semblance::test
