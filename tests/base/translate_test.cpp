#include "core/base/bytes.h"
#include "core/base/calendar.h"
#include "core/base/causes.h"
#include "tests/support/shared_data.h"
#include "tests/support/test.h"

#include <QRegularExpression>

#include <future>
#include <map>

namespace semblance::test {
namespace {

std::optional<std::string> inGerman(const std::string& english, std::optional<std::int64_t> count) {
    if (english == "{} photo(s) in {}") {
        return count == 1 ? "In {1} ein Foto" : "In {1} {0} Fotos";
    }
    const std::map<std::string, std::string> texts{
        {"{} holds {}", "{1} liegt in {0}"},
        {"Open {}", "{ öffnen"},
        {"{} album(s)", "{0} Alben von {1}"},
        {"July", "Juli"},
        {"{day} {month} {year}", "{day}. {month} {year}"},
        {"the file is empty", "die Datei ist leer"},
        {causes::tooManyPixels, "über {2} Megapixel: {0} × {1}"},
        {causes::stoppedDecoder, "von außen beendet ({})"},
        {causes::exitCode, "Status {}"},
        {causes::triedAgain, "{}; später noch einmal"}};
    const auto found = texts.find(english);
    return found != texts.end() ? std::optional(found->second) : std::nullopt;
}

QString sourceText(const std::filesystem::path& file) {
    constexpr std::uintmax_t longestSource = 1'000'000;
    return QString::fromStdString(std::string(asText(readFile(file, longestSource))));
}

} // namespace

class TranslateTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { setTranslator(inGerman); }
    void cleanup() { setTranslator(nullptr); }

    void choosesEnglishPlurals() {
        QCOMPARE(englishPlural("photo(s) (is|are) missing", 1), "photo is missing");
        QCOMPARE(englishPlural("photo(s) (is|are) missing", 0), "photos are missing");
        QCOMPARE(englishPlural("file(s) (as on a disk), 1) (", 2), "files (as on a disk), 1) (");
    }

    void leavesTheArgumentsOfAPluralAlone() {
        setTranslator(nullptr);
        QCOMPARE(translateCount("{} photo(s) in {}", 1, "dog(s) {}"), "1 photo in dog(s) {}");
    }

    void letsATranslationReorderTheArguments() {
        QCOMPARE(translate("{} holds {}", "Urlaub", "Rom"), "Rom liegt in Urlaub");
        QCOMPARE(translateCount("{} photo(s) in {}", 1, "Rom"), "In Rom ein Foto");
        QCOMPARE(translateCount("{} photo(s) in {}", 3, "Rom"), "In Rom 3 Fotos");
    }

    void givesEnglishForAMissingOrBrokenTranslation() {
        QCOMPARE(translate("Close {}", "Rom"), "Close Rom");
        QCOMPARE(translate("Open {}", "Rom"), "Open Rom");
        QCOMPARE(translateCount("{} album(s)", 2), "2 albums");
    }

    void staysEnglishOnRequestOnOneThread() {
        const Period day = Period::of(2019, 7, 14).value_or(Period());
        {
            const InEnglish english;
            QCOMPARE(day.inWords(), "14 July 2019");
            QCOMPARE(std::async(std::launch::async, [&] { return day.inWords(); }).get(),
                     "14. Juli 2019");
        }
        QCOMPARE(day.inWords(), "14. Juli 2019");
    }

    void translatesAStoredCause() {
        QCOMPARE(translatedCause("the file is empty"), "die Datei ist leer");
        QCOMPARE(translatedCause("/photos/a {}.jpg: the file is empty"),
                 "/photos/a {}.jpg: die Datei ist leer");
        QCOMPARE(translatedCause("30000 × 20000 pixels is past the limit of 250 megapixels"),
                 "über 250 Megapixel: 30000 × 20000");
        QCOMPARE(translatedCause(
                     "its decoder was stopped from outside (exit code 9); it will be tried again"),
                 "von außen beendet (Status 9); später noch einmal");
    }

    void keepsACauseThatItCannotTranslate() {
        for (const char* cause : {"", "/", "exit code", "{} or {", "its stream is damaged",
                                  "9 pixels is past the limit of 1 megapixels",
                                  "the picture cannot be decoded (bad {marker})"}) {
            QCOMPARE(translatedCause(cause), cause);
        }
    }

    void knowsEveryCauseThatHasSomethingFilledIn() {
        const QString list = sourceText(sourcePath("core/base/causes.cpp"));
        const QString header = sourceText(sourcePath("core/base/causes.h"));
        int named = 0;
        for (const auto& name : QRegularExpression(R"(constexpr auto (\w+))").globalMatch(header)) {
            QVERIFY2(list.contains("causes::" + name.captured(1)), qPrintable(name.captured(1)));
            ++named;
        }
        QVERIFY(named > 0);
    }

    void noErrorStageOrNoticeOfTheCoreIsBareEnglish() {
        const QRegularExpression bare(
            R"((throw (\w*Error|\w+Library|Damaged\w+|TrainingFault)|job_?(\.|->)(begin|notify))[({]\s*)"
            R"((fmt::format\(\s*|std::string\()?"[^"]*[A-Za-z]{2}[^"]*)");
        QVERIFY(bare.match("job.begin(\n  fmt::format(\"Reading {}\", name));").hasMatch());
        QStringList found;
        for (const auto& file : std::filesystem::recursive_directory_iterator(sourcePath("core"))) {
            if (file.path().extension() == ".cpp" || file.path().extension() == ".h") {
                for (const auto& match : bare.globalMatch(sourceText(file))) {
                    found << QString::fromStdString(
                                 file.path().lexically_relative(sourcePath("core"))) +
                                 ": " + match.captured().simplified();
                }
            }
        }
        // Only the command line reaches these, and it speaks English.
        found.removeIf([](const QString& text) {
            return text.startsWith("lab/digits/") || text.startsWith("lab/evaluate/score_text.") ||
                   text.contains("NAME=VALUE");
        });
        QVERIFY2(found.isEmpty(), qPrintable(found.join('\n')));
    }
};

SEMBLANCE_TEST(TranslateTest)

} // namespace semblance::test

#include "translate_test.moc"
