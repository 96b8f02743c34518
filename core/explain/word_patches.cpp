#include "core/explain/word_patches.h"

#include <map>

namespace semblance {

void PatchFinder::look(PhotoId photo, const WordMap& map, const Matrix& weights) {
    for (Index channel = 0; channel < map.words.rows(); ++channel) {
        const Eigen::Map<const MatrixOf<std::uint16_t>> grid(map.words.row(channel).data(),
                                                             map.grid.height, map.grid.width);
        for (int y = 1; y + 1 < map.grid.height; ++y) {
            for (int x = 1; x + 1 < map.grid.width; ++x) {
                const auto agreeing = grid.block<3, 3>(y - 1, x - 1).array() == grid(y, x);
                const float clarity = weights(y, x) * static_cast<float>(agreeing.count());
                if (Site& site = sites_[grid(y, x)]; clarity > site.clarity) {
                    site = {photo, map.grid, x, y, clarity};
                }
            }
        }
    }
}

std::vector<Image> PatchFinder::cut(const PhotoSource& photos, int cell, const Job& job) const {
    std::map<PhotoId, std::vector<std::size_t>> wordsByPhoto;
    for (std::size_t word = 0; word < sites_.size(); ++word) {
        if (sites_[word].clarity > 0) {
            wordsByPhoto[sites_[word].photo].push_back(word);
        }
    }
    std::vector<Image> patches(sites_.size());
    for (const auto& [photo, words] : wordsByPhoto) {
        job.checkpoint();
        const Image image = photos.workingImage(photo);
        const auto [width, height] = image.size;
        for (const std::size_t word : words) {
            const Site& site = sites_[word];
            const Rect area{(site.x - 1) * width / site.grid.width,
                            (site.y - 1) * height / site.grid.height, 3 * width / site.grid.width,
                            3 * height / site.grid.height};
            patches[word] = resized(cropped(image, area), {3 * cell, 3 * cell});
        }
    }
    return patches;
}

} // namespace semblance
