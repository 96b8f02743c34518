#pragma once

#include "core/nn/weights.h"
#include "tests/support/test.h"

#include <QTest>

namespace semblance::test {

/// Puts the weights of $SEMBLANCE_WEIGHTS into the sandbox. No test downloads anything.
[[nodiscard]] inline bool installRealWeights() {
    const QByteArray folder = qgetenv("SEMBLANCE_WEIGHTS");
    if (!folder.isEmpty()) {
        Job job;
        dinov2Weights.obtain(folder.toStdString(), job);
    }
    return !folder.isEmpty();
}

} // namespace semblance::test

#define REQUIRE_REAL_WEIGHTS()                                                                     \
    do {                                                                                           \
        if (!::semblance::test::installRealWeights()) {                                            \
            SKIP_OUTSIDE_CI("set SEMBLANCE_WEIGHTS to a folder with DINOv2's model.safetensors");  \
        }                                                                                          \
    } while (false)
