#pragma once

#include "core/collection/catalogue.h"
#include "core/media/files_beside.h"

namespace semblance {

/// One of the files that make up a photo. Its name is `stem` and then `ending`, and it belongs to
/// the photo only while it has the stem of the photo's own file.
struct ItemFile {
    std::filesystem::path source;
    std::string stem;
    std::string ending;
    /// Null for the video of a Live Photo, and for a sidecar.
    const Photo* photo = nullptr;
};

/// The photo's own file first, then its RAW, the video of a Live Photo, and editors' records of
/// their edits. XMP sidecars are not among them.
[[nodiscard]] std::vector<ItemFile> filesOfItem(const Photo& photo, const Catalogue& catalogue,
                                                FilesBeside& beside);

/// NAME.EXT.xmp, which digiKam and darktable read.
[[nodiscard]] std::filesystem::path longSidecarOf(const std::filesystem::path& file);

/// Cuts a stem, between characters, where a name would have no room for this many more bytes. The
/// default is enough for any ending and that of a sidecar.
[[nodiscard]] std::string shortenedStem(std::string stem, std::size_t roomForEndings = 48);

/// The first of "NAME", "NAME (2)" and so on that holds nothing yet.
[[nodiscard]] std::filesystem::path unusedFolderLike(const std::filesystem::path& folder);

/// A folder that photos are copied to. No file there is ever replaced or renamed. A `number` is
/// such as "01 ", or empty, and is already at the start of the stems that come with it. Its members
/// throw std::filesystem::filesystem_error.
class ExportFolder {
public:
    explicit ExportFolder(const std::filesystem::path& folder);

    /// Where each of a photo's files goes: to a copy that the folder has already, under any name
    /// with that number, or else to a name that is free for all of them.
    [[nodiscard]] std::vector<std::filesystem::path> placesFor(std::span<const ItemFile> files,
                                                               const std::string& number);
    /// The same for one file that is made anew.
    [[nodiscard]] std::filesystem::path placeFor(ByteView content, const std::string& stem,
                                                 const std::string& ending,
                                                 const std::string& number);
    /// It gets its name only once it is whole. Returns false if the place has a file already.
    bool add(const std::filesystem::path& source, const std::filesystem::path& place);
    /// The same, but it may also throw Error.
    bool add(ByteView content, std::filesystem::file_time_type modified,
             const std::filesystem::path& place);

    /// How many of its photos and videos have not been passed to add().
    [[nodiscard]] Index others() const;

private:
    [[nodiscard]] std::vector<std::filesystem::path>
    copiesOf(std::uintmax_t bytes, std::uint64_t hash, const std::string& number) const;
    /// Empty if another file is in the way.
    [[nodiscard]] std::vector<std::filesystem::path> placesBeside(const std::filesystem::path& copy,
                                                                  std::span<const ItemFile> files,
                                                                  const std::string& number) const;
    [[nodiscard]] bool isFree(const std::string& stem, const std::string& ending, bool alone) const;
    bool addBy(const std::function<void(const std::filesystem::path&)>& write,
               const std::filesystem::path& place);
    void note(const std::filesystem::path& file);

    std::filesystem::path folder_;
    std::set<std::string> names_;
    std::multimap<std::uintmax_t, std::filesystem::path> bySize_;
    /// The extensions that the files with each stem have, all in lower case.
    std::multimap<std::string, std::string> byStem_;
    /// The names that this export has used.
    std::set<std::string> claimed_;
};

} // namespace semblance
