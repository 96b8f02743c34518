#pragma once

#include "core/media/working_image.h"

#include <string>
#include <variant>

namespace semblance {

/// Whether other files are being read at the same time.
enum class ReadMode : std::uint8_t { Alongside, Alone };

/// The file has to be read again, with no other beside it.
struct ReadAlone {};

struct ReadPhoto {
    std::uint64_t fileHash = 0;
    /// For a video, that of its cover.
    WorkingImage working;
    /// The working images of a video's other keyframes.
    std::vector<Bytes> furtherJpegs;
};

struct ReadFailure {
    std::string reason;
    /// The content is at fault, so there is no use in trying again until it changes.
    bool lasting = false;
};

using ReadOutcome = std::variant<ReadAlone, ReadPhoto, ReadFailure>;

/// Reads a file for indexing. One that needs much memory is only read alone, which bounds what
/// indexing takes.
[[nodiscard]] ReadOutcome readPhoto(const std::filesystem::path& file, ReadMode mode);

[[nodiscard]] Bytes packOutcome(const ReadOutcome& outcome);
[[nodiscard]] ReadOutcome unpackOutcome(ByteView packed);

} // namespace semblance
