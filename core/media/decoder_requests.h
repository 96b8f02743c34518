#pragma once

#include "core/media/decoder_pool.h"
#include "core/media/file_traits.h"
#include "core/media/picture_file.h"
#include "core/media/read_metadata.h"
#include "core/media/read_photo.h"
#include "core/media/sidecar.h"

// All that is done with a person's files, done in decoder processes, so that no file can take the
// program down. Unless it says otherwise, each throws Error with the cause alone.
namespace semblance {

/// What a decoder process does.
[[nodiscard]] Bytes answerRequest(ByteView request);

/// readPhoto(), with the death of the process as one more outcome. A file is blamed only if it was
/// read alone, and never for a signal that came from outside.
[[nodiscard]] ReadOutcome readPhotoApart(DecoderPool& pool, const std::filesystem::path& file,
                                         ReadMode mode, const Job& job);
/// The same for a picture to search with.
[[nodiscard]] ReadPhoto readPictureApart(const std::filesystem::path& file);
[[nodiscard]] ReadPhoto readPictureApart(ByteView content);

/// The photo or frame, shrunk to fit `bounds`. Its Error names the file.
[[nodiscard]] Image loadPhotoApart(const PictureFile& file, Size bounds, const Job& job = Job(),
                                   Backdrop backdrop = Backdrop::White);

/// traitsOf(), and a hash of all pixels at full size. Their Errors name the file.
[[nodiscard]] FileTraits traitsApart(const std::filesystem::path& file, const Job& job);
[[nodiscard]] std::uint64_t pixelHashApart(const std::filesystem::path& file, Backdrop backdrop,
                                           const Job& job);

/// readMetadata(). Absent if the file cannot be read just now. Tags that crash their reader are a
/// problem of the reading.
[[nodiscard]] std::optional<MetadataReading>
readMetadataApart(DecoderPool& pool, const std::filesystem::path& file,
                  std::span<const std::filesystem::path> sidecars, const Job& job);

/// jpegCopyOf() the file.
[[nodiscard]] Bytes jpegCopyApart(const std::filesystem::path& file, int longestSide,
                                  int quarterTurns, const Metadata& details, const Job& job);

[[nodiscard]] std::string sidecarTextApart(const SidecarContent& content);

} // namespace semblance
