#include "core/collection/moved_folder.h"

#include "core/media/decoder_pool.h"
#include "core/media/photo_reader.h"

namespace semblance {

std::size_t MovedFolderTest::countFound(std::vector<Photo> photos, std::size_t enough) {
    constexpr std::size_t mostDecoded = 128;
    if (!listing_) {
        listing_ = scanFolder(folder_, *job_);
    }
    std::size_t found = 0;
    std::vector<std::filesystem::path> namesakes;
    for (auto file = listing_->files.begin(); file != listing_->files.end() && found < enough;
         ++file) {
        job_->checkpoint();
        const std::size_t before = found;
        if (std::ranges::any_of(
                photos, [&](const Photo& photo) { return photo.file.bytes == file->bytes; })) {
            found +=
                std::erase_if(photos, [hash = hashOfFile(folder_ / file->path)](
                                          const Photo& photo) { return photo.fileHash == hash; });
        }
        if (found == before && namesakes.size() < mostDecoded &&
            std::ranges::any_of(photos, [&](const Photo& photo) {
                return file->path.ends_with(photo.file.path);
            })) {
            namesakes.push_back(folder_ / file->path);
        }
    }

    std::vector<ReadOutcome> outcomes(found < enough ? namesakes.size() : 0);
    DecoderPool decoders;
    readPhotos(decoders, std::span(namesakes).first(outcomes.size()), outcomes, *job_);
    for (const ReadOutcome& outcome : outcomes) {
        if (const auto* read = std::get_if<ReadPhoto>(&outcome)) {
            found +=
                std::erase_if(photos, [picture = hashOf(read->working.jpeg)](const Photo& photo) {
                    return photo.key.picture == picture;
                });
        }
    }
    return found;
}

MovedFolderTest::FolderRelation MovedFolderTest::relationTo(const LibraryOutline& library,
                                                            const Folder& old,
                                                            FolderRelation least) {
    const std::vector<Photo> sample = library.sampleOf(old);
    const bool sameDirectory = library.isSameDirectory(old, folder_);
    const bool stayed = std::ranges::any_of(sample, [&](const Photo& photo) {
        std::error_code unknown;
        return exists(old.path / photo.file.path, unknown);
    });

    FolderRelation relation = FolderRelation::SamePhotos;
    std::size_t enough = (sample.size() + 1) / 2;
    if (stayed && least == FolderRelation::PartialCopy) {
        relation = least;
    } else if (stayed) {
        relation = FolderRelation::Copy;
        enough = sample.size();
    } else if (sameDirectory) {
        // Without creation times, only a photo shows that it has not just inherited the numbers.
        relation = FolderRelation::Renamed;
        enough = 1;
    }
    return relation >= least && !sample.empty() && countFound(sample, enough) >= enough
               ? relation
               : FolderRelation::None;
}

} // namespace semblance
