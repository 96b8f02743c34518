#include "core/explain/word_atlas.h"

#include "core/image/lab.h"

#include <map>

namespace semblance {
namespace {

constexpr Index atlasPhotos = 200;

struct PatchSite {
    PhotoId photo = 0;
    Size grid;
    int x = 0;
    int y = 0;
    /// How many of the nine blocks there have the word, which makes it a clear example.
    Index agreeing = 0;
};

void noteSites(PhotoId photo, const WordMap& map, std::vector<PatchSite>& best) {
    for (Index channel = 0; channel < map.words.rows(); ++channel) {
        const Eigen::Map<const MatrixOf<std::uint16_t>> grid(map.words.row(channel).data(),
                                                             map.grid.height, map.grid.width);
        for (int y = 1; y + 1 < map.grid.height; ++y) {
            for (int x = 1; x + 1 < map.grid.width; ++x) {
                const Index agreeing =
                    (grid.block<3, 3>(y - 1, x - 1).array() == grid(y, x)).count();
                if (PatchSite& site = best[grid(y, x)]; agreeing > site.agreeing) {
                    site = {photo, map.grid, x, y, agreeing};
                }
            }
        }
    }
}

Image patchAt(const Image& image, const PatchSite& site, int cell) {
    const auto [width, height] = image.size;
    const Rect area{(site.x - 1) * width / site.grid.width,
                    (site.y - 1) * height / site.grid.height, 3 * width / site.grid.width,
                    3 * height / site.grid.height};
    return resized(cropped(image, area), {3 * cell, 3 * cell});
}

} // namespace

WordAtlas::WordAtlas(const Vocabulary& vocabulary, const PhotoVectors& vectors,
                     const PhotoSource& photos, Job& job)
    : cell_(vocabulary.descriptorOptions().block),
      patches_(vocabulary.wordCount()),
      details_(Matrix::Zero(vocabulary.wordCount(), Index{cell_} * cell_)),
      colours_(Eigen::RowVector3f(0.5F, 0, 0).replicate(vocabulary.wordCount(), 1)) {
    std::vector<PatchSite> sites(patches_.size());
    for (const Index row : vectors.sampleRows(atlasPhotos)) {
        job.checkpoint();
        noteSites(vectors.keys()[row].id, photos.wordMap(vectors.keys()[row].id), sites);
    }
    std::map<PhotoId, std::vector<Index>> wordsByPhoto;
    for (Index word = 0; word < std::ssize(sites); ++word) {
        if (sites[word].agreeing > 0) {
            wordsByPhoto[sites[word].photo].push_back(word);
        }
    }
    for (const auto& [photo, words] : wordsByPhoto) {
        job.checkpoint();
        const Image image = photos.workingImage(photo);
        for (const Index word : words) {
            patches_[word] = patchAt(image, sites[word], cell_);
            const LabImage lab = toLab(cropped(patches_[word], {cell_, cell_, cell_, cell_}));
            colours_.row(word) << lab.lightness.mean(), lab.a.mean(), lab.b.mean();
            details_.row(word) =
                lab.lightness.reshaped<Eigen::RowMajor>().transpose().array() - colours_(word, 0);
        }
    }
    for (const Codebook& codebook : vocabulary.codebooks()) {
        if (codebook.channel == Channel::Colour) {
            colours_.middleRows(codebook.first, codebook.size()) = codebook.centres;
        }
    }
}

Image WordAtlas::redraw(const WordMap& map) const {
    const Matrix blank(map.grid.height * cell_, map.grid.width * cell_);
    LabImage lab{blank, blank, blank};
    for (Index block = 0; block < map.words.cols(); ++block) {
        const auto blockOf = [&](Matrix& plane) {
            return plane.block(block / map.grid.width * cell_, block % map.grid.width * cell_,
                               cell_, cell_);
        };
        // Without colour words, the last word is the texture word, in its patch's own tone.
        const auto colour = colours_.row(map.words(Eigen::last, block));
        blockOf(lab.lightness) =
            details_.row(map.words(0, block)).reshaped<Eigen::RowMajor>(cell_, cell_).array() +
            colour[0];
        blockOf(lab.a).setConstant(colour[1]);
        blockOf(lab.b).setConstant(colour[2]);
    }
    return toImage(lab);
}

} // namespace semblance
