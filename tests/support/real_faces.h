#pragma once

#include "core/faces/face_finder.h"
#include "core/networks/weights.h"
#include "tests/support/test.h"

namespace semblance::test {

/// Links the files of the faces' networks, in or below $SEMBLANCE_WEIGHTS, into the sandbox.
/// Returns whether all are there.
[[nodiscard]] inline bool installFaceWeights() {
    for (const PublishedFile& file : facesNetwork().files) {
        const auto found = file.candidatesIn(qgetenv("SEMBLANCE_WEIGHTS").toStdString());
        if (!found.empty() && !file.seemsKept()) {
            create_directories(file.path().parent_path());
            create_symlink(absolute(found.front()), file.path());
        }
    }
    return facesNetwork().seemsKept();
}

} // namespace semblance::test

/// It skips even under CI=true, since not every CI can reach their publishers.
#define REQUIRE_FACE_WEIGHTS()                                                                     \
    do {                                                                                           \
        if (!::semblance::test::installFaceWeights()) {                                            \
            QSKIP("set SEMBLANCE_WEIGHTS to the folder that `semblance weights faces` fills");     \
        }                                                                                          \
    } while (false)
