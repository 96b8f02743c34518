#include "core/indexing/reuse.h"

#include "core/base/batches.h"

#include <fmt/format.h>

namespace semblance {
namespace {

/// With their paths as the collection gives them.
std::vector<Photo> unchangedPhotosOf(Library& source, const Folder& folder,
                                     const PhotoFolders& folders,
                                     std::span<const FileStamp> files) {
    std::vector<Photo> photos;
    for (const Folder& theirs : source.folders().all()) {
        for (Photo& photo : source.photos(PhotoFolders({theirs})).all()) {
            const std::filesystem::path path = theirs.path / photo.file.path;
            photo.file.path = liesIn(path, folder.path)
                                  ? folders.pathOf(folder, path.lexically_relative(folder.path))
                                  : "";
            const auto file =
                std::ranges::lower_bound(files, photo.file.path, {}, &FileStamp::path);
            if (file != files.end() && *file == photo.file) {
                photo.key.id = 0;
                photos.push_back(std::move(photo));
            }
        }
    }
    return photos;
}

} // namespace

void reuseSource(const Collection& collection, const Folder& folder,
                 std::span<const FileStamp> files,
                 const std::function<void(std::vector<Photo>)>& found, Job& job) {
    constexpr std::ptrdiff_t photosPerCommit = 256;
    std::optional<Library> source;
    std::vector<Photo> photos;
    try {
        if (Library::existsIn(folder.source)) {
            photos = unchangedPhotosOf(source.emplace(folder.source, job), folder,
                                       collection.catalog()->folders, files);
        }
    } catch (const Error& error) {
        job.notify(
            fmt::format("the photos of {} are read anew: {}", folder.path.string(), error.what()));
    }
    if (!source || photos.empty()) {
        return;
    }

    job.begin("Taking over the folder's own library", std::ssize(photos));
    inBatches(photos, photosPerCommit,
              [&, from = source->pictures()](std::span<const Photo> batch) {
                  std::vector<PictureHash> pictures(batch.size());
                  std::ranges::transform(batch, pictures.begin(),
                                         [](const Photo& photo) { return photo.key.picture; });
                  pictures = collection.library()->pictures().copyFrom(from, pictures);
                  std::vector<Photo> reused;
                  std::ranges::copy_if(batch, std::back_inserter(reused), [&](const Photo& photo) {
                      return std::ranges::count(pictures, photo.key.picture) > 0;
                  });
                  found(std::move(reused));
                  job.advance(std::ssize(batch));
              });
}

} // namespace semblance
