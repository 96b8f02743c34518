#include "core/indexing/photo_matcher.h"

namespace semblance {

PhotoMatcher::PhotoMatcher(std::vector<Photo> missing, std::span<const FileStamp> unknown) {
    for (Photo& photo : missing) {
        byPath_.emplace(photo.file.path, missing_.size());
        byFileHash_.emplace(photo.fileHash, missing_.size());
        byPicture_.emplace(photo.key.picture, missing_.size());
        sizes_.insert(photo.file.bytes);
        const bool contested =
            std::ranges::binary_search(unknown, photo.file.path, {}, &FileStamp::path);
        missing_.push_back({std::move(photo), contested});
    }
}

const Photo* PhotoMatcher::withFileHash(std::uint64_t hash) const {
    const auto found = byFileHash_.find(hash);
    return found != byFileHash_.end() ? &missing_[found->second].photo : nullptr;
}

PhotoMatcher::Missing* PhotoMatcher::atPath(const std::string& path) {
    const auto found = byPath_.find(path);
    return found != byPath_.end() && !missing_[found->second].settled ? &missing_[found->second]
                                                                      : nullptr;
}

PhotoMatcher::Missing* PhotoMatcher::withPicture(const Photo& file) {
    const auto claimOf = [&](const Missing& missing) {
        return std::tuple(lastPartOf(missing.photo.file.path) == lastPartOf(file.file.path),
                          missing.photo.fileHash == file.fileHash, !missing.contested);
    };
    Missing* best = nullptr;
    for (auto [entry, end] = byPicture_.equal_range(file.key.picture); entry != end; ++entry) {
        if (Missing& missing = missing_[entry->second];
            !missing.settled && (best == nullptr || claimOf(missing) > claimOf(*best))) {
            best = &missing;
        }
    }
    return best;
}

void PhotoMatcher::give(Missing& missing, Photo& file) {
    missing.settled = true;
    file.key.id = missing.photo.key.id;
}

void PhotoMatcher::keep(const std::string& path) {
    if (Missing* missing = atPath(path)) {
        missing->settled = true;
    }
}

std::vector<Photo> PhotoMatcher::offer(std::vector<Photo> files) {
    for (Photo& file : files) {
        // The same bytes give another picture once a decoder has changed.
        if (Missing* holder = atPath(file.file.path);
            holder != nullptr && (holder->photo.key.picture == file.key.picture ||
                                  holder->photo.fileHash == file.fileHash)) {
            give(*holder, file);
        }
    }
    std::vector<Photo> settled;
    for (Photo& file : files) {
        Missing* moved = file.key.id == 0 ? withPicture(file) : nullptr;
        if (atPath(file.file.path) != nullptr || (moved != nullptr && moved->contested)) {
            deferred_.push_back(std::move(file));
            continue;
        }
        if (moved != nullptr) {
            give(*moved, file);
        }
        settled.push_back(std::move(file));
    }
    return settled;
}

PhotoChanges
PhotoMatcher::finish(const std::function<bool(const Photo& file, const Photo& photo)>& isEdit) {
    for (Photo& file : deferred_) {
        if (Missing* moved = withPicture(file)) {
            give(*moved, file);
        }
    }
    for (Photo& file : deferred_) {
        if (Missing* holder = atPath(file.file.path);
            file.key.id == 0 && holder != nullptr && isEdit(file, holder->photo)) {
            give(*holder, file);
        }
    }
    PhotoChanges changes{.found = std::move(deferred_)};
    for (const Missing& missing : missing_) {
        if (!missing.settled) {
            changes.departed.push_back(missing.photo.key.id);
        }
    }
    return changes;
}

} // namespace semblance
