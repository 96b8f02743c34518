#include "core/query/duplicates/file_comparison.h"

#include "core/base/translate.h"
#include "core/geometry/lesser_copy.h"
#include "core/geometry/near_duplicate.h"
#include "core/geometry/registration.h"
#include "core/media/decoder_requests.h"
#include "core/media/file_kinds.h"
#include "core/media/working_image.h"

namespace semblance {

namespace {

Size closeSizeOf(Size size) {
    const double scale =
        std::min(1.0, std::sqrt(1.0 * mostComparedPixels / size.width / size.height));
    return {static_cast<int>(std::ceil(size.width * scale)),
            static_cast<int>(std::ceil(size.height * scale))};
}

FileTraits checkedTraitsOf(const ComparedFile& file, const Job& job) {
    FileTraits traits = traitsApart(file.path, job);
    if (hashOfFile(file.path) != file.hash) {
        throw Error(translate("{}: it has changed since it was read", file.path.string()));
    }
    return traits;
}

/// `factor` is the smaller picture's scale beside this one's.
float furtherDetailOf(const ComparedFile& larger, const DownscaledImage& view, float factor,
                      const Job& job) {
    // Nobody enlarges a picture more, and less leaves too narrow a band to measure.
    if (factor < 0.24F || factor > 0.85F) {
        return 1;
    }
    const float shrunk =
        static_cast<float>(view.image.size.width) / static_cast<float>(larger.size.width);
    return view.image.size == larger.size || shrunk > 1.6F * factor
               ? detailBeyond(view.image, factor / shrunk)
               : detailBeyond(loadPhotoApart(larger.path, larger.size, job), factor);
}

/// Two files with other bytes, each read once.
class FilePair {
public:
    FilePair(const ComparedFile& first, const ComparedFile& second, const Job& job)
        : files_{first, second},
          traits_{checkedTraitsOf(first, job), checkedTraitsOf(second, job)},
          views_{downscaledImageOf(first, job), downscaledImageOf(second, job)},
          job_(&job) {}

    /// All that it takes to tell whether they are one photograph.
    [[nodiscard]] CopyVerdict comparePictures(const Framing& framing) const {
        if (traits_[0].furtherFrames != traits_[1].furtherFrames) {
            return {};
        }
        const bool sameSize = files_[0].size == files_[1].size;
        const bool lookTheSame = sameSize && views_[0].image.pixels == views_[1].image.pixels;
        const CopyVerdict verdict =
            lookTheSame ? CopyVerdict{CopyVerdict::Kind::Copies} : lookOnEitherBackdrop(framing);
        if (!sameSize || !traits_[0].hasChannelsOf(traits_[1])) {
            return verdict;
        }
        // Formats shrink in their own ways, so views of the same pixels may differ a little.
        if (verdict.kind == CopyVerdict::Kind::Copies && verdict.noise < 1 &&
            (lookTheSame || views_[0].image.size != files_[0].size) &&
            haveSamePixels(Backdrop::White) &&
            (!traits_[0].transparent || haveSamePixels(Backdrop::Black))) {
            return {CopyVerdict::Kind::SamePixels};
        }
        // Two lossless files that agree almost everywhere differ on purpose, however small the
        // place.
        return isLossless(files_[0].path) && isLossless(files_[1].path) && verdict.noise < 0.05F &&
                       (verdict.changes[0].bits | verdict.changes[1].bits).none()
                   ? CopyVerdict()
                   : verdict;
    }

    /// Adds what the file on that side has, and lacks, beside the other.
    void describeSide(std::size_t side, const Framing& framing, CopyVerdict& verdict) const {
        const FileTraits& own = traits_.at(side);
        const FileTraits& other = traits_.at(1 - side);
        verdict.onlyIn.at(side) = onlyIn(own.inventory, other.inventory);
        verdict.changes.at(side).set(Change::Flattened, other.transparent && !own.transparent);
        verdict.changes.at(side).set(Change::Shallower, other.deep && !own.deep);
        if (verdict.changes.at(1 - side).has(Change::Smaller)) {
            const float scale = scaleOf(framing, files_[0].size, files_[1].size);
            verdict.furtherDetail = furtherDetailOf(files_.at(side), views_.at(side),
                                                    std::min(scale, 1 / scale), *job_);
        } else if (verdict.kind == CopyVerdict::Kind::Copies && isLesser(side)) {
            verdict.derivation.at(side) =
                isReproducedFrom(views_.at(1 - side), views_.at(side), own.quality)
                    ? Derivation::Reproduced
                    : Derivation::Possible;
        }
    }

private:
    [[nodiscard]] DownscaledImage viewOnBlack(std::size_t side) const {
        return downscaledImageOf(files_.at(side), *job_, true);
    }

    [[nodiscard]] CopyVerdict lookOnEitherBackdrop(const Framing& framing) const {
        const CopyVerdict verdict = comparePixels(views_[0], views_[1], framing);
        const Changes changes{verdict.changes[0].bits | verdict.changes[1].bits};
        if (traits_[0].transparent != traits_[1].transparent &&
            (verdict.kind == CopyVerdict::Kind::Different || changes.has(Change::Recoloured) ||
             changes.has(Change::Marked))) {
            const CopyVerdict onBlack = comparePixels(viewOnBlack(0), viewOnBlack(1), framing);
            return onBlack.kind != CopyVerdict::Kind::Different ? onBlack : verdict;
        }
        return verdict;
    }

    [[nodiscard]] bool haveSamePixels(Backdrop backdrop) const {
        return pixelHashApart(files_[0].path, backdrop, *job_) ==
               pixelHashApart(files_[1].path, backdrop, *job_);
    }

    [[nodiscard]] bool isLesser(std::size_t side) const {
        const FileTraits& own = traits_.at(side);
        return isLesserCopyOf(views_.at(1 - side), views_.at(side), own.quality) &&
               (!own.transparent ||
                isLesserCopyOf(viewOnBlack(1 - side), viewOnBlack(side), own.quality));
    }

    std::array<ComparedFile, 2> files_;
    std::array<FileTraits, 2> traits_;
    std::array<DownscaledImage, 2> views_;
    const Job* job_;
};

} // namespace

DownscaledImage downscaledImageOf(const ComparedFile& file, const Job& job, bool onBlack) {
    return {loadPhotoApart(file.path, closeSizeOf(file.size), job,
                           onBlack ? Backdrop::Black : Backdrop::White),
            file.size};
}

bool areCopies(const ComparedFile& first, const ComparedFile& second, const Framing& framing,
               const Job& job) {
    return first.hash == second.hash ||
           FilePair(first, second, job).comparePictures(framing).kind !=
               CopyVerdict::Kind::Different;
}

CopyVerdict compareFiles(const ComparedFile& first, const ComparedFile& second,
                         const Framing& framing, const Job& job) {
    const FilePair pair(first, second, job);
    CopyVerdict verdict = pair.comparePictures(framing);
    for (std::size_t side = 0; side < 2 && verdict.kind != CopyVerdict::Kind::Different; ++side) {
        pair.describeSide(side, framing, verdict);
    }
    return verdict;
}

bool isLossless(const std::filesystem::path& file) {
    constexpr auto extensions =
        std::to_array<std::string_view>({"png", "tif", "tiff", "bmp", "psd"});
    return std::ranges::count(extensions, extensionOf(file.native())) > 0;
}

bool takenApart(const Photo& first, const Photo& second) {
    const std::optional<CaptureTime> a = first.takenByFile();
    const std::optional<CaptureTime> b = second.takenByFile();
    if (!a || !b || a->fromName || b->fromName) {
        return false;
    }
    // An export may move the clock to another zone, by whole quarters of an hour, and drop the
    // fraction of a second. Frames of a fixed camera are as far apart, but have one size.
    constexpr ClockTime zoneStep = 900;
    const ClockTime gap = a->clock - b->clock;
    return (first.facts.size == second.facts.size ? gap : gap % zoneStep) != 0 ||
           (a->milliseconds != b->milliseconds && a->milliseconds * b->milliseconds != 0);
}

Image differencesBetween(const ComparedFile& first, const ComparedFile& second, const Job& job) {
    const auto featuresOf = [](const Image& whole) {
        return withBlobs(resized(whole, workingSize(whole.size)));
    };
    const Image a = downscaledImageOf(first, job).image;
    const Image b = downscaledImageOf(second, job).image;
    return drawDifferences(
        a, b, matchNearDuplicate(featuresOf(a), featuresOf(b)).value_or(NearDuplicate()).framing);
}

std::size_t sharpestOf(std::span<const ComparedFile> shots, const Job& job) {
    std::vector<double> sharpness;
    for (const ComparedFile& shot : shots) {
        sharpness.push_back(sharpnessOf(
            resized(downscaledImageOf(shot, job).image, closeSizeOf(shots.front().size))));
    }
    return std::ranges::max_element(sharpness) - sharpness.begin();
}

} // namespace semblance
