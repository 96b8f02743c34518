#include "core/base/plain_words.h"
#include "core/base/translate.h"
#include "core/query/suggestions.h"
#include "tests/search/family_library.h"
#include "tests/support/shared_data.h"
#include "tests/support/test.h"

#include <QFile>
#include <QScopeGuard>

namespace semblance::test {

class SentenceTest : public QObject {
    Q_OBJECT

    [[nodiscard]] Sentence read(const std::string& text) const {
        return sentenceOf({.text = text, .findsNames = true}, library_->state,
                          library_->topics.get(), job_);
    }

    [[nodiscard]] QString filtersOf(const std::string& text) const {
        const Sentence sentence = read(text);
        QStringList parts;
        for (const Mention& mention : sentence.mentions) {
            if (mention.isFilter) {
                parts << '[' + QString::fromStdString(mention.inWords()) + ']';
            }
        }
        for (const std::string& words : sentence.phrase.wanted) {
            parts << QString::fromStdString(words);
        }
        for (const std::string& words : sentence.phrase.unwanted) {
            parts << '-' + QString::fromStdString(words);
        }
        return parts.join(' ');
    }

    [[nodiscard]] std::vector<Suggestion> suggested(const std::string& text) const {
        return suggestionsFor({.text = text, .findsNames = true}, library_->state,
                              library_->topics.get(), job_);
    }

    /// Tests one photo for a filter such as place:Oslo, with no index.
    [[nodiscard]] std::function<bool(const Photo&)> testFor(const QString& filter) const {
        const QString kind = filter.section(':', 0, 0);
        const std::string value = filter.section(':', 1).toStdString();
        if (kind == "date") {
            return [when = readDate(value, {localNow()}).at(0)](const Photo& photo) {
                return when.holds(photo.time().span());
            };
        }
        if (kind == "album") {
            return [&members = library_->state.picks->albums.at(value)](const Photo& photo) {
                return std::ranges::binary_search(members, photo.key.id);
            };
        }
        if (kind == "topic") {
            return [=](const Photo& photo) {
                return (photo.key.id - 1) / 6 == (value == "Allotment" ? 1 : 0);
            };
        }
        return [=](const Photo& photo) {
            const Metadata& own = photo.metadata();
            if (kind == "place") {
                return own.place.town.starts_with(value) || own.place.country == value ||
                       (own.place.region == value && own.place.town != value);
            }
            return std::ranges::count(kind == "person" ? own.people : own.keywords, value) > 0;
        };
    }

    [[nodiscard]] PhotoIds photosPassing(const QString& filters) const {
        PhotoIds photos = library_->state.catalogue->terms().photos();
        for (const QString& filter : filters.split("; ")) {
            std::vector<std::function<bool(const Photo&)>> tests;
            for (const QString& one : filter.split(" | ")) {
                tests.push_back(testFor(one.startsWith("not ") ? one.mid(4) : one));
            }
            std::erase_if(photos, [&](PhotoId id) {
                const Photo& photo = *library_->state.catalogue->find(id);
                return std::ranges::any_of(tests, [&](const auto& test) { return test(photo); }) ==
                       filter.startsWith("not ");
            });
        }
        return photos;
    }

    /// The same photos pass, the same kinds of filter are found, and the network gets every word
    /// that it should and none of a filter.
    [[nodiscard]] bool isReadRightly(const QString& text, const QString& filters,
                                     const QString& rest) const {
        const Sentence sentence = read(text.toStdString());
        if (filters == "-") {
            return !sentence.photos && sentence.phrase == Phrase::of(text.toStdString());
        }
        std::string left;
        for (const auto* parts : {&sentence.phrase.wanted, &sentence.phrase.unwanted}) {
            for (const std::string& part : *parts) {
                left += ' ' + part;
            }
        }
        for (const QString kind : {"place", "person", "keyword", "album", "topic", "date"}) {
            if (filters.contains(kind + ':') !=
                std::ranges::any_of(sentence.mentions, [&](const Mention& one) {
                    return one.isFilter && nameOf(one.meant().kind) == kind.toStdString();
                })) {
                return false;
            }
        }
        const auto isLeft = [&](const QString& word) {
            return hasWholeWords(plainWords(left), plainWords(word.toStdString()));
        };
        return sentence.photos == photosPassing(filters) &&
               (rest == "-" ? left.empty() : std::ranges::all_of(rest.split(' '), isLeft));
    }

    std::unique_ptr<const FamilyLibrary> library_;
    Job job_;

private Q_SLOTS:
    void initTestCase() { library_ = std::make_unique<FamilyLibrary>(); }
    void cleanupTestCase() { library_.reset(); }

    void modelWrittenSentencesAreRead_data() {
        QTest::addColumn<QString>("name");
        for (const auto& file :
             std::filesystem::directory_iterator(sourcePath("tests/search/sentences"))) {
            QTest::newRow(file.path().filename().c_str()) << QString(file.path().c_str());
        }
    }

    /// Each line has a sentence, its filters, and the words for the network. The last 20 are traps.
    void modelWrittenSentencesAreRead() {
        QFETCH(const QString, name);
        QFile file(name);
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QStringList lines = QString(file.readAll()).split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 100);
        int right = 0;
        for (const QString& line : lines) {
            const QStringList columns = line.split('\t');
            if (isReadRightly(columns.at(0), columns.at(1), columns.at(2))) {
                ++right;
            } else {
                qInfo().noquote() << line << "is read as" << filtersOf(columns[0].toStdString());
            }
        }
        qInfo() << right << "are read rightly";
        VERIFY_THAT(right, >=, 95);
    }

    void filtersMixWithTheOtherSigns() {
        for (const auto& [text, meant] : std::vector<std::pair<const char*, const char*>>{
                 {"boats in Venice in July", "[Venice, Italy] [July] boats"},
                 {"beach without Marta or dogs", "[Not Marta Example] beach -dogs"},
                 {"beach without people in Oslo", "[Oslo, Norway] beach -people"},
                 {"tram -Lisbon +red", "[Not Lisbon, Portugal] tram red"},
                 {"Oslo and Lisbon", "[Oslo, Norway] [or Lisbon, Portugal]"},
                 {"\"Venice\" mask", "Venice mask"},
                 {"neither Marta nor Jonas", "[Not Marta Example] [Not Jonas Example]"},
                 {"Marta in her 20s", "[Marta Example] 20s"},
                 {"May and August 2016", "[May 2016] [or August 2016]"},
                 {"Grandma with a watering can", "[Grandma] watering can"},
                 {"bus in Madrid", "bus in Madrid"},
                 {"bus in 1999", "[1999] bus"},
                 {"turkey sandwich", "turkey sandwich"}}) {
            QCOMPARE(filtersOf(text), meant);
        }
    }

    void anOrMayJoinWholeClauses() {
        QVERIFY(read("Oslo 2018 or Venice 2019").photos ==
                photosInEither(photosPassing("place:Oslo; date:2018"),
                               photosPassing("place:Venice; date:2019")));
    }

    void aPlaceMatchesByWholeWords() {
        const Terms& terms = library_->state.catalogue->terms();
        for (const char* text : {"francisco", "San Francisco, CA", "san francisco usa"}) {
            QVERIFY2(terms.photosAt(text) == photosPassing("place:San Francisco"), text);
        }
        for (const char* text : {"Fran", "Oman", "Paris, Texas", ","}) {
            QVERIFY2(terms.photosAt(text).empty(), text);
        }
    }

    void aFilterCanBeRemovedOrMadeWords() {
        const std::string text = "boats in Venice last summer";
        const Mention place = read(text).mentions.at(0);
        QCOMPARE(place.removedFrom(text), "boats last summer");
        QCOMPARE(read(place.quotedIn(text)).phrase.wanted.at(0), "boats in Venice");
    }

    void aSuggestionsCountIsWhatItFinds() {
        for (const char* text :
             {"ven", "Marta in lis", "dog with jo", "oslo last s", "wedd", "le", "Sample"}) {
            QVERIFY2(!suggested(text).empty(), text);
            for (const Suggestion& suggestion : suggested(text)) {
                const Query next{
                    .text = suggestion.text, .findsNames = true, .filter = suggestion.filter};
                const PhotoTest test = photoTestFor(next, read(next.text), library_->state,
                                                    library_->topics.get(), job_);
                const auto passing = std::ranges::count_if(
                    library_->state.catalogue->photos, std::bind_front(&PhotoTest::passes, &test));
                QVERIFY2(!suggestion.kind || suggestion.count == passing, suggestion.label.c_str());
            }
        }
    }

    void aDateIsShownTranslatedAndTypedInEnglish() {
        setTranslator([](const std::string& english, std::optional<std::int64_t>) {
            return english == "July" ? std::optional<std::string>("Heumond") : std::nullopt;
        });
        const auto restore = qScopeGuard([] { setTranslator(nullptr); });
        QCOMPARE(filtersOf("july 2019"), "[Heumond 2019]");
        // A filter holds one period, so a second one has to stay in the text.
        const std::vector<Suggestion> offers = suggestionsFor(
            {.text = "jul 2019", .findsNames = true, .filter = {.taken = Period::of(2019)}},
            library_->state, library_->topics.get(), job_);
        QCOMPARE(offers.at(0).label, "Heumond 2019");
        QCOMPARE(offers.at(0).text, "July 2019");
    }

    void whatIsAmbiguousIsOfferedBothWays() {
        QCOMPARE(suggested("turkey sandwich").at(0).label, "Turkey");
        QCOMPARE(suggested("turkey").back().text, "\"turkey\"");
        const std::vector<Suggestion> april = suggested("April");
        for (const TermKind kind : {TermKind::Person, TermKind::Date}) {
            QCOMPARE(std::ranges::count(april, kind, &Suggestion::kind), 1);
        }
    }

    void anyWordsGiveSpansWithinTheText() {
        constexpr std::array pieces{"Oslo", "-",  "\"", "without",  "or", "in",      "2019",
                                    "last", "to", ",",  "\xe2\x88", "+",  "Marta's", "May",
                                    "..",   "12", "*",  "the",      "(",  "s"};
        Random random(testSeed());
        for (int round = 0; round < 300; ++round) {
            std::string text;
            for (auto count = random.below(9); count > 0; --count) {
                text.append(random.below(4) > 0 ? " " : "")
                    .append(pieces.at(random.below(pieces.size())));
            }
            for (const Mention& mention : read(text).mentions) {
                QVERIFY2(mention.whole.begin <= mention.name.begin &&
                             mention.name.begin < mention.name.end &&
                             mention.whole.end <= text.size(),
                         text.c_str());
            }
            VERIFY_THAT(suggested(text).size(), <=, 9);
        }
    }
};

SEMBLANCE_TEST(SentenceTest)

} // namespace semblance::test

#include "sentence_test.moc"
