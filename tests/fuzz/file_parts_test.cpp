#include "core/media/file_parts.h"
#include "tests/fuzz/fuzz.h"
#include "tests/media/pictures.h"
#include "tests/support/test.h"

namespace semblance::test {

class FilePartsTest : public QObject {
    Q_OBJECT

    static std::vector<Bytes> plainFiles() {
        std::vector<Bytes> files;
        for (const char* format : {".jpg", ".jpg[interlace]", ".png", ".webp", ".heic", ".avif"}) {
            files.push_back(saved(asVips(gradient()), format));
        }
        return files;
    }

private Q_SLOTS:
    void anyBytesAfterThePictureAreAnExtra() {
        Random random(testSeed());
        for (const Bytes& plain : plainFiles()) {
            const FileParts own = partsOf(plain);
            QVERIFY(own.extras.empty());
            for (int round = 0; round < fuzzRounds(20); ++round) {
                Bytes longer = plain;
                std::generate_n(std::back_inserter(longer), 1 + random.below(40),
                                [&] { return 1 + random.below(255); });
                const FileParts parts = partsOf(longer);
                QVERIFY(!parts.extras.empty() && parts.picture == own.picture);
            }
        }
    }

    void damagedFilesAreTakenApartWithoutFailing() {
        Random random(testSeed());
        int unlisted = 0;
        for (const Bytes& plain : plainFiles()) {
            for (int round = 0; round < fuzzRounds(300); ++round) {
                const FileParts parts = partsOf(mutated(plain, random));
                QVERIFY(parts.quality >= 1 && parts.quality <= 100);
                unlisted += onlyIn(parts.extras, {}).has(Extra::Unlisted) ? 1 : 0;
            }
        }
        VERIFY_THAT(unlisted, >, 0);
    }
};

SEMBLANCE_TEST(FilePartsTest)

} // namespace semblance::test

#include "file_parts_test.moc"
