#pragma once

#include "core/base/matrix.h"
#include "core/media/image.h"

namespace semblance {

/// Small grey pictures of one size.
struct Digits {
    Size size;
    /// Pictures × pixels, row by row.
    MatrixOf<std::uint8_t> pixels;
};

/// MNIST's IDX format: unsigned bytes in three dimensions. Throws Error with the cause alone.
[[nodiscard]] Digits parseIdx(ByteView bytes);

/// An IDX file, gzipped if its name ends in .gz, or all those in a folder that have "idx3" in their
/// names. Throws Error that names the file.
[[nodiscard]] Digits readDigits(const std::filesystem::path& fileOrFolder);

} // namespace semblance
