#include "core/base/error.h"
#include "core/lab/study/trec.h"
#include "core/lab/study/truth_source.h"
#include "tests/support/photos.h"
#include "tests/support/test.h"

namespace semblance::test {
namespace {

/// Photo i has id i, and is 200 × 100 pixels.
Catalogue catalogueOf(const std::vector<std::string>& paths) {
    Catalogue catalogue;
    for (const std::string& path : paths) {
        catalogue.photos.push_back({.key = {.id = std::ssize(catalogue.photos)},
                                    .file = {.path = path},
                                    .facts = {.size = {200, 100}}});
    }
    return catalogue;
}

} // namespace

struct TruthFiles : TemporaryFolder {
    Catalogue catalogue =
        catalogueOf({"a/one.jpg", "a/two, too.jpg", "b/three.jpg", "b/4.jpg", "c/4.jpg"});

    void put(const std::string& name, std::string_view text) const {
        writeBytes(*this / name, asBytes(text));
    }

    [[nodiscard]] LoadedTruth load(const std::string& name, bool skipMissing = false) const {
        return loadTruth({TruthSource::Kind::Path, *this / name, skipMissing}, catalogue);
    }

    /// The first question's grade for each photo, with "-" for one that is left out.
    [[nodiscard]] std::string gradesUnder(const GroundTruth& truth) const {
        const Question question = truth.questions(catalogue.keys()).front();
        std::string grades;
        for (const Photo& photo : catalogue.photos) {
            const std::optional<Grade> grade = truth.gradeOf(question, photo.key.id);
            grades += grade ? std::to_string(*grade) : "-";
        }
        return grades;
    }
};

class TruthTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsTheSameTruthFromEachForm_data() {
        QTest::addColumn<QByteArray>("text");
        const auto add = [](const char* form, const char* text) {
            QTest::newRow(form) << QByteArray(text);
        };
        add("plain", "a/one.jpg,sea,sky\n\"a/two, too.jpg\",sky,sea\nb/three.jpg,sky\nb/4.jpg,cat");
        add("semicolons, title, total",
            "sep=;\r\nMy labels;;\r\n;;\r\nPath;Labels;\r\na/one.jpg;sea, sky;\r\n\r\n"
            "a/two, too.jpg;\"Sky;Sea\";\r\nb/three.jpg; sky ;\r\nb/4.jpg;cat;\r\nTotal;4;\r\n");
        add("tabs, old Mac, a row a label",
            "one\tsea\rone\tsky\rtwo, too\tsea\rtwo, too\tsky\rTHREE.JPG\tsky\rb/4\tcat\r");
        add("other columns, Windows paths",
            "No.,Tags,File,Notes\n4,sea|sky,C:\\Photos\\a\\one.jpg,ok\n"
            "2,sea|sky,\"./a/two, too.jpg\",\"ok\"\n3,sky,b\\three.jpg,\"two\nlines\"\n"
            "1,cat,b/4.jpg,ok\n");
        add("a column a label", "file,sea,sky,cat\na/one.jpg,1,1,0\n\"a/two, too.jpg\",x,TRUE,\n"
                                "b/three.jpg,0,1,0\nb/4.jpg,0,0,1\n");
        add("qrels", "# judged\r\none 0 a/two%2C%20too.jpg 2\r\n\r\na/one.jpg\tQ0\tthree  1\r\n"
                     "one 0 b/4.jpg -1\r\none 0 one 3\r\n");
    }
    void readsTheSameTruthFromEachForm() {
        QFETCH(const QByteArray, text);
        const TruthFiles files;
        files.put("truth.txt", text.toStdString());
        QCOMPARE(files.gradesUnder(files.load("truth.txt").truth), "-2100");
    }

    void namesTheFileTheLineAndTheCause_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        const auto add = [](const QByteArray& text, const char* cause) {
            QTest::newRow(cause) << text << QString(cause);
        };
        add("", "no row has a photo");
        add("a/one.jpg\nb/three.jpg\n", "beside a label");
        add("path,label\nb/one.jpg,x\nthree.jpg,x\n", "line 2: the collection has no photo 'b/one");
        add("one,x\r\n\r\nfive,x\r\n", "line 3: the collection has no photo 'five'");
        add("one.jpg,x\n4.jpg,x\n", "line 2: '4.jpg' fits several");
        add("one 0 three 5\n", "line 1: a grade is 0, 1, 2 or 3, not 5");
        add("one 0 three 1\none three 1\n", "line 2: 'one three 1' is not of the form");
        add("one 0 three 1\none 0 three 2\n", "line 2: an earlier line");
        add(QByteArray("PK\3\4\0", 5), "not text");
    }
    void namesTheFileTheLineAndTheCause() {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, cause);
        const TruthFiles files;
        files.put("bad.txt", text.toStdString());
        const std::string message = messageOf<Error>([&] { return files.load("bad.txt"); });
        VERIFY_CONTAINS(message, "bad.txt: ");
        VERIFY_CONTAINS(message, cause.toStdString());
    }

    void skipsAndCountsMissingPhotosWhenAsked() {
        const TruthFiles files;
        files.put("labels.csv", "one.jpg,x\ngone.jpg,x\nthree.jpg,x\n");
        const LoadedTruth loaded = files.load("labels.csv", true);
        QCOMPARE(loaded.skipped, 1);
        QCOMPARE(files.gradesUnder(loaded.truth), "-0100");
    }

    void readsOxfordsLists() {
        const TruthFiles files;
        files.put("gt/tower_1_query.txt", "oxc1_one 50.0 25 250 75.0\n");
        files.put("gt/tower_1_good.txt", "one\nthree\n");
        files.put("gt/tower_1_ok.txt", "b/4\n");
        VERIFY_CONTAINS(messageOf<Error>([&] { return files.load("gt"); }), "tower_1_junk.txt");
        files.put("gt/tower_1_junk.txt", "c/4\r\n");
        for (const char* name : {"gt", "gt/tower_1_ok.txt"}) {
            const GroundTruth truth = files.load(name).truth;
            QCOMPARE(files.gradesUnder(truth), "-032-");
            QVERIFY(truth.questions({}).front().region == Region(0.25F, 0.25F, 0.75F, 0.5F));
        }
        files.put("gt/tower_1_query.txt", "oxc1_one 300 25 350 75\n");
        VERIFY_CONTAINS(messageOf<Error>([&] { return files.load("gt"); }), "covers none");
    }

    void readsHolidaysNumbering() {
        TruthFiles files;
        const TruthSource source{TruthSource::Kind::Holidays};
        QVERIFY_THROWS_EXCEPTION(Error, std::ignore = loadTruth(source, files.catalogue));
        files.catalogue =
            catalogueOf({"100000.jpg", "100001.jpg", "x/100012.jpg", "100101.jpg", "y.jpg"});
        const GroundTruth truth = loadTruth(source, files.catalogue).truth;
        QCOMPARE(truth.questions(files.catalogue.keys()).size(), 1U);
        QCOMPARE(files.gradesUnder(truth), "-1100");
    }

    void exportsARunWithItsGains() {
        const Catalogue catalogue = catalogueOf({"q.jpg", "a b.jpg", "\xff%.jpg", "c.jpg"});
        const GroundTruth truth;
        TrecExport trec(catalogue, truth, 2);
        trec.add({.judgements = {{1, 2}, {3, 3}}}, std::vector<PhotoId>{2, 1, 3});
        QCOMPARE(trec.run(),
                 "q.jpg Q0 %FF%25.jpg 1 2 semblance\nq.jpg Q0 a%20b.jpg 2 1 semblance\n");
        QCOMPARE(trec.qrels(), "q.jpg 0 a%20b.jpg 3\nq.jpg 0 c.jpg 7\n");
    }

    void qrelsAreNeverTakenForLabels() {
        const TruthFiles files;
        for (const char* text :
             {"query iteration photo grade\none 0 three 2\none 0 c/4.jpg 3\n",
              "query,photo,grade\r\none.jpg,three.jpg,2\r\none.jpg,c/4.jpg,3\r\n",
              "one.jpg;0;three.jpg;2\none.jpg;0;c/4.jpg;3\n",
              "photo\tquery\tgrade\nthree\tone\t2\nc/4.jpg\tone\t3\n",
              "one.jpg,three.jpg,2,\none.jpg,c/4.jpg,3,\n",
              "id,query,photo,grade,remarks\n1,one,three,2,\n2,one,c/4.jpg,3,checked\n",
              "grade;photo;query\n2;three.jpg;one.jpg\n3;c/4.jpg;one.jpg\n",
              "one three 2\none c/4.jpg 3\n", "one 0 three 3\none 0 c/4.jpg 7\n"}) {
            files.put("truth.txt", text);
            const LoadedTruth loaded = files.load("truth.txt");
            QCOMPARE(files.gradesUnder(loaded.truth), "-0203");
            VERIFY_CONTAINS(loaded.form, "qrels, with queries in column");
        }
    }

    void pairsOfPhotosWithUnclearGradesAreRefused() {
        const TruthFiles files;
        for (const char* text : {"one.jpg,three.jpg,yes\none.jpg,c/4.jpg,no\n",
                                 "1,one.jpg,three.jpg,2,5\n2,one.jpg,c/4.jpg,3,5\n"}) {
            files.put("pairs.csv", text);
            VERIFY_CONTAINS(messageOf<Error>([&] { return files.load("pairs.csv"); }),
                            "line 1 names two photos");
        }
        files.put("labels.csv", "file,made from,label\none.jpg,c/4.jpg,x\nthree.jpg,c/4.jpg,x\n");
        QCOMPARE(files.gradesUnder(files.load("labels.csv").truth), "-0100");
    }

    void exportedQrelsAreReadBackWithTheirGrades() {
        const TruthFiles files;
        const GroundTruth none;
        for (const Grade highest : {1, 2, 3}) {
            TrecExport trec(files.catalogue, none, 5);
            trec.add({.judgements = {{1, 1}, {3, highest}}}, std::vector<PhotoId>{1, 2, 3});
            files.put("exported", trec.qrels());
            QCOMPARE(files.gradesUnder(files.load("exported").truth),
                     "-10" + std::to_string(highest) + "0");
        }
    }

    void normalFormsAreOneLabelAndOnePath() {
        TruthFiles files;
        files.catalogue = catalogueOf({"E\u0301te\u0301.jpg", "b.jpg"});
        files.put("labels.csv", "\u00c9t\u00e9.jpg,\u00c9t\u00e9\nb.jpg,e\u0301te\u0301\n");
        QCOMPARE(files.gradesUnder(files.load("labels.csv").truth), "-1");
    }

    void anyTextIsReadOrRefused() {
        const TruthFiles files;
        const std::array parts{"one", "three", "a/one.jpg", ",", ";", "\"", "\n",   "\r",
                               " ",   " 0 ",   "\t",        "1", "%", "/",  "label"};
        Random random(1);
        int read = 0;
        for (int trial = 0; trial < 500; ++trial) {
            std::string text;
            for (int count = random.below(30); count > 0; --count) {
                text += parts.at(random.below(parts.size()));
            }
            files.put("noise.csv", text);
            read += messageOf<Error>([&] { return files.load("noise.csv", true); }).empty() ? 1 : 0;
        }
        QVERIFY(read > 0 && read < 500);
    }
};

SEMBLANCE_TEST(TruthTest)

} // namespace semblance::test

#include "truth_test.moc"
