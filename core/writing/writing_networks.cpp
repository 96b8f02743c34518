#include "core/writing/writing_networks.h"

#include "core/base/translate.h"
#include "core/networks/weights.h"
#include "core/writing/writing_reader.h"

namespace semblance {

const Network& writingNetwork() {
    // PaddlePaddle's PP-OCRv6 small, under the Apache licence 2.0, as RapidOCR publishes it.
    const auto published = [](std::string_view subfolder, std::string_view name, std::int64_t size,
                              std::string_view sha256) {
        return PublishedFile{.repository = "RapidAI/RapidOCR",
                             .revision = "v3.10.0",
                             .name = name,
                             .size = size,
                             .sha256 = sha256,
                             .host = PublishedFile::Host::ModelScope,
                             .howToGet =
                                 translatable("To get them, run `semblance weights writing`"),
                             .subfolder = subfolder};
    };
    static const Network network{
        "writing",
        {published("onnx/PP-OCRv6/det/", "PP-OCRv6_det_small.onnx", 9'929'594,
                   "090f04abcd9d9a7498bc4ebf677e4cb9bdce1fe4197ddb7e529f1ef44e1ff94f"),
         published("onnx/PP-OCRv6/rec/", "PP-OCRv6_rec_small.onnx", 21'234'383,
                   "6f327246b50388f3c176ae304bd95767ea6dc0c9ae92153ef8cbe210b3c14884")},
        {}};
    return network;
}

WritingNetworks::WritingNetworks(const Job& job)
    : detector(writingNetwork().files[0].soundContent(job)),
      recogniser(writingNetwork().files[1].soundContent(job)) {}

const WritingNetworks& loadedWritingNetworks(const Job& job) {
    return loadedOnce<WritingNetworks>(writingNetwork().files.front().path(), job);
}

} // namespace semblance
