#include "core/features/described_sample.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/media/working_image.h"

namespace semblance {
namespace {

constexpr Index mostBlocks = Index{1} << 20;
constexpr Index mostSamplePhotos = 1024;
constexpr Index whiteningBlocks = 32'000;
/// Unwhitened descriptors are several times larger, so only this part of the sample is held so.
constexpr Index whiteningShare = 8;
constexpr Index textureDimensions = 32;
constexpr float whiteningPower = 0.35F;
/// A network's tokens spread over more axes, and more evenly.
constexpr Index tokenDimensions = 64;
constexpr float tokenWhiteningPower = 0.1F;

void whiten(Description& description, const Whitening& whitening) {
    description.channels.front() = whitening(description[Channel::Texture]);
}

} // namespace

Description BlockSpace::describe(const Subject& subject) const {
    Description description = descriptor->describe(subject);
    whiten(description, whitening);
    return description;
}

DescribedSample describeSample(std::span<const PhotoKey> photos,
                               const std::function<Subject(PhotoKey)>& subjectOf,
                               const DescriptorOptions& options, Job& job) {
    const auto descriptor = makeDescriptor(options);
    const int block = descriptor->blockSide();
    const Index room = std::min(mostSamplePhotos, mostBlocks * block * block / workingArea);
    const Index count = std::min(std::ssize(photos), room);
    const Index lead = std::min(count, room / whiteningShare);
    DescribedSample sample{.space = {.options = options, .descriptor = descriptor},
                           .photos = {photos.begin(), photos.begin() + count},
                           .descriptions = std::vector<Description>(count)};
    job.begin(options.usesNetwork() ? "Sorting what was recognised" : "Measuring textures", count);
    parallelFor(lead, [&](Index i) {
        sample.descriptions[i] = sample.space.descriptor->describe(subjectOf(photos[i]));
        job.advance();
    });
    sample.space.whitening =
        Whitening::fit(sampleBlocks(std::span(sample.descriptions).first(lead), photos,
                                    Channel::Texture, whiteningBlocks, 0),
                       options.usesNetwork() ? tokenDimensions : textureDimensions,
                       options.usesNetwork() ? tokenWhiteningPower : whiteningPower);
    parallelFor(lead, [&](Index i) {
        job.checkpoint();
        whiten(sample.descriptions[i], sample.space.whitening);
    });
    parallelFor(count - lead, [&](Index i) {
        sample.descriptions[lead + i] = sample.space.describe(subjectOf(photos[lead + i]));
        job.advance();
    });
    return sample;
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
