#include "core/store/copy_store.h"

#include "core/base/checksum.h"
#include "core/geometry/blobs.h"

namespace semblance {

std::map<PictureHash, bool> CopyStore::described() const {
    std::map<PictureHash, bool> pictures;
    cache_->forEach("SELECT picture, matched FROM fingerprints", {},
                    [&](const Row& row) { pictures[row.hash(0)] = row.integer(1) != 0; });
    return pictures;
}

void CopyStore::addKeypoints(std::span<const std::pair<BackedPicture, Keypoints>> found) {
    cache_->write([&](Sql& sql) {
        for (const auto& [view, keypoints] : found) {
            BlobWriter codes;
            std::ranges::for_each(fingerprintsOf(keypoints),
                                  [&](std::uint64_t code) { codes.number(code); });
            const std::int64_t onBlack = view.onBlack ? 1 : 0;
            sql.run("INSERT OR IGNORE INTO fingerprints SELECT picture, ?, 0, ? FROM images WHERE "
                    "picture = ?",
                    {onBlack, withChecksum(codes.take()), view.picture});
            sql.run("INSERT OR IGNORE INTO keypoints SELECT picture, ?, ? FROM images WHERE "
                    "picture = ?",
                    {onBlack, withChecksum(packKeypoints(keypoints)), view.picture});
        }
    });
}

Keypoints CopyStore::keypoints(BackedPicture view) const {
    const auto stored =
        cache_->verifiedBlob("SELECT data FROM keypoints WHERE picture = ? AND on_black = ?",
                             {view.picture, view.onBlack ? 1 : 0});
    if (!stored) {
        throw PhotoGone();
    }
    return unpackKeypoints(*stored);
}

void CopyStore::forEachView(const std::function<void(BackedPicture, Fingerprints)>& visit) const {
    cache_->forEach("SELECT picture, on_black, data FROM fingerprints", {}, [&](const Row& row) {
        Fingerprints codes;
        for (BlobReader in(verified(row.blob(2))); !in.atEnd();) {
            codes.push_back(in.number<std::uint64_t>());
        }
        visit({row.hash(0), row.integer(1) != 0}, std::move(codes));
    });
}

std::map<HashPair, NearDuplicate> CopyStore::nearDuplicates() const {
    std::map<HashPair, NearDuplicate> found;
    cache_->forEach("SELECT picture, other, data FROM look_alikes", {}, [&](const Row& row) {
        found[{row.hash(0), row.hash(1)}] = NearDuplicate::fromBlob(verified(row.blob(2)));
    });
    return found;
}

void CopyStore::addLookAlikes(const std::map<HashPair, NearDuplicate>& found,
                              std::span<const PictureHash> matched) {
    cache_->write([&](Sql& sql) {
        for (const auto& [pictures, nearDuplicate] : found) {
            sql.run("INSERT OR IGNORE INTO look_alikes VALUES (?, ?, ?)",
                    {pictures.first, pictures.second, withChecksum(nearDuplicate.toBlob())});
        }
        for (const PictureHash picture : matched) {
            sql.run("UPDATE fingerprints SET matched = 1 WHERE picture = ?", {picture});
        }
    });
}

std::map<HashPair, CopyVerdict> CopyStore::kinships() const {
    std::map<HashPair, CopyVerdict> found;
    cache_->forEach("SELECT file, other, data FROM kinships", {}, [&](const Row& row) {
        if (const std::optional<CopyVerdict> verdict =
                CopyVerdict::fromBlob(verified(row.blob(2)))) {
            found[{row.hash(0), row.hash(1)}] = *verdict;
        }
    });
    return found;
}

void CopyStore::addKinships(std::span<const Verdict> verdicts) {
    cache_->write([&](Sql& sql) {
        for (const auto& [files, picture, verdict] : verdicts) {
            sql.run("INSERT OR REPLACE INTO kinships VALUES (?, ?, ?, ?)",
                    {picture, files.first, files.second, withChecksum(verdict.toBlob())});
        }
    });
}

} // namespace semblance
