#include "core/explain/word_atlas.h"

#include "core/explain/word_patches.h"
#include "core/media/lab.h"

namespace semblance {
WordAtlas::WordAtlas(const Vocabulary& vocabulary, const PhotoVectors& vectors,
                     const PhotoSource& photos, Job& job)
    : cell_(vocabulary.descriptor().blockSide()),

      details_(Matrix::Zero(vocabulary.patchWordCount(), Index{cell_} * cell_)),
      colours_(Eigen::RowVector3f(0.5F, 0, 0).replicate(vocabulary.patchWordCount(), 1)) {
    constexpr Index sampled = 200;
    PatchFinder finder(vocabulary.patchWordCount());
    for (const Index row : vectors.sampleRows(sampled)) {
        job.checkpoint();
        const PhotoId photo = vectors.keys()[row].id;
        const WordMap map = photos.wordMap(photo);
        finder.look(photo, map, Matrix::Ones(map.grid.height, map.grid.width));
    }
    patches_ = finder.cut(photos, cell_, job);
    for (Index word = 0; word < std::ssize(patches_); ++word) {
        if (!patches_[word].pixels.empty()) {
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
        const auto colour = colours_.row(map.words(Eigen::indexing::last, block));
        blockOf(lab.lightness) =
            details_.row(map.words(0, block)).reshaped<Eigen::RowMajor>(cell_, cell_).array() +
            colour[0];
        blockOf(lab.a).setConstant(colour[1]);
        blockOf(lab.b).setConstant(colour[2]);
    }
    return toImage(lab);
}

} // namespace semblance
