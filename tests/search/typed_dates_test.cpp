#include "core/base/random.h"
#include "core/query/browse.h"
#include "core/search/typed_dates.h"
#include "tests/support/photos.h"
#include "tests/support/test.h"

#include <QDate>
#include <QLocale>

namespace semblance::test {

class TypedDatesTest : public QObject {
    Q_OBJECT

    /// On Wednesday 15 July 2020.
    static QString read(const std::string& text, bool south = false) {
        QStringList readings;
        for (const When& when : readDate(text, {clockTimeOf(2020, 7, 15, 12).value_or(0), south})) {
            readings << QString::fromStdString(when.inWords());
        }
        return readings.join(" / ");
    }

private Q_SLOTS:
    void areReadAsPeopleTypeThem() {
        for (const auto& [text, meant] : std::vector<std::pair<const char*, const char*>>{
                 {"last summer", "June to August 2019"},
                 {"this summer", "June to August 2020"},
                 {"last winter", "December 2019 to February 2020"},
                 {"last July", "July 2019"},
                 {"last June", "June 2020"},
                 {"last Christmas", "24 to 26 December 2019"},
                 {"yesterday", "14 July 2020"},
                 {"last week", "6 to 12 July 2020"},
                 {"last weekend", "11 to 12 July 2020"},
                 {"last Wednesday", "8 July 2020"},
                 {"last month", "June 2020"},
                 {"the past 10 days", "5 to 15 July 2020"},
                 {"three years ago", "2017"},
                 {"March last year", "March 2019"},
                 {"December 25", "25 December"},
                 {"the 4th of July", "4 July"},
                 {"February 29", "29 February"},
                 {"Sept", "September"},
                 {"May to July", "May to July"},
                 {"summer of 2018", "June to August 2018"},
                 {"July 14, 2019", "14 July 2019"},
                 {"2019/07", "July 2019"},
                 {"07/2019", "July 2019"},
                 {"14.07.2019", "14 July 2019"},
                 {"7/14/2019", "14 July 2019"},
                 {"03/04/2019", "3 April 2019 / 4 March 2019"},
                 {"12–15 May 2019", "12 to 15 May 2019"},
                 {"May 12 to 15, 2019", "12 to 15 May 2019"},
                 {"November to February 2020", "November 2019 to February 2020"},
                 {"between 2010 and 2012", "2010 to 2012"},
                 {"July 2018..2019", "July 2018 to December 2019"},
                 {"the 80s", "1980 to 1989"},
                 {"before 2010", "Before 1 January 2010"},
                 {"after May 2019", "Since 1 June 2019"},
                 {"since March", "Since 1 March 2020"},
                 {"February 30", ""},
                 {"2019-13", ""},
                 {"2020..2019", ""},
                 {"last supper", ""}}) {
            QCOMPARE(text + (": " + read(text)), text + (": " + QString(meant)));
        }
        QCOMPARE(read("last summer", true), "December 2019 to February 2020");
    }

    void everyDayIsReadAsQtWritesIt() {
        Random random(testSeed());
        for (int round = 0; round < 200; ++round) {
            const QDate day = QDate(1900, 1, 1).addDays(random.below(44'000));
            for (const char* form : {"d MMMM yyyy", "MMM d, yyyy", "dd.MM.yyyy", "yyyy/M/d"}) {
                QCOMPARE(read(QLocale::c().toString(day, QString(form)).toStdString()),
                         QLocale::c().toString(day, u"d MMMM yyyy"));
            }
        }
    }

    void shotsFromTwoZonesSortByTheMoment() {
        auto catalogue = std::make_shared<Catalogue>();
        const auto add = [&](int day, int hour, int minute, std::optional<int> offset) {
            catalogue->photos.emplace_back(Photo{.key = {.id = std::ssize(catalogue->photos) + 1}})
                .setMetadata(
                    {.taken = CaptureTime{clockTimeOf(2023, 5, day, hour, minute).value_or(0), 0,
                                          offset}},
                    0);
        };
        add(10, 20, 0, 60);
        add(10, 14, 5, -300);
        // A camera that names no zone, on local time.
        add(10, 14, 7, std::nullopt);
        add(10, 20, 10, 60);
        QCOMPARE(Listing::of(PhotoOrder::OldestFirst, catalogue, std::make_shared<Picks>(), nullptr)
                     ->photos,
                 (std::vector<PhotoId>{1, 2, 3, 4}));
    }
};

SEMBLANCE_TEST(TypedDatesTest)

} // namespace semblance::test

#include "typed_dates_test.moc"
