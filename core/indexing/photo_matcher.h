#pragma once

#include "core/store/photo_store.h"

#include <unordered_map>

namespace semblance {

/// Decides which of the photos that have lost their files each unknown file is. In this order, it
/// is the one with its path and its picture; one with its picture from elsewhere, as after a move;
/// or the one with its path, as after an edit. Otherwise it is new.
class PhotoMatcher {
public:
    /// `unknown` is in order of path.
    PhotoMatcher(std::vector<Photo> missing, std::span<const FileStamp> unknown);

    /// Whether any missing photo's file had that size, and so whether hashing a file may pay.
    [[nodiscard]] bool knowsSize(std::int64_t bytes) const { return sizes_.contains(bytes); }
    /// A missing photo whose file had these bytes; null if there is none.
    [[nodiscard]] const Photo* withFileHash(std::uint64_t hash) const;

    /// Takes files that have been read, as photos without ids. Returns those that no later file
    /// could have a better claim against, with their ids unless they are new.
    [[nodiscard]] std::vector<Photo> offer(std::vector<Photo> files);
    /// A file cannot be read just now, so the photo that it was stays as it is.
    void keep(const std::string& path);
    /// Settles the rest, once all files have been offered. `isEdit` says whether a file is still
    /// the photo whose path it has.
    [[nodiscard]] PhotoChanges
    finish(const std::function<bool(const Photo& file, const Photo& photo)>& isEdit);

private:
    struct Missing {
        Photo photo;
        /// Its path has a file that is unknown.
        bool contested = false;
        bool settled = false;
    };

    /// The unsettled ones; null if there is none.
    [[nodiscard]] Missing* atPath(const std::string& path);
    [[nodiscard]] Missing* withPicture(const Photo& file);
    static void give(Missing& missing, Photo& file);

    std::vector<Missing> missing_;
    std::unordered_map<std::string, std::size_t> byPath_;
    std::unordered_map<std::uint64_t, std::size_t> byFileHash_;
    std::multimap<PictureHash, std::size_t> byPicture_;
    std::set<std::int64_t> sizes_;
    std::vector<Photo> deferred_;
};

} // namespace semblance
