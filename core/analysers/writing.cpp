#include "core/analysers/table.h"
#include "core/base/translate.h"
#include "core/media/decoder_requests.h"
#include "core/writing/writing_reader.h"

namespace semblance {

const Analyser writingAnalyser{
    .kind = {"writing", 1},
    .activity = translatable("Reading the words in photos"),
    .switchName = "writing",
    .bounds = writingSearchBounds(),
    .network = writingNetwork,
    .load = loadWritingNetworks,
    .analyse = [](const AnalyserInput& input, const Job& job) {
        return readWriting(
                   input.image,
                   [&](Size bounds) { return loadPhotoApart(input.file, bounds, job); }, job)
            .toBlob();
    }};

} // namespace semblance
