// How well copies are found: by a search.

#include "bench/search_bench.h"
#include "core/base/parallel.h"
#include "core/media/decoder_requests.h"
#include "tests/search/edits.h"
#include "tests/support/searching.h"

#include <fmt/format.h>

namespace semblance::bench {
namespace {

using test::copyEdits;

constexpr std::size_t copiesAnEdit = 50;

struct EditedCopy {
    PhotoId original = 0;
    std::size_t edit = 0;
    std::shared_ptr<const Image> workingImage;
};

/// Each of another photo, as long as there are enough.
std::vector<EditedCopy> makeCopies(const IndexedFolder& folder) {
    const std::vector<PhotoKey> keys = folder.catalogue->keys();
    std::vector<EditedCopy> copies(copiesAnEdit * copyEdits().size());
    parallelFor(std::ssize(copies), [&](Index i) {
        const PhotoId original = keys[i % keys.size()].id;
        const std::size_t edit = i / copiesAnEdit;
        const Image photo =
            loadPhotoApart(folder.collection.folder() / folder.pathOf(original), {2000, 2000});
        Random random(i);
        copies[i] = {original, edit,
                     std::make_shared<Image>(
                         test::workingImageOf(test::editedCopy(photo, copyEdits()[edit], random)))};
    });
    return copies;
}

void measureSearch(const IndexedFolder& folder) {
    const std::vector<EditedCopy> copies = makeCopies(folder);
    std::vector<std::vector<Match>> results(copies.size());
    Job job;
    parallelFor(std::ssize(copies), [&](Index i) {
        results[i] =
            test::checkedSearch(*folder.snapshot, {.like = {{copies[i].workingImage}}}, 40, job);
    });
    Eigen::ArrayX2i counts = Eigen::ArrayX2i::Zero(std::ssize(copyEdits()), 2);
    for (std::size_t i = 0; i < copies.size(); ++i) {
        const auto& [original, edit, image] = copies[i];
        if (const Match& first = results[i].front(); first.photo == original) {
            counts.row(static_cast<Index>(edit)) +=
                Eigen::Array2i(1, first.mark == Mark::Copy ? 1 : 0).transpose();
        } else {
            fmt::print("missed {}, {}\n", folder.pathOf(original), copyEdits()[edit].name);
        }
        for (const Match& match : results[i]) {
            if (match.mark == Mark::Copy && match.photo != original) {
                fmt::print("{} is also marked as a copy of {}\n", folder.pathOf(match.photo),
                           folder.pathOf(original));
            }
        }
    }
    for (Index edit = 0; edit < counts.rows(); ++edit) {
        fmt::print("{:30} first for {} of {}, marked for {}\n", copyEdits()[edit].name,
                   counts(edit, 0), copiesAnEdit, counts(edit, 1));
    }
    fmt::print("the original is first for {} of {} copies, and marked for {}\n",
               counts.col(0).sum(), copies.size(), counts.col(1).sum());
}

} // namespace
} // namespace semblance::bench

int main(int argc, char** argv) {
    using namespace semblance::bench;
    return runMeasurements({argv, argv + argc}, {{"search", measureSearch}});
}
