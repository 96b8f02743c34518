#include "core/features/vocabulary.h"

#include "core/base/blob.h"
#include "core/base/parallel.h"
#include "core/base/spherical_kmeans.h"
#include "core/base/translate.h"
#include "core/features/described_sample.h"
#include "core/features/kmeans.h"
#include "core/features/morlet_bank.h"
#include "core/features/picture_words.h"
#include "core/media/working_image.h"

namespace semblance {
namespace {

/// A blob of version 1 does not say so, and begins with 0 or 1. Version 3 has picture words.
constexpr int vocabularyVersion = 3;

constexpr Index clusteredBlocks = 80'000;
/// With fewer blocks than this to a word, photos would have no words in common.
constexpr Index leastBlocksPerWord = 32;

bool isGrey(const Matrix& labColours) {
    constexpr float faintestChroma = 0.005F;
    const auto chroma = labColours.rightCols(2).array();
    return std::sqrt((chroma - chroma.mean()).square().mean()) <= faintestChroma;
}

/// Returns the vocabulary's inputs.
std::string readNetworkOptions(BlobReader& in, BlockSpace& space) {
    space.options.embedding = static_cast<EmbeddingKind>(in.integer(0, 1));
    space.options.tokenMatch = static_cast<TokenMatch>(in.integer(0, 1));
    space.options.salience = in.number<float>();
    space.meanWhole = in.matrix<Vector>();
    return std::string(asText(in.bytes()));
}

// No migration rewrites these blobs, since all that the cache has of a model goes by their hashes.
std::string readNetworkOptionsOfVersion1(BlobReader& in, BlockSpace& space) {
    DescriptorOptions& options = space.options;
    if (!in.atEnd()) {
        options.embedding = static_cast<EmbeddingKind>(in.integer(0, 1));
    }
    if (!in.atEnd()) {
        options.tokenMatch = static_cast<TokenMatch>(in.integer(0, 1));
        options.salience = in.number<float>();
        space.meanWhole = in.matrix<Vector>();
    }
    constexpr std::array inputs{"", "dinov2 1", "siglip 1", "siglip 1, dinov2 1"};
    return inputs.at((options.embeds() ? 2 : 0) + (options.usesNetwork() ? 1 : 0));
}

PictureWords::Numbering numberingAfter(const Codebook& last) {
    return {last.first + last.size(), last.channel == Channel::Colour ? last.size() : 0};
}

/// The words of the blocks' vectors in one channel.
void putWords(const Matrix& blocks, const Codebook& codebook, std::span<std::uint16_t> words) {
    std::ranges::transform(
        nearestCentres(blocks, codebook.centres), words.begin(),
        [&](std::int32_t centre) { return static_cast<std::uint16_t>(codebook.first + centre); });
}

} // namespace

Vocabulary::Vocabulary(std::shared_ptr<const BlockSpace> space)
    : space_(std::move(space)), pictureWords_(std::make_shared<PictureWords>()) {}

Vocabulary Vocabulary::fit(const DescribedSample& sample, const VocabularyOptions& options,
                           std::uint64_t seed, Job& job, ByteView nameVectors) {
    const auto blocksOf = [&](Channel channel) {
        return sampleBlocks(sample.descriptions, sample.photos, channel,
                            sample.thinned ? 2 * clusteredBlocks : clusteredBlocks, seed);
    };
    Vocabulary vocabulary(std::make_shared<BlockSpace>(sample.space));
    Random random(seed);
    const auto cluster = [&](Channel channel, const Matrix& blocks, Index wanted) {
        const Index words = std::clamp<Index>(blocks.rows() / leastBlocksPerWord, 1, wanted);
        const bool spherical = channel == Channel::Texture && sample.space.options.isSpherical();
        vocabulary.add(channel, spherical ? sphericalKMeans(blocks, words, kMeansRounds, random,
                                                            [&] { job.advance(); })
                                          : kMeans(blocks, words, random, job));
    };
    const Matrix colours = blocksOf(Channel::Colour);
    const bool withColour = options.colourWords > 0 && !isGrey(colours);
    job.begin(translate("Finding common colours and patterns"),
              Index{kMeansRounds} * (withColour ? 2 : 1));
    cluster(Channel::Texture, blocksOf(Channel::Texture), options.textureWords);
    if (withColour) {
        cluster(Channel::Colour, colours, options.colourWords);
    }
    if (options.hasPictureWords()) {
        vocabulary.fitPictureWords(sample, options, nameVectors, random, job);
    }
    return vocabulary;
}

void Vocabulary::fitPictureWords(const DescribedSample& sample, const VocabularyOptions& options,
                                 ByteView nameVectors, Random& random, Job& job) {
    job.begin(translate("Finding common things and scenes"));
    std::vector<WordMap> maps(sample.descriptions.size());
    parallelFor(std::ssize(maps), [&](Index i) {
        const Description& description = sample.descriptions[i];
        const Matrix& colours = sample.thinned ? sample.colours[i] : description[Channel::Colour];
        maps[i] = {.words = MatrixOf<std::uint16_t>::Zero(1, colours.rows()),
                   .whole = description.whole,
                   .embedding = description.embedding};
        if (codebooks_.back().channel == Channel::Colour) {
            putWords(colours, codebooks_.back(), elements(maps[i].words));
        }
    });
    pictureWords_ = std::make_shared<PictureWords>(PictureWords::fit(
        maps, numberingAfter(codebooks_.back()), nameVectors, options, random, job));
}

void Vocabulary::add(Channel channel, Matrix centres) {
    codebooks_.push_back({channel, patchWordCount(), std::move(centres)});
}

const DescriptorOptions& Vocabulary::descriptorOptions() const {
    return space_->options;
}

const Descriptor& Vocabulary::descriptor() const {
    return *space_->descriptor;
}

Index Vocabulary::wordCount() const {
    return patchWordCount() + pictureWords_->size();
}

Index Vocabulary::patchWordCount() const {
    return codebooks_.empty() ? 0 : codebooks_.back().first + codebooks_.back().size();
}

Vocabulary Vocabulary::withEmbedding(EmbeddingKind embedding) const {
    Vocabulary other = *this;
    const auto space = std::make_shared<BlockSpace>(*space_);
    space->options.embedding = embedding;
    other.space_ = space;
    other.pictureWords_ = std::make_shared<PictureWords>();
    return other;
}

WordMap Vocabulary::wordsOf(const Subject& subject) const {
    return wordsOf(space_->describe(subject));
}

WordMap Vocabulary::wordsOfPart(const Subject& subject) const {
    WordMap map = patchWordsOf(space_->describe(subject));
    map.isPart = true;
    pictureWords_->addTo(map);
    return map;
}

WordMap Vocabulary::wordsOf(const Description& description) const {
    WordMap map = patchWordsOf(description);
    pictureWords_->addTo(map);
    return map;
}

WordMap Vocabulary::patchWordsOf(const Description& description) const {
    WordMap map{.grid = description.grid,
                .whole = description.whole,
                .embedding = description.embedding,
                .salience = description.salience};
    map.words.resize(std::ssize(codebooks_), description[Channel::Texture].rows());
    for (Index row = 0; const Codebook& codebook : codebooks_) {
        putWords(description[codebook.channel], codebook, rowElements(map.words, row++));
    }
    return map;
}

Bytes Vocabulary::toBlob() const {
    BlobWriter out;
    const DescriptorOptions& options = space_->options;
    for (const int field : {vocabularyVersion, static_cast<int>(options.kind), options.block,
                            options.scales, options.angles, static_cast<int>(codebooks_.size())}) {
        out.number<std::int32_t>(field);
    }
    out.matrix(space_->whitening.mean);
    out.matrix(space_->whitening.basis);
    for (const Codebook& codebook : codebooks_) {
        out.matrix(codebook.centres);
    }
    out.number(static_cast<std::int32_t>(options.embedding));
    out.number(static_cast<std::int32_t>(options.tokenMatch));
    out.number(options.salience);
    out.matrix(space_->meanWhole);
    out.bytes(asBytes(inputs_));
    pictureWords_->write(out);
    return out.take();
}

Vocabulary Vocabulary::fromBlob(ByteView blob) {
    const int version = BlobReader(blob).integer(0, vocabularyVersion);
    const bool hasVersion = version > 1;
    BlobReader in(blob.subspan(hasVersion ? sizeof(std::int32_t) : 0));
    const DescriptorOptions options{.kind = static_cast<DescriptorKind>(in.integer(0, 1)),
                                    .block = in.integer(4, workingSideUnit),
                                    .scales = in.integer(1, 4),
                                    .angles = in.integer(2, MorletBank::mostAngles)};
    const int channels = in.integer(1, 2);
    const Whitening whitening{in.matrix<Vector>(), in.matrix<Matrix>()};
    BlobReader::require(workingSideUnit % options.block == 0 && options.angles % 2 == 0 &&
                        options.block >= 1 << (options.scales - 1));
    const auto space = std::make_shared<BlockSpace>(options, makeDescriptor(options), whitening);
    Vocabulary vocabulary(space);
    BlobReader::require(whitening.mean.size() == vocabulary.descriptor().textureLength() &&
                        whitening.basis.rows() == whitening.mean.size());
    for (int channel = 0; channel < channels; ++channel) {
        auto centres = in.matrix<Matrix>();
        BlobReader::require(centres.size() > 0 &&
                            centres.cols() == (channel == 0 ? whitening.basis.cols() : 3));
        vocabulary.add(static_cast<Channel>(channel), std::move(centres));
    }
    vocabulary.inputs_ =
        (hasVersion ? readNetworkOptions : readNetworkOptionsOfVersion1)(in, *space);
    if (version > 2) {
        vocabulary.pictureWords_ = std::make_shared<PictureWords>(
            PictureWords::read(in, numberingAfter(vocabulary.codebooks_.back())));
    }
    BlobReader::require(vocabulary.wordCount() <= std::numeric_limits<std::uint16_t>::max());
    BlobReader::require(space->options.salience >= 0 && space->options.salience <= mostSalience &&
                        (!space->options.weighsBlocks() ||
                         space->meanWhole.size() == space->descriptor->wholeLength()));
    return vocabulary;
}

} // namespace semblance
