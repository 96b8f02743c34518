#pragma once

#include "core/base/bytes.h"
#include "core/base/result_kind.h"

// What recognition found in the sample photos, which is built into the program so that the sample
// needs no download.
namespace semblance {

struct SampleResult {
    ResultKind kind;
    /// Of the photo's file. Its working image, and so its picture, differs with the JPEG library.
    std::uint64_t fileHash = 0;
    /// As the analyser gave it.
    ByteView blob;
};

/// Those in resources/sample-results, which `scripts/make-sample results` makes.
[[nodiscard]] const std::vector<SampleResult>& sampleResults();

/// The content of the file that sampleResults() reads.
[[nodiscard]] Bytes packSampleResults(std::span<const SampleResult> results);

} // namespace semblance
