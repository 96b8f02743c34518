#include "core/nn/dinov2.h"

#include "core/nn/weights.h"

#include <map>
#include <memory>
#include <mutex>

namespace semblance {

const VisionTransformer& dinov2() {
    constexpr int heads = 6;
    static std::mutex mutex;
    // By file, since the user's data folder decides which weights there are.
    static std::map<std::filesystem::path, std::unique_ptr<const VisionTransformer>> networks;
    const std::scoped_lock lock(mutex);
    auto& network = networks[dinov2Weights.file()];
    if (!network) {
        network = std::make_unique<VisionTransformer>(Tensors(dinov2Weights.read()), heads);
    }
    return *network;
}

Image dinov2Input(const Image& workingImage) {
    const auto shrunk = [](int side) { return side / dinov2Block * VisionTransformer::patchSide; };
    return resized(workingImage,
                   {shrunk(workingImage.size.width), shrunk(workingImage.size.height)});
}

} // namespace semblance
