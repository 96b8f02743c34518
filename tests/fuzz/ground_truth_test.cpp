#include "core/lab/study/truth_source.h"
#include "tests/fuzz/fuzz.h"

namespace semblance::test {

class GroundTruthTest : public QObject {
    Q_OBJECT

    /// The other files of `folder` stay as they are.
    static void fuzzFile(const TemporaryFolder& folder, const std::string& name,
                         std::string_view sound) {
        Catalogue catalogue;
        for (const char* path : {"a/one.jpg", "a/two, too.jpg", "b/three.jpg", "Été/4.jpg"}) {
            catalogue.photos.push_back({.key = {.id = std::ssize(catalogue.photos)},
                                        .file = {.path = path},
                                        .facts = {.size = {200, 100}}});
        }
        fuzz<Error>(asBytes(sound), 500, [&](ByteView text) {
            writeBytes(folder / name, text);
            const GroundTruth truth =
                loadTruth({TruthSource::Kind::Path, folder / name, text.size() % 2 == 0}, catalogue)
                    .truth;
            for (const Question& question : truth.questions(catalogue.keys())) {
                QVERIFY(catalogue.find(question.photo) != nullptr);
                QVERIFY(!question.region ||
                        (question.region->width > 0 && question.region->height > 0));
                for (const Photo& photo : catalogue.photos) {
                    VERIFY_THAT(truth.gradeOf(question, photo.key.id).value_or(0), <=, bestGrade);
                }
            }
        });
        writeBytes(folder / name, asBytes(sound));
    }

private Q_SLOTS:
    void labelTables() {
        for (const char* text : {"a/one.jpg,sea,sky\n\"a/two, too.jpg\",sky\nÉté/4.jpg,été\n",
                                 "\xEF\xBB\xBFsep=;\r\nPath;Labels;\r\none.jpg;sea, "
                                 "sky;\r\nthree;\"Sky;Sea\";\r\n",
                                 "photo\tsea\tsky\none.jpg\t1\t0\nthree.jpg\t1\t1\n"}) {
            fuzzFile({}, "labels.csv", text);
        }
    }

    void qrels() {
        for (const char* text :
             {"a/one.jpg 0 a/two,%20too.jpg 7\na/one.jpg 0 b/three.jpg 3\n",
              "photo,query,grade\r\nthree,one,2\r\n4.jpg,one,-1\r\n", "one.jpg\tthree.jpg\n"}) {
            fuzzFile({}, "truth.txt", text);
        }
    }

    void oxfordLists() {
        const TemporaryFolder folder;
        for (const char* name : {"q_good.txt", "q_ok.txt", "q_junk.txt"}) {
            writeBytes(folder / name, {});
        }
        fuzzFile(folder, "q_query.txt", "oxc1_one 10.5 20 150.0 90\n");
        fuzzFile(folder, "q_good.txt", "one\nthree\n4\n");
    }
};

SEMBLANCE_TEST(GroundTruthTest)

} // namespace semblance::test

#include "ground_truth_test.moc"
