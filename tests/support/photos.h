#pragma once

#include "core/media/image.h"
#include "core/settings/settings.h"
#include "tests/support/temporary_folder.h"

// Synthetic photos. Those of one kind share a palette and a texture, and no two are the same.
namespace semblance::test {

[[nodiscard]] Image texturedImage(int kind, int variant, Size size = {256, 192});

/// Each makes the folders that lead to `file`.
void writeBytes(const std::filesystem::path& file, ByteView bytes);
void writeJpeg(const std::filesystem::path& file, const Image& image);

/// Changes a file's bytes and none of its pixels, as a photo manager does.
void tagJpeg(const std::filesystem::path& file, std::string_view keyword);

/// "kind2/7.jpg"
[[nodiscard]] std::string photoName(int kind, int variant);

/// A temporary folder of `kinds` × `variants` photos, each under its photoName().
class PhotoFolder : public TemporaryFolder {
public:
    PhotoFolder(int kinds, int variants);
    /// Deletes its default library too, or the next folder of the same photos would inherit it.
    ~PhotoFolder();

    /// Writes one more photo, and returns its file.
    std::filesystem::path add(int kind, int variant);
};

/// $SEMBLANCE_SEED, or 0. Every small model is trained under it, and no test may depend on which it
/// is.
[[nodiscard]] int testSeed();

/// NAME=VALUE for a model that trains in a fraction of a second and still tells the kinds apart.
[[nodiscard]] const std::vector<std::string>& smallAssignments();
[[nodiscard]] Settings smallSettings(std::initializer_list<const char*> further = {});

/// With these, training outlasts any test.
[[nodiscard]] Settings endlessSettings();

} // namespace semblance::test
