#pragma once

#include "core/store/photo.h"
#include "core/store/photo_folders.h"

#include <mutex>
#include <span>
#include <string>

namespace semblance {

/// Finds typed words in the names of a catalogue's files and folders, and in its metadata. Words
/// match from their start, whatever their letter case and accents, and a name has to have them
/// all. It is filled when it is first used, and safe to use from several threads.
class NameIndex {
public:
    /// Positions in the catalogue's photos, in rising order.
    struct Found {
        std::vector<std::ptrdiff_t> byFile;
        std::vector<std::ptrdiff_t> byFolder;
        std::vector<std::ptrdiff_t> byKeyword;
        std::vector<std::ptrdiff_t> byDetails;
    };

    /// `photos` and `folders` are always those of one catalogue.
    [[nodiscard]] Found find(std::string_view words, std::span<const Photo> photos,
                             const PhotoFolders& folders) const;

    /// The same test for any other name.
    [[nodiscard]] static bool matches(std::string_view words, std::string_view name);

private:
    /// Names end to end, so that one pass over little memory finds a word in all of them.
    struct Names {
        std::string text;
        /// Where each begins, and then the end.
        std::vector<std::size_t> starts{0};

        void add(std::string_view name);
        [[nodiscard]] std::vector<std::ptrdiff_t>
        withAll(const std::vector<std::string>& words) const;
    };

    void fill(std::span<const Photo> photos, const PhotoFolders& folders) const;

    mutable std::once_flag filled_;
    mutable Names files_;
    mutable Names folders_;
    mutable Names keywords_;
    mutable Names details_;
    /// For each photo, its entry in folders_.
    mutable std::vector<std::int32_t> folderOf_;
};

} // namespace semblance
