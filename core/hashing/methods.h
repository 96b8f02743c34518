#pragma once

#include "core/hashing/baselines.h"
#include "core/hashing/hetdh.h"

#include <array>
#include <string_view>

namespace semblance {

struct HashingMethod {
    std::string_view name;
    Hasher (*fit)(const Matrix& data, Index bits, Random& random, Job& job);
};

/// Those of the HetDH paper's section 4.
inline constexpr auto hashingMethods = std::to_array<HashingMethod>(
    {{"HetDH", [](const Matrix& data, Index bits, Random& random,
                  Job& job) { return fitHetdh(data, bits, {}, random, job); }},
     {"HetDH-WC",
      [](const Matrix& data, Index bits, Random& random, Job& job) {
          return fitHetdh(data, bits, HetdhOptions().withoutConstraints(), random, job);
      }},
     {"ITQ", [](const Matrix& data, Index bits, Random& random,
                Job& job) { return Hasher(fitItq(data, bits, random, job)); }},
     {"KMH", fitKMeansHashing},
     {"SH", fitSpectralHashing},
     {"KLSH", fitKlsh}});

} // namespace semblance
