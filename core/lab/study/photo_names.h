#pragma once

#include "core/collection/catalogue.h"

namespace semblance {

/// Finds the photos that a ground-truth file names.
class PhotoNames {
public:
    /// With `skipMissing`, a name that fits no photo is counted rather than refused.
    PhotoNames(const Catalogue& catalogue, bool skipMissing);

    /// `name` is a path in the photo folder or a path that ends in one, with either slash; or a
    /// file name. The extension may be left out, and case and normal form matter only where it
    /// tells photos apart. Null unless exactly one photo fits.
    [[nodiscard]] const Photo* find(std::string_view name) const;
    /// The same for a name that has to fit. Throws Error, which names `line`, if it does not and
    /// may not be skipped.
    [[nodiscard]] const Photo* require(std::string_view name, int line);

    [[nodiscard]] int skipped() const { return skipped_; }

private:
    /// Null stands for several photos.
    using Spellings = std::unordered_map<std::string, const Photo*>;

    [[nodiscard]] std::optional<const Photo*> lookUp(std::string_view name) const;

    Spellings paths_;
    Spellings loosePaths_;
    Spellings fileNames_;
    bool skipMissing_;
    int skipped_ = 0;
};

} // namespace semblance
