#include "tests/search/drawn_scenes.h"
#include "tests/search/spare_files.h"
#include "tests/support/exiftool.h"

#include <QRegularExpression>
#include <fmt/format.h>

namespace semblance::test {

/// Whatever the copies of a shot hold, the files that are not spare hold it too.
class RandomCopiesTest : public QObject, SpareFiles {
    Q_OBJECT

    /// Gives a file, at random, things that each have a word of their own in them.
    static void addThings(const Path& file, Random& random, QStringList& tagging) {
        const auto word = [&](const char* kind) {
            return fmt::format("<{}{}{}>", file.parent_path().filename().native(), kind,
                               random.below(2));
        };
        const auto sometimes = [&] { return random.below(7) == 0; };
        for (const char* tag : {"XMP:Subject", "IPTC:Keywords", "EXIF:Artist", "Comment",
                                "XMP:PersonInImage", "EXIF:GPSAreaInformation"}) {
            if (sometimes()) {
                tagging << QString::fromStdString(fmt::format("-{}={}", tag, word(tag)));
            }
        }
        tagging << "-Software=any" << "-m" << "-overwrite_original" << file.c_str() << "-execute";
        if (sometimes()) {
            append(file, videoOf(word("video")));
        }
        for (const char* ending : {".MOV", ".pp3"}) {
            if (sometimes()) {
                writeBytes(Path(file).replace_extension(ending), asBytes(word(ending)));
            }
        }
    }

    /// Returns the number of the frame that each file shows, and its width.
    static std::map<Path, std::pair<int, int>> drawShotsWithCopies(const TemporaryFolder& folder,
                                                                   Random& random) {
        constexpr int filesOfShot = 4;
        QStringList tagging;
        std::map<Path, std::pair<int, int>> frameAndWidth;
        for (int number = 0; number < 12 * filesOfShot; ++number) {
            const int shot = number / filesOfShot;
            const Path file = folder / fmt::format("shot{}/{}.jpg", shot, number);
            // A fixed camera took some an hour or more later. The others are copies of the first.
            const int hoursLater = random.below(5) == 0 ? 1 + number % filesOfShot : 0;
            const int width = hoursLater == 0 && random.below(3) == 0 ? 320 : 480;
            const Image frame = resized(clutter(shot), {width, width * 3 / 4});
            writeBytes(file, hoursLater > 0 ? encodeJpeg(withNoise(frame, random), 92)
                                            : encodeJpeg(frame, random.below(3) == 0 ? 60 : 92));
            frameAndWidth[file] = {10 * shot + hoursLater, width};
            tagging << QString("-DateTimeOriginal=2019:07:01 1%1:00:00").arg(hoursLater);
            addThings(file, random, tagging);
        }
        exiftool(tagging.first(tagging.size() - 1));
        return frameAndWidth;
    }

    /// Each word that addThings() put in a photo that is left, or beside it.
    static std::set<std::string> wordsIn(const Path& folder, const std::set<Path>& gone) {
        std::set<std::string> words;
        for (const Path& file : std::filesystem::recursive_directory_iterator(folder)) {
            if (file.extension() != ".jpg" || gone.contains(file)) {
                continue;
            }
            std::string bytes;
            for (const char* ending : {".jpg", ".MOV", ".pp3"}) {
                const Path part = Path(file).replace_extension(ending);
                bytes += exists(part) ? contentOf(part) : "";
            }
            for (const auto& match :
                 QRegularExpression("(?:<|&lt;)(shot[\\w:.]+)")
                     .globalMatch(QString::fromLatin1(bytes.data(), std::ssize(bytes)))) {
                words.insert(match.captured(1).toStdString());
            }
        }
        return words;
    }

private Q_SLOTS:
    void trashingAllThatIsSpareLosesNothing() {
        const PhotoFolder folder(1, 2);
        Random random(testSeed());
        const auto frameAndWidth = drawShotsWithCopies(folder, random);
        IndexedPhotos photos(folder);
        std::set<Path> gone;
        for (const DuplicateGroup& group : duplicatesIn(photos).groups) {
            for (const Duplicate& copy : group.copies) {
                if (copy.isSpare()) {
                    gone.insert(folder / photos.pathOf(copy.photo));
                }
            }
        }
        const auto widestOfEachFrame = [&](const std::set<Path>& without) {
            std::map<int, int> widest;
            for (const auto& [file, own] : frameAndWidth) {
                if (!without.contains(file)) {
                    widest[own.first] = std::max(widest[own.first], own.second);
                }
            }
            return widest;
        };
        QVERIFY(!gone.empty() && !wordsIn(folder.path(), {}).empty());
        QVERIFY(wordsIn(folder.path(), gone) == wordsIn(folder.path(), {}));
        QVERIFY(widestOfEachFrame(gone) == widestOfEachFrame({}));
    }
};

SEMBLANCE_TEST(RandomCopiesTest)

} // namespace semblance::test

#include "random_copies_test.moc"
