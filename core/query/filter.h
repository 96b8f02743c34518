#pragma once

#include "core/catalog/catalog.h"

namespace semblance {

/// Which photos a query is about. An empty field lets everything through.
struct Filter {
    /// Relative to the library's home, or absolute. The folders below it pass too.
    std::string subFolder;
    /// Part of the file's name, or a pattern for all of it if it holds `*` or `?`. The case of
    /// ASCII letters does not matter.
    std::string name;

    [[nodiscard]] bool passesAll() const { return *this == Filter(); }

    friend bool operator==(const Filter&, const Filter&) = default;
};

/// A Filter made ready for the photos of one catalog, which must outlive it.
class PhotoTest {
public:
    PhotoTest(const Filter& filter, const Catalog& catalog);

    /// The RAW of a pair passes or fails with its JPEG.
    [[nodiscard]] bool passes(const Photo& photo) const;

private:
    [[nodiscard]] bool liesInFolder(const std::string& path) const;

    const Catalog* catalog_;
    std::string name_;
    bool anywhere_;
    /// The folder, for absolute paths and for those in the home; the second is absent if it holds
    /// none.
    std::string absolute_;
    std::optional<std::string> relative_;
};

/// Every folder inside the photo folders with a photo in or below it, in order of path.
[[nodiscard]] std::vector<std::string> subFoldersOf(const Catalog& catalog);

} // namespace semblance
