#pragma once

#include "core/base/job.h"
#include "core/base/random.h"
#include "core/hashing/codes.h"
#include "core/hashing/hetdh_layer.h"

namespace semblance {

struct HetdhOptions {
    /// The input is first reduced to this many principal axes, at unit length.
    Index inputAxes = 48;
    std::vector<Index> autoencoders{256, 256, 256};
    /// The standard deviation of the noise on each autoencoder's input, beside that input's own.
    float noise = 0.4F;
    /// Bits cannot be uncorrelated in more dimensions than the data has, so μ is tiny here.
    BitPenalties onAutoencoders{.balance = 0.01F, .decorrelation = 1e-5F};
    BitPenalties onCode{.balance = 0.3F, .decorrelation = 0.003F};
    float beta = 2;
    float rate = 0.003F;
    /// For each layer. Longer training evens out the axes, and the strongest say most of a class.
    int steps = 300;
    Index batchSize = 256;

    /// HetDH-WC.
    [[nodiscard]] HetdhOptions withoutConstraints() const {
        HetdhOptions options = *this;
        options.onAutoencoders = options.onCode = {};
        return options;
    }
};

/// Algorithm 1: tanh autoencoders, each trained on the output of the last, and then an RBM on the
/// signs of that.
[[nodiscard]] Hasher fitHetdh(const Matrix& data, Index bits, const HetdhOptions& options,
                              Random& random, Job& job);

} // namespace semblance
