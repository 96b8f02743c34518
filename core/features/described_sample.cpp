#include "core/features/described_sample.h"

#include "core/base/order.h"
#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/base/rows.h"
#include "core/base/translate.h"
#include "core/media/working_image.h"

namespace semblance {
namespace {

constexpr Index whiteningBlocks = 32'000;

Description unwhitened(const BlockSpace& space, const Subject& subject) {
    Description description = space.descriptor->describe(subject);
    description.embedding = subject.embedding;
    return description;
}

/// The patches that resemble the class token are what the picture is of.
Vector salienceOf(const Description& description, const BlockSpace& space) {
    const Vector cosines =
        (description.whole - space.meanWhole).normalized() *
        withUnitRows(centredOn(description[Channel::Texture], space.whitening.mean)).transpose();
    const Vector weights = (space.options.salience * (cosines.array() - cosines.maxCoeff())).exp();
    return weights / weights.mean();
}

void whiten(Description& description, const BlockSpace& space) {
    if (space.options.weighsBlocks()) {
        description.salience = salienceOf(description, space);
    }
    Matrix& texture = description.channels.front();
    texture = space.whitening(texture);
    if (space.options.isSpherical()) {
        texture = withUnitRows(std::move(texture));
    }
}

/// Keeps `count` blocks, each with a chance that follows the root of its salience.
Description thinnedTo(Description description, Index count, PictureHash picture) {
    Random random(0, picture);
    Vector keys(description[Channel::Texture].rows());
    for (Index block = 0; block < keys.size(); ++block) {
        keys[block] =
            std::log(1 - random.uniform()) /
            (description.salience.size() > 0 ? std::sqrt(description.salience[block]) : 1);
    }
    const std::vector<Index> kept = largestFirst(elements(keys), count);
    for (Matrix& channel : description.channels) {
        channel = channel(kept, Eigen::indexing::all).eval();
    }
    return {.channels = std::move(description.channels),
            .whole = std::move(description.whole),
            .embedding = std::move(description.embedding)};
}

using SubjectOf = std::function<Subject(PhotoKey)>;

DescribedSample describeTextures(std::span<const PhotoKey> photos, const SubjectOf& subjectOf,
                                 const BlockSpace& space, Job& job) {
    constexpr Index mostBlocks = Index{1} << 20;
    constexpr Index mostPhotos = 1024;
    // Unwhitened descriptors are several times larger, so only this part of the sample is held so.
    constexpr Index whiteningShare = 8;
    constexpr Index dimensions = 32;
    constexpr float whiteningPower = 0.35F;

    const int block = space.descriptor->blockSide();
    const Index room = std::min(mostPhotos, mostBlocks * block * block / workingArea);
    const Index count = std::min(std::ssize(photos), room);
    const Index lead = std::min(count, room / whiteningShare);
    DescribedSample sample{.space = space,
                           .photos = {photos.begin(), photos.begin() + count},
                           .descriptions = std::vector<Description>(count)};
    job.begin(translate("Measuring textures"), count);
    parallelFor(lead, [&](Index i) {
        sample.descriptions[i] = unwhitened(space, subjectOf(photos[i]));
        job.advance();
    });
    sample.space.whitening =
        Whitening::fit(sampleBlocks(std::span(sample.descriptions).first(lead), photos,
                                    Channel::Texture, whiteningBlocks, 0),
                       dimensions, whiteningPower);
    parallelFor(lead, [&](Index i) {
        job.checkpoint();
        whiten(sample.descriptions[i], sample.space);
    });
    parallelFor(count - lead, [&](Index i) {
        sample.descriptions[lead + i] = sample.space.describe(subjectOf(photos[lead + i]));
        job.advance();
    });
    return sample;
}

DescribedSample describePatches(std::span<const PhotoKey> photos, const SubjectOf& subjectOf,
                                const BlockSpace& space, Job& job) {
    constexpr Index mostBlocks = 120'000;
    constexpr Index mostPhotos = 8192;
    constexpr Index whiteningPhotos = 512;
    // By direction, the weaker axes may count for more without lengthening a patch.
    const float whiteningPower = space.options.isSpherical() ? 0.25F : 0.1F;

    const Index count = std::min(std::ssize(photos), mostPhotos);
    const Index lead = std::min(count, whiteningPhotos);
    DescribedSample sample{.space = space,
                           .photos = {photos.begin(), photos.begin() + count},
                           .descriptions = std::vector<Description>(count),
                           .thinned = true,
                           .colours = std::vector<Matrix>(count)};
    job.begin(translate("Sorting what was recognised"), lead + count);
    Matrix wholes(lead, space.descriptor->wholeLength());
    parallelEach(lead, [&](Index i) {
        sample.descriptions[i] = thinnedTo(unwhitened(space, subjectOf(photos[i])),
                                           whiteningBlocks / lead + 1, photos[i].picture);
        wholes.row(i) = sample.descriptions[i].whole;
        job.advance();
    });
    sample.space.whitening =
        Whitening::fit(sampleBlocks(std::span(sample.descriptions).first(lead), photos,
                                    Channel::Texture, whiteningBlocks, 0),
                       space.options.tokenAxes, whiteningPower);
    sample.space.meanWhole = meanRow(wholes);
    parallelEach(count, [&](Index i) {
        Description all = sample.space.describe(subjectOf(photos[i]));
        sample.colours[i] = all[Channel::Colour];
        sample.descriptions[i] = thinnedTo(std::move(all), mostBlocks / count, photos[i].picture);
        job.advance();
    });
    return sample;
}

} // namespace

Description BlockSpace::describe(const Subject& subject) const {
    Description description = unwhitened(*this, subject);
    whiten(description, *this);
    return description;
}

DescribedSample describeSample(std::span<const PhotoKey> photos, const SubjectOf& subjectOf,
                               const DescriptorOptions& options, Job& job) {
    return (options.usesNetwork() ? describePatches : describeTextures)(
        photos, subjectOf, {.options = options, .descriptor = makeDescriptor(options)}, job);
}

Matrix sampleBlocks(std::span<const Description> descriptions, std::span<const PhotoKey> photos,
                    Channel channel, Index count, std::uint64_t seed) {
    const Index each = count / std::ssize(descriptions) + 1;
    Matrix blocks(each * std::ssize(descriptions), descriptions.front()[channel].cols());
    Index filled = 0;
    for (std::size_t i = 0; i < descriptions.size(); ++i) {
        const Matrix& all = descriptions[i][channel];
        for (const Index block : Random(seed, photos[i].picture).distinct(each, all.rows())) {
            blocks.row(filled++) = all.row(block);
        }
    }
    blocks.conservativeResize(filled, Eigen::NoChange);
    return blocks;
}

} // namespace semblance
