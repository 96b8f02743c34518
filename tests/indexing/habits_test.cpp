#include "core/collection/libraries.h"
#include "core/collection/membership.h"
#include "core/store/decision_store.h"
#include "core/store/library.h"
#include "tests/media/pictures.h"
#include "tests/search/drawn_scenes.h"
#include "tests/support/exiftool.h"
#include "tests/support/fresh_data_home.h"
#include "tests/support/indexed.h"
#include "tests/support/test.h"

#include <fmt/format.h>

namespace semblance::test {

/// Stars and albums follow a photo through whatever people do to their files.
class HabitsTest : public QObject {
    Q_OBJECT

    using Path = std::filesystem::path;
    static constexpr int scenes = 6;

    std::unique_ptr<FreshDataHome> disk_;
    Path folder_;
    std::unique_ptr<Collection> collection_;
    std::string notices_;
    /// The scene that each file shows, in the folder and in the bin.
    std::map<std::string, int> files_;
    std::map<std::string, int> binned_;
    int names_ = 0;

    void scan() {
        collection_.reset();
        notices_.clear();
        Job job({}, [this](const std::string& notice) { notices_ += notice; });
        collection_ = std::make_unique<Collection>(folder_, std::nullopt, job);
        indexCollection(*collection_, {.need = Need::Files}, job);
    }

    [[nodiscard]] PhotoId idOf(const std::string& path) const {
        return photoAt(*collection_, path).key.id;
    }

    void pick(const std::string& path, const std::string& album, int stars = 5) const {
        collection_->editPicks([&](Picks& picks) {
            picks.addToAlbum(album, std::array{idOf(path)});
            picks.marks[idOf(path)] = {true, stars};
        });
    }

    /// Its paths, with a question mark for each photo that is missing.
    [[nodiscard]] QStringList album(const std::string& name) const {
        const CollectionState state = collection_->state();
        QStringList paths;
        for (const PhotoId id : state.picks->albums.at(name)) {
            if (const Photo* photo = state.catalogue->find(id)) {
                paths << QString::fromStdString(photo->file.path);
            } else if (state.picks->findMissing(id) != nullptr) {
                paths << "?";
            }
        }
        return paths;
    }

    [[nodiscard]] vips::VImage pictureIn(const std::string& path) const {
        return asVips(decodeWhole(readFile(folder_ / path, maxPhotoBytes)).image);
    }

    /// To a new folder, as a move to another drive does.
    void moveFolderTo(const std::string& name) {
        collection_.reset();
        copy(folder_, *disk_ / name, std::filesystem::copy_options::recursive);
        remove_all(std::exchange(folder_, *disk_ / name));
        scan();
    }

    void saveAgain(const std::string& path, const std::string& to, Random& random) {
        const vips::VImage picture = pictureIn(path);
        const std::string format =
            to.ends_with("png")
                ? ".png"
                : fmt::format("{}[Q={}]", Path(to).extension().native(), 88 + random.below(10));
        writeBytes(folder_ / to,
                   saved(random.below(4) == 0 ? picture.rot90() : picture, format.c_str()));
        files_[to] = files_.at(path);
    }

    /// Returns what it did.
    std::string practiseAHabit(Random& random) {
        const auto anyOf = [&](const auto& files) {
            return std::next(files.begin(), random.below(std::ssize(files)))->first;
        };
        const std::string path = anyOf(files_);
        const std::string extension = Path(path).extension();
        const std::string stem = fmt::format("{}/{}", random.below(2), ++names_);
        const auto deleteIt = [&] {
            const std::string name = std::to_string(names_) + extension;
            rename(folder_ / path, *disk_ / name);
            binned_[name] = files_.extract(path).mapped();
        };
        const auto habits = std::to_array<std::pair<const char*, std::function<void()>>>(
            {{"copy",
              [&] {
                  copy(folder_ / path, folder_ / (stem + extension));
                  files_[stem + extension] = files_[path];
              }},
             {"move",
              [&] {
                  rename(folder_ / path, folder_ / (stem + extension));
                  files_[stem + extension] = files_.extract(path).mapped();
              }},
             {"swap names",
              [&] {
                  const std::string other = anyOf(files_);
                  const Bytes own = readFile(folder_ / path, maxPhotoBytes);
                  writeBytes(folder_ / path, readFile(folder_ / other, maxPhotoBytes));
                  writeBytes(folder_ / other, own);
                  std::swap(files_[path], files_[other]);
              }},
             {"save again", [&] { saveAgain(path, path, random); }},
             {"save as", [&] { saveAgain(path, stem + ".jpg", random); }},
             {"convert",
              [&] {
                  saveAgain(path, stem + (random.below(2) == 0 ? ".png" : ".webp"), random);
                  deleteIt();
              }},
             {"tag",
              [&] {
                  if (asText(readFile(folder_ / path, maxPhotoBytes)).starts_with("\xFF\xD8")) {
                      tagJpeg(folder_ / path, stem);
                  }
              }},
             {"delete",
              [&] {
                  if (files_.size() > 2) {
                      deleteIt();
                  }
              }},
             {"restore",
              [&] {
                  if (!binned_.empty()) {
                      const std::string name = anyOf(binned_);
                      rename(*disk_ / name, folder_ / name);
                      files_[name] = binned_.extract(name).mapped();
                  }
              }},
             {"unplug", [&] {
                  rename(folder_, *disk_ / "away");
                  scan();
                  rename(*disk_ / "away", folder_);
              }}});
        const auto& [name, act] = habits.at(random.below(habits.size()));
        act();
        // Files of one size that are written within one tick of the clock look alike.
        QTest::qSleep(5);
        return fmt::format("{} {} ({}); ", name, path, stem);
    }

    /// Scene n is picked as album "n", with n stars. Returns what is wrong, or nothing.
    [[nodiscard]] std::string faultInPicks(int picked) const {
        const Picks& picks = *collection_->state().picks;
        for (int scene = 1; scene <= picked; ++scene) {
            const QStringList paths = album(std::to_string(scene));
            const bool hasFile =
                std::ranges::any_of(files_, [=](const auto& file) { return file.second == scene; });
            const bool isRight = std::ranges::all_of(paths, [&](const QString& path) {
                return hasFile ? path != "?" && files_.at(path.toStdString()) == scene &&
                                     picks.marksOf(idOf(path.toStdString())) == Marks{true, scene}
                               : path == "?";
            });
            if (paths.empty() || !isRight) {
                return fmt::format("album {} has '{}'", scene, paths.join(' ').toStdString());
            }
        }
        const auto stray = std::ranges::find_if(files_, [&](const auto& file) {
            return file.second > picked && picks.hasPicks(idOf(file.first));
        });
        return stray != files_.end() ? stray->first + " has picks" : "";
    }

private Q_SLOTS:
    void init() {
        collection_.reset();
        disk_.reset();
        disk_ = std::make_unique<FreshDataHome>();
        folder_ = *disk_ / "photos";
        files_.clear();
        binned_.clear();
        for (int scene = 1; scene <= scenes; ++scene) {
            const std::string path = fmt::format("{}/{:c}.jpg", scene % 2, 'a' + scene - 1);
            writeJpeg(folder_ / path, clutter(scene));
            files_[path] = scene;
        }
        scan();
    }

    void cleanupTestCase() {
        collection_.reset();
        disk_.reset();
    }

    void noSeriesOfHabitsLosesOrMisplacesAPick_data() {
        QTest::addColumn<int>("trial");
        for (int trial = 0; trial < 6; ++trial) {
            QTest::addRow("%d", trial) << trial;
        }
    }
    void noSeriesOfHabitsLosesOrMisplacesAPick() {
        QFETCH(const int, trial);
        constexpr int picked = 4;
        Random random(testSeed(), trial);
        for (const auto& [path, scene] : files_) {
            if (scene <= picked) {
                pick(path, std::to_string(scene), scene);
            }
        }
        std::string story;
        for (int step = 0; step < 40; ++step) {
            story += practiseAHabit(random);
            if (random.below(3) == 0 || step == 39) {
                scan();
                story += "scan; ";
                const std::string fault = faultInPicks(picked);
                QVERIFY2(fault.empty(), fmt::format("{} after: {}", fault, story).c_str());
            }
        }
    }

    void aPhotoWithANewDateIsFoundAndTheNextFrameIsNot() {
        for (const char* path : {"1/a.jpg", "0/b.jpg"}) {
            tagWithExiftool(folder_ / path, {"-DateTimeOriginal=2019:07:01 10:00:00"});
        }
        writeBytes(folder_ / "next.jpg", saved(pictureIn("0/b.jpg"), ".jpg[Q=91]"));
        tagWithExiftool(folder_ / "next.jpg", {"-DateTimeOriginal=2019:07:01 10:15:00"});
        scan();
        pick("1/a.jpg", "Book");
        pick("0/b.jpg", "Book");
        writeBytes(folder_ / "1984.jpg", saved(pictureIn("1/a.jpg"), ".jpg[Q=92]"));
        tagWithExiftool(folder_ / "1984.jpg", {"-DateTimeOriginal=1984:06:01 12:00:00"});
        remove(folder_ / "1/a.jpg");
        remove(folder_ / "0/b.jpg");
        scan();
        QCOMPARE(album("Book"), QStringList({"1984.jpg", "?"}));
    }

    void aSmallerOrEditedVersionIsFound() {
        writeJpeg(folder_ / "small.jpg", resized(clutter(60), {224, 168}));
        tagWithExiftool(folder_ / "1/c.jpg", {"-DateTimeOriginal=2024:01:01 10:00:00"});
        scan();
        for (const char* path : {"1/a.jpg", "0/b.jpg", "1/c.jpg", "small.jpg"}) {
            pick(path, "Book");
        }
        writeJpeg(folder_ / "shrunk.jpg", resized(clutter(1), {200, 150}));
        writeJpeg(folder_ / "0/b-edited.jpg", cropped(clutter(2), {40, 30, 400, 300}));
        writeJpeg(folder_ / "1/c.jpg", cropped(clutter(3), {15, 15, 450, 330}));
        tagWithExiftool(folder_ / "1/c.jpg", {"-DateTimeOriginal=1974:01:01 10:00:00"});
        writeBytes(folder_ / "turned.jpg", saved(pictureIn("small.jpg").rot90(), ".jpg[Q=90]"));
        scan();
        for (const char* path : {"1/a.jpg", "0/b.jpg", "small.jpg"}) {
            remove(folder_ / path);
        }
        scan();
        QCOMPARE(album("Book"),
                 QStringList({"shrunk.jpg", "0/b-edited.jpg", "1/c.jpg", "turned.jpg"}));
        VERIFY_CONTAINS(notices_, "of 3 photos have passed to another file");
    }

    void aPartOfAMovedFolderGetsNoStalePicks() {
        pick("1/a.jpg", "Old");
        moveFolderTo("moved");
        collection_->editPicks([](Picks& picks) { picks.renameAlbum("Old", "New"); });
        folder_ /= "1";
        scan();
        QCOMPARE(album("New"), QStringList{"a.jpg"});
        QCOMPARE(collection_->state().picks->albums.size(), 1U);
    }

    void anotherPictureUnderTheNameGetsNoPicks() {
        pick("1/a.jpg", "Book");
        writeJpeg(folder_ / "1/a.jpg", clutter(77));
        scan();
        QCOMPARE(album("Book"), QStringList{"?"});
    }

    void eachMoveTakesOverTheNewestLibrary() {
        QStringList picked;
        for (int move = 0; const auto& [path, scene] : files_) {
            pick(path, "Book");
            picked << QString::fromStdString(path);
            const Path before = collection_->library()->folder();
            // The last two go back to places that have a library of their own.
            moveFolderTo("place" + std::to_string(move++ % 4));
            QCOMPARE(album("Book"), picked);
            VERIFY_CONTAINS(notices_, before.string());
        }
    }

    void aPartOrACopyOfAFolderSaysSoAndHasItsPicks() {
        pick("1/a.jpg", "Book");
        const Path whole = folder_;
        copy(whole, *disk_ / "copy", std::filesystem::copy_options::recursive);
        for (const auto& [folder, words, path] : {std::tuple(whole / "1", "is a part of", "a.jpg"),
                                                  {*disk_ / "copy", "is a copy of", "1/a.jpg"}}) {
            folder_ = folder;
            scan();
            VERIFY_CONTAINS(notices_, words);
            QCOMPARE(album("Book"), QStringList{path});
        }
    }

    void aFolderThatIsAddedBringsItsDecisions() {
        pick("1/a.jpg", "Book");
        DecisionStore(collection_->library()->catalogue())
            .setNotDuplicates({std::minmax(idOf("1/a.jpg"), idOf("0/b.jpg"))}, true);
        const Path added = std::exchange(folder_, *disk_ / "home");
        writeJpeg(folder_ / "own.jpg", clutter(50));
        scan();
        Job job;
        addFolder(*collection_, added, std::nullopt, job);
        scan();
        QCOMPARE(album("Book"), QStringList{(added / "1/a.jpg").c_str()});
        QVERIFY(DecisionStore(collection_->library()->catalogue()).notDuplicates({}) ==
                PhotoPairs{std::minmax(idOf(added / "1/a.jpg"), idOf(added / "0/b.jpg"))});
    }
};

SEMBLANCE_TEST(HabitsTest)

} // namespace semblance::test

#include "habits_test.moc"
