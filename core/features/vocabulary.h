#pragma once

#include "core/base/job.h"
#include "core/base/random.h"
#include "core/features/descriptor.h"
#include "core/features/word_map.h"

namespace semblance {

enum class EmbeddingKind : std::uint8_t;
class PictureWords;
struct BlockSpace;
struct DescribedSample;
struct VocabularyOptions;

/// The words of one channel: numbers `first` to `first + centres.rows() - 1`.
struct Codebook {
    Channel channel = Channel::Texture;
    Index first = 0;
    /// Words × dimensions.
    Matrix centres;

    [[nodiscard]] Index size() const { return centres.rows(); }
};

/// Turns a picture into visual words: each block gets the nearest centre of each channel, and the
/// whole any nouns and scenes.
class Vocabulary {
public:
    /// A small sample gets fewer words than asked for, and a grey one no colour words.
    /// `nameVectors` is that of the sample's embedding, if it has one.
    [[nodiscard]] static Vocabulary fit(const DescribedSample& sample,
                                        const VocabularyOptions& options, std::uint64_t seed,
                                        Job& job, ByteView nameVectors = {});
    /// Throws Error if the blob is damaged.
    [[nodiscard]] static Vocabulary fromBlob(ByteView blob);
    [[nodiscard]] Bytes toBlob() const;

    /// The same words of patches, and none of the picture, with another embedding beside them.
    [[nodiscard]] Vocabulary withEmbedding(EmbeddingKind embedding) const;

    /// The analysers whose results it was fitted on, such as "siglip 1, dinov2 1".
    [[nodiscard]] const std::string& inputs() const { return inputs_; }
    void setInputs(std::string inputs) { inputs_ = std::move(inputs); }

    [[nodiscard]] WordMap wordsOf(const Subject& subject) const;
    /// See WordMap::isPart.
    [[nodiscard]] WordMap wordsOfPart(const Subject& subject) const;
    /// For a vocabulary that needs no analyser.
    [[nodiscard]] WordMap wordsOf(const Image& workingImage) const {
        return wordsOf(Subject{workingImage});
    }
    /// For a whole description from the sample that this vocabulary was fitted on.
    [[nodiscard]] WordMap wordsOf(const Description& description) const;

    [[nodiscard]] const DescriptorOptions& descriptorOptions() const;
    [[nodiscard]] const Descriptor& descriptor() const;
    /// The patches' words come first.
    [[nodiscard]] Index wordCount() const;
    [[nodiscard]] Index patchWordCount() const;
    [[nodiscard]] const PictureWords& pictureWords() const { return *pictureWords_; }
    /// Texture first; one for each row of a WordMap.
    [[nodiscard]] const std::vector<Codebook>& codebooks() const { return codebooks_; }

private:
    explicit Vocabulary(std::shared_ptr<const BlockSpace> space);
    void add(Channel channel, Matrix centres);
    void fitPictureWords(const DescribedSample& sample, const VocabularyOptions& options,
                         ByteView nameVectors, Random& random, Job& job);
    [[nodiscard]] WordMap patchWordsOf(const Description& description) const;

    std::shared_ptr<const BlockSpace> space_;
    std::vector<Codebook> codebooks_;
    std::shared_ptr<const PictureWords> pictureWords_;
    std::string inputs_;
};

} // namespace semblance
