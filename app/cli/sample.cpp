#include "app/cli/commands.h"
#include "app/cli/prepare.h"
#include "app/cli/terminal.h"
#include "app/window.h"
#include "core/collection/collection.h"
#include "core/collection/locations.h"
#include "core/query/pipeline.h"

#include <fmt/format.h>

namespace semblance::cli {

void runSample(Job& job) {
    constexpr Index shown = 10;
    unpackSample(job);
    Collection collection(samplePhotoFolder(), std::nullopt, job);
    requiredSnapshot(collection, job);
    const auto catalogue = collection.catalogue();
    const Photo& query = catalogue->photos[catalogue->photos.size() / 2];

    std::string text =
        fmt::format("{} sample photos are in {}\n\nLike {}:\n", catalogue->photos.size(),
                    collection.folder().string(), query.file.path);
    const Results results =
        answer({.like = {{query.key.id}}}, collection.state(), job, {.top = shown});
    for (int place = 0; const Match& match : results.matches) {
        text += fmt::format("{:4}  {:.3f}  {}\n", ++place, match.score,
                            catalogue->find(match.photo)->file.path);
    }
    printResult(text +
                "\nThere is no display here. To see the window, run this again on a desktop, "
                "or through `ssh -X`.\n");
}

} // namespace semblance::cli
