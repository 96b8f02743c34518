#pragma once

#include "core/writing/writing_reader.h"
#include "tests/support/real_weights.h"

/// It skips even under CI=true, since not every CI can get them.
#define REQUIRE_WEIGHTS_FOR_READING()                                                              \
    do {                                                                                           \
        if (!::semblance::test::installRealWeights(::semblance::writingNetwork())) {               \
            QSKIP("set SEMBLANCE_WEIGHTS to the folder that `semblance weights writing` fills");   \
        }                                                                                          \
    } while (false)
