#pragma once

#include "core/collection/merge_picks.h"

namespace semblance {

struct ImportReport : MergeReport {
    std::int64_t albums = 0;
    std::int64_t topicNames = 0;

    [[nodiscard]] std::string inWords() const;
};

/// What catalogueAsJson() wrote, in this release or an earlier one, on any computer.
class CatalogueExport {
public:
    /// Throws Error that names the file and the cause. Nothing is changed until all of it is read.
    explicit CatalogueExport(const std::filesystem::path& file);

    /// Gives the library the settings and the ignore list, unless it has its own. One with no
    /// photos yet also gets the further folders, if the export is of this very folder. It comes
    /// before the folders are read.
    void restoreSetUp(Collection& collection, Job& job) const;
    /// mergePicks(), with the topic names and the runs. It comes after the folders are read.
    ImportReport mergeInto(Collection& collection) const;

private:
    struct Content;
    std::shared_ptr<const Content> content_;
};

} // namespace semblance
