#pragma once

#include "tests/support/indexed_folder.h"

namespace semblance::test {

/// It has two spare copies of kind0/1, one of kind1/3, and a mirror image of kind2/2.
struct CopiesFolder : IndexedFolder {
    CopiesFolder() : IndexedFolder(3, 4) {
        create_directory(*this / "backup");
        copy_file(*this / photoName(0, 1), *this / "backup/first.jpg");
        copy_file(*this / photoName(0, 1), *this / "backup/second.jpg");
        writeJpeg(*this / "backup/small.jpg", resized(texturedImage(1, 3), {200, 150}));
        const Image plain = texturedImage(2, 2);
        Image mirrored = plain;
        for (int y = 0; y < plain.size.height; ++y) {
            for (int x = 0; x < plain.size.width; ++x) {
                std::copy_n(plain.at(plain.size.width - 1 - x, y), 3, mirrored.at(x, y));
            }
        }
        writeJpeg(*this / "backup/mirrored.jpg", mirrored);
        index(smallSettings());
    }
};

} // namespace semblance::test
