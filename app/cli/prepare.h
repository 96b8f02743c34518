#pragma once

#include "app/cli/command_line.h"
#include "core/indexing/indexing.h"

// What commands do before their own work.
namespace semblance::cli {

/// Opens the collection for a command that will write to `targets`. Throws UsageError if one is in
/// any of its photo folders, or is a photo.
[[nodiscard]] std::unique_ptr<Collection>
openBeside(const CommonArguments& common, const std::vector<std::optional<std::string>>& targets,
           Job& job);

/// Brings the library up to date where that is possible, and says so where it is not. Null if it
/// has no photos.
std::shared_ptr<const Snapshot> currentSnapshot(Collection& collection, Job& job,
                                                Need need = Need::Snapshot);
/// The same, but throws Error if it has no photos.
std::shared_ptr<const Snapshot> requiredSnapshot(Collection& collection, Job& job);
/// The same for a command that needs no model.
std::shared_ptr<const Catalogue> currentCatalogue(Collection& collection, Job& job,
                                                  Need need = Need::Files);

/// Loads the embeddings, and says so if they do not cover every photo. Throws Error if there are
/// none.
void requireEmbeddings(Collection& collection);

/// All that `index` does once it has its options.
void indexAndReport(Collection& collection, const IndexOptions& options, bool json, Job& job);

} // namespace semblance::cli
