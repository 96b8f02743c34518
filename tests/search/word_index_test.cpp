#include "core/writing/word_index.h"
#include "tests/support/photos.h"
#include "tests/support/test.h"

#include <fmt/ranges.h>

#include <numeric>
#include <random>
#include <sstream>

namespace semblance::test {

class WordIndexTest : public QObject {
    Q_OBJECT

    static Writing lineOf(const std::string& text) {
        Writing writing{{{}}};
        std::istringstream words(text);
        for (std::string word; words >> word;) {
            writing.lines[0].push_back({word});
        }
        return writing;
    }

    static bool finds(const std::string& typed, const std::string& written) {
        WordIndex index;
        index.add(7, lineOf(written));
        return index.find(typed) == std::vector<PictureHash>{7};
    }

    /// Levenshtein's distance, by the whole table.
    static int editsBetween(const std::string& a, const std::string& b) {
        std::vector<int> row(b.size() + 1);
        std::iota(row.begin(), row.end(), 0);
        for (const char letter : a) {
            int diagonal = row[0]++;
            for (std::size_t j = 1; j < row.size(); ++j) {
                const int replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
                diagonal = std::exchange(row[j], std::min({replaced, row[j] + 1, row[j - 1] + 1}));
            }
        }
        return row.back();
    }

private Q_SLOTS:
    void aTypedWordFindsAWrittenOne_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("written");
        QTest::addColumn<bool>("isFound");
        const auto row = [](const char* typed, const char* written, bool isFound) {
            QTest::addRow("%s in %s", typed, written)
                << QString(typed) << QString(written) << isFound;
        };
        row("cafe", "CAFÉ", true);
        row("Straße", "STRASSE", true);
        row("crème", "creme", true);
        row("total", "TOTAL:$8.20", true);
        row("8.20", "TOTAL:$8.20", true);
        row("email", "E-mail", true);
        row("johns", "John’s", true);
        row("invo", "INVOICE", true);
        row("invoice", "TAXINVOICE", true);
        row("pharmacy", "PHARMAGY", true);
        row("pharmacy", "PHRMACY", true);
        row("tax invoice", "invoice for tax", true);
        row("出口", "紧急出口在此", true);
        row("wi-fi", "WIFI", true);
        row("coca-cola", "Coca Cola", true);
        row("12,50", "RM12.50", true);
        row("2017", "29-12-2017", true);
        row("0351213881", "03-51213881", true);
        row("A4", "SIZE:A4", true);
        row("12.50", "Room 12 floor 50", false);
        row("50.12", "12.50", false);
        row("12.50", "112.50", false);
        row("booking4712", "BOOKING4711", false);
        row("tax invoice", "invoice", false);
        row("cat", "catalogue", false);
        row("ring", "catering", false);
        row("house", "horse", false);
        row("pharmacy", "PHRMAGY", false);
        row("4711093", "4711098", false);
        row("", "word", false);
        row("*", "word *", false);
    }
    void aTypedWordFindsAWrittenOne() {
        QFETCH(const QString, typed);
        QFETCH(const QString, written);
        QFETCH(const bool, isFound);
        QCOMPARE(finds(typed.toStdString(), written.toStdString()), isFound);
    }

    void aLongWordIsFoundWithinOneEditAndNoFurther() {
        std::mt19937 random(testSeed());
        const auto drawn = [&](std::size_t length) {
            std::string word(length, ' ');
            std::ranges::generate(word, [&] { return static_cast<char>('a' + random() % 2); });
            return word;
        };
        for (int round = 0; round < 2000; ++round) {
            const std::string typed = drawn(6);
            const std::string written = drawn(4 + random() % 5);
            QCOMPARE(finds(typed, written),
                     editsBetween(typed, written) <= 1 || written.find(typed) != std::string::npos);
        }
    }

    void everyPictureIsListedOnce() {
        WordIndex index;
        index.add(9, lineOf("market Markets market"));
        index.add(5, lineOf("bakery"));
        index.add(2, lineOf("SUPERMARKET"));
        QCOMPARE(index.find("market"), (std::vector<PictureHash>{2, 9}));
    }

    void theWordsThatAreFoundLightUp() {
        std::vector<std::string> lit;
        for (const WrittenWord& word :
             writtenWordsFound(lineOf("Tax INV0ICE no. 7, with TAX"), "invoice tax")) {
            lit.push_back(word.text);
        }
        QCOMPARE(fmt::to_string(fmt::join(lit, " ")), "Tax INV0ICE TAX");
    }
};

SEMBLANCE_TEST(WordIndexTest)

} // namespace semblance::test

#include "word_index_test.moc"
