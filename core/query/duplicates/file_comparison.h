#pragma once

#include "core/collection/catalogue.h"
#include "core/geometry/pixel_comparison.h"

namespace semblance {

/// A file as the library or a query knows it.
struct ComparedFile {
    std::filesystem::path path;
    std::uint64_t hash = 0;
    Size size;

    [[nodiscard]] static ComparedFile of(const Photo& photo, const Catalogue& catalogue) {
        return {catalogue.fileOf(photo), photo.fileHash, photo.facts.size};
    }
};

/// Whether they are one photograph, by their own pixels, with all frames and pages. Throws Error
/// that names a file that cannot be read, or has changed.
[[nodiscard]] bool areCopies(const ComparedFile& first, const ComparedFile& second,
                             const Framing& framing, const Job& job);
/// The same, with all that each has or lacks beside the other.
[[nodiscard]] CopyVerdict compareFiles(const ComparedFile& first, const ComparedFile& second,
                                       const Framing& framing, const Job& job);

/// By its extension.
[[nodiscard]] bool isLossless(const std::filesystem::path& file);

/// Whether the cameras' clocks say that they are two shots.
[[nodiscard]] bool takenApart(const Photo& first, const Photo& second);

/// The rest throw Error that names the file.
[[nodiscard]] DownscaledImage downscaledImageOf(const ComparedFile& file, const Job& job,
                                                bool onBlack = false);

/// drawDifferences() of the two, laid on each other as well as can be.
[[nodiscard]] Image differencesBetween(const ComparedFile& first, const ComparedFile& second,
                                       const Job& job);

/// Its position among them.
[[nodiscard]] std::size_t sharpestOf(std::span<const ComparedFile> shots, const Job& job);

} // namespace semblance
