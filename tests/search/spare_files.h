#pragma once

#include "core/base/random.h"
#include "core/query/duplicates/duplicates.h"
#include "tests/media/pictures.h"
#include "tests/search/indexed_photos.h"

#include <opencv2/core.hpp>

namespace semblance::test {

/// Ways to give a copy more than its original has, for the tests of what is spare.
struct SpareFiles {
    using Path = std::filesystem::path;

    static Duplicates duplicatesIn(IndexedPhotos& photos) {
        Job job;
        return findDuplicates(photos.collection().state(), job, {.readsFilesAgain = true});
    }

    static std::string contentOf(const Path& file) {
        return std::string(asText(readFile(file, maxPhotoBytes)));
    }

    static void append(const Path& file, const std::string& more) {
        writeBytes(file, asBytes(contentOf(file) + more));
    }

    static std::string box(const std::string& type, const std::string& content) {
        return std::string(3, '\0') + static_cast<char>(8 + content.size()) + type + content;
    }

    static std::string videoOf(const std::string& frames) {
        return box("ftyp", "isom") + box("mdat", frames) + box("moov", "index");
    }

    static Image withNoise(Image image, Random& random) {
        for (std::uint8_t& level : image.pixels) {
            level =
                cv::saturate_cast<std::uint8_t>(static_cast<float>(level) + 3 * random.normal());
        }
        return image;
    }
};

} // namespace semblance::test
