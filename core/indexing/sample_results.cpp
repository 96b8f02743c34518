#include "core/indexing/sample_results.h"

#include "core/base/blob.h"
#include "core/base/built_in_file.h"

SEMBLANCE_BUILT_IN_FILE(builtInSampleResults, "results.bin")

namespace semblance {

const std::vector<SampleResult>& sampleResults() {
    static const std::vector<SampleResult> results = [] {
        std::vector<SampleResult> read;
        for (BlobReader in(builtInSampleResults()); !in.atEnd();) {
            read.push_back({.kind = {asText(in.bytes()), in.number<std::int32_t>()},
                            .fileHash = in.number<std::uint64_t>(),
                            .blob = in.bytes()});
        }
        return read;
    }();
    return results;
}

Bytes packSampleResults(std::span<const SampleResult> results) {
    BlobWriter out;
    for (const SampleResult& result : results) {
        out.bytes(asBytes(result.kind.id));
        out.number<std::int32_t>(result.kind.version);
        out.number(result.fileHash);
        out.bytes(result.blob);
    }
    return out.take();
}

} // namespace semblance
